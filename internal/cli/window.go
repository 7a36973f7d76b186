package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/cli/startup"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// launcher works out what the command line asks of a window.
type launcher struct {
	startup.Launch
	program     *program
	cmd         *cobra.Command
	board, code string
	seed        uint64
}

func (p *program) windowCommand(openWindow func(startup.Launch) error) *cobra.Command {
	l := &launcher{program: p}
	cmd := &cobra.Command{
		Use:   "tilewise [FILE...]",
		Short: "2048 and match-3 that never lose a key or a game",
		Long: "Tilewise opens a window and resumes your game. --seed and --board begin a new one, and\n" +
			"FILE opens a record or another app's save. Undo leads back to the game that they replace.\n" +
			"Another app's replay joins the table, as do a backup and several files at once.",
		Args: cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error {
			p.configPath, p.dataDir = absolute(p.configPath), absolute(p.dataDir)
			if err := l.prepare(args); err != nil {
				return err
			}
			l.takeUpDaily()
			return openWindow(l.Launch)
		},
	}
	l.cmd = cmd
	cmd.SuggestionsMinimumDistance = 2
	addGameFlag(cmd, "play")
	addLevelFlag(cmd, "play")
	cmd.Flags().StringVar(&l.board, "board", "", "begin a game from this `BOARD`, such as 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8")
	cmd.Flags().Uint64Var(&l.seed, "seed", 0, "begin the game that the whole number `N` deals")
	cmd.Flags().StringVar(&l.code, "code", "", "begin the game that a friend's `CODE` deals")
	p.addSettingFlags(cmd)
	return cmd
}

// addSettingFlags adds the flags that stand for settings. They are text, so that they are checked as the file is.
func (p *program) addSettingFlags(cmd *cobra.Command) {
	cmd.Flags().String("size", "", "use a board of `N` tiles a side: 4, 5 or 6")
	cmd.Flags().String("theme", "", "use the theme with this `NAME`")
	completeWith(cmd, "size", "4", "5", "6")
	_ = cmd.RegisterFlagCompletionFunc("theme", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return append(p.settings().ThemeNames(), config.Auto), cobra.ShellCompDirectiveNoFileComp
	})
}

func settingFlags(cmd *cobra.Command) map[config.Key]*pflag.Flag {
	return map[config.Key]*pflag.Flag{config.KeySize: cmd.Flag("size"), config.KeyTheme: cmd.Flag("theme")}
}

func (l *launcher) isGiven(flag string) bool { return l.cmd.Flags().Changed(flag) }

func (l *launcher) prepare(args []string) (err error) {
	l.Files, l.Refuges = storage.System(), config.Refuges()
	if l.Kind, err = chooseGame(l.cmd.Flags()); err != nil {
		return err
	}
	if l.DataDir, err = l.program.data(); err != nil {
		return err
	}
	if l.Config, err = l.program.source(settingFlags(l.cmd)); err != nil {
		return err
	}
	// The window tells of faults in the file itself, and plays on.
	settings, faults := l.Config.Load()
	if i := slices.IndexFunc(faults, yamlfile.Fault.FromFlag); i >= 0 {
		return faults[i].Refusal()
	}
	if l.isGiven("code") || len(args) > 0 {
		warnOfIdleFlags(l.cmd, "a code or a FILE", "game")
	}
	namesStart := l.begins() || l.isGiven("level")
	switch {
	case l.isGiven("code") && (namesStart || len(args) > 0):
		return errors.New("a code has its own start, so leave out --seed, --board, --level and FILE")
	case len(args) > 0 && namesStart:
		return errors.New("a record has its own start, so leave out --seed, --board and --level")
	case l.isGiven("code"):
		if l.Game, err = exchange.NewReader(&settings).ParseCode(l.code); err != nil {
			return err
		}
		return l.checkSize(l.Game.Record().Rules.Size)
	case len(args) > 1:
		return l.takeFiles(args, &settings)
	case len(args) == 1:
		return l.takeFile(args[0], &settings)
	case namesStart:
		return l.takeStart(&settings)
	}
	return nil
}

// begins reports whether the flags ask for a new game.
func (l *launcher) begins() bool { return l.isGiven("seed") || l.isGiven("board") }

// takeStart has the window open what --seed, --board and --level ask for.
func (l *launcher) takeStart(settings *config.Settings) (err error) {
	board, notTiles := twenty48.ParseBoard(l.board)
	candies, edition, notCandies := match3.ParsePosition(l.board)
	rules := play.Rules2048(settings.Board.Rules())
	switch {
	case !l.isGiven("board") || l.Kind == play.Match3:
	case notTiles == nil:
		l.board, rules.Size = board.String(), board.Size()
		if err := l.checkSize(rules.Size); err != nil {
			return err
		}
	case notCandies == nil && l.Kind == "":
		l.Kind = play.Match3
	default:
		return notTiles
	}
	if l.Kind == play.Match3 {
		level, err := l.program.findLevel(l.levelName())
		if err != nil {
			return err
		}
		if notCandies == nil {
			l.board = match3.BoardText(candies)
			if level.ID == match3.Endless {
				level = match3.EndlessUnder(edition)
			}
		}
		l.Level, rules = level.ID, play.RulesMatch3(match3.Rules{Rule: settings.Match3.Rule, Level: level})
	}
	if l.begins() {
		l.Game, err = play.New(l.setup(rules), settings.Player)
	}
	return err
}

// takeUpDaily has a daily deal lead to the player's try at it, as it does when it is pasted.
func (l *launcher) takeUpDaily() {
	if l.Game != nil && records.IsDailyDeal(l.Game.Record()) {
		look(l.DataDir, func(st *store.Store) { l.Resume = records.TakeUp(l.cmd.Context(), st, l.Game) })
	}
}

// levelName returns --level. Without it a given board is played endlessly, and a seed deals the level that was open last.
func (l *launcher) levelName() string {
	switch {
	case l.isGiven("level"):
		return l.cmd.Flag("level").Value.String()
	case l.isGiven("board"):
		return match3.Endless
	}
	var last string
	look(l.DataDir, func(st *store.Store) { _, last = st.Index().Last(play.Match3).Split() })
	return cmp.Or(last, "1")
}

func (l *launcher) setup(rules play.Rules) play.Setup {
	setup := play.Deal(rules)
	if l.isGiven("seed") {
		setup.Seed = l.seed
	}
	if l.isGiven("board") {
		setup.Start = play.Start{Board: l.board}
	}
	return setup
}

// checkSize takes the size of a given board, or 0. The window keeps that size as it keeps a pasted game's,
// so that the next start resumes this one.
func (l *launcher) checkSize(size int) error {
	flag := l.cmd.Flag("size")
	if size != 0 && flag.Changed && strings.TrimSpace(flag.Value.String()) != strconv.Itoa(size) {
		return fmt.Errorf("the board is %d×%[1]d, but --size is %s", size, flag.Value)
	}
	return nil
}
