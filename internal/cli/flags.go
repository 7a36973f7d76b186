package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// chooseGame reads --game, which --level and --size imply. It returns "" if none is given.
func chooseGame(flags *pflag.FlagSet) (play.Kind, error) {
	name, _ := flags.GetString("game")
	kind := play.Kind(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", ""))
	switch level, size := flags.Changed("level"), flags.Changed("size"); {
	case kind != "" && !kind.IsKnown():
		return "", fmt.Errorf("--game is %q, but must be %s", name, gameChoices())
	case level && kind != "" && !kind.Traits().HasLevels:
		return "", fmt.Errorf("--level is for match3, not %s", kind)
	case size && (level || kind.Traits().HasLevels):
		return "", errors.New("--size is for 2048; in match3 the level gives the size")
	case level:
		return play.Match3, nil
	case size:
		return play.Twenty48, nil
	}
	return kind, nil
}

// warnOfIdleFlags names each of some flags that was given, where it has no effect.
func warnOfIdleFlags(cmd *cobra.Command, subject string, names ...string) {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			warn(fmt.Sprintf("--%s does not apply to %s", name, subject))
		}
	}
}

func addGameFlag(cmd *cobra.Command, verb string) {
	cmd.Flags().String("game", "", verb+" this `GAME`: "+gameChoices())
	completeWith(cmd, "game", namesOf(play.Kinds())...)
}

func gameChoices() string { return strings.Join(namesOf(play.Kinds()), " or ") }

func addLevelFlag(cmd *cobra.Command, verb string) {
	cmd.Flags().String("level", "", verb+" this `LEVEL` of match3: a number, a name or endless")
	completeWith(cmd, "level", "1", match3.Endless)
}

// findLevel names the cause if the level is one of the player's own that has a fault.
func (p *program) findLevel(name string) (match3.Level, error) {
	source, _ := p.source(nil)
	folder := levels.Beside(source.Path())
	all, faults := folder.Levels()
	if level, ok := levels.Find(all, name); ok {
		for _, warning := range level.Warnings {
			warn(words.English(warning.Refusal()))
		}
		return level.Level, nil
	}
	if day, isDate := levels.DayOf(strings.TrimSpace(name)); isDate {
		return levels.Daily(day).Level, nil
	}
	for _, fault := range faults {
		if strings.EqualFold(strings.TrimSuffix(filepath.Base(fault.Source), filepath.Ext(fault.Source)), name) {
			return match3.Level{}, fault.Refusal()
		}
	}
	return match3.Level{}, fmt.Errorf("there is no level %q: use 1 to %d, endless, or the name of a file in %s",
		name, len(levels.BuiltIn()), folder.Path())
}

func addSizeFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().Int("size", twenty48.MinSize, usage)
	completeWith(cmd, "size", "4", "5", "6")
}

func chooseSize(flags *pflag.FlagSet) (int, error) {
	size, _ := flags.GetInt("size")
	if size < twenty48.MinSize || size > twenty48.MaxSize {
		return 0, fmt.Errorf("--size is %d, but must be 4, 5 or 6", size)
	}
	return size, nil
}

// chooseSlot reads the flags that pick among the saved games. Either result is "" where they leave it open.
func (p *program) chooseSlot(cmd *cobra.Command) (play.Kind, play.Slot, error) {
	flags := cmd.Flags()
	kind, err := chooseGame(flags)
	switch {
	case err != nil:
		return "", "", err
	case flags.Changed("size"):
		size, err := chooseSize(flags)
		return kind, play.SizeSlot(size), err
	case !flags.Changed("level"):
		return kind, "", nil
	}
	level, err := p.findLevel(flags.Lookup("level").Value.String())
	return kind, play.LevelSlot(level.ID), err
}

func addSlotFlags(cmd *cobra.Command, verb string) {
	addGameFlag(cmd, verb)
	addLevelFlag(cmd, verb)
	addSizeFlag(cmd, verb+" the 2048 board with `N` tiles a side")
	cmd.Flag("size").DefValue = "0"
}
