package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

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

type windowFlags struct {
	set         *pflag.FlagSet
	board, code string
	seed        uint64
}

func (p *program) windowCommand(openWindow func(startup.Launch) error) *cobra.Command {
	var f windowFlags
	cmd := &cobra.Command{
		Use:   "tilewise [FILE...]",
		Short: "2048 and match-3 that never lose a key or a game",
		Long: "Tilewise opens a window and resumes your game. --seed and --board begin a new one, and\n" +
			"FILE opens a record or another app's save. Undo leads back to the game that they replace.\n" +
			"Another app's replay joins the table, as do a backup and several files at once.",
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			p.configPath, p.dataDir = absolute(p.configPath), absolute(p.dataDir)
			launch, err := p.launch(cmd, &f, args)
			if err != nil {
				return err
			}
			takeUpDaily(cmd, &launch)
			return openWindow(launch)
		},
	}
	cmd.SuggestionsMinimumDistance = 2
	f.set = cmd.Flags()
	addGameFlag(cmd, "play")
	addLevelFlag(cmd, "play")
	f.set.StringVar(&f.board, "board", "", "begin a game from this `BOARD`, such as 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8")
	f.set.Uint64Var(&f.seed, "seed", 0, "begin the game that the whole number `N` deals")
	f.set.StringVar(&f.code, "code", "", "begin the game that a friend's `CODE` deals")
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

func (p *program) launch(cmd *cobra.Command, f *windowFlags, args []string) (startup.Launch, error) {
	launch := startup.Launch{Files: storage.System(), Refuges: config.Refuges()}
	var err error
	if launch.Kind, err = chooseGame(f.set); err != nil {
		return launch, err
	}
	if launch.DataDir, err = p.data(); err != nil {
		return launch, err
	}
	if launch.Config, err = p.source(settingFlags(cmd)); err != nil {
		return launch, err
	}
	// The window tells of faults in the file itself, and plays on.
	settings, faults := launch.Config.Load()
	if i := slices.IndexFunc(faults, yamlfile.Fault.FromFlag); i >= 0 {
		return launch, faults[i].Refusal()
	}
	if f.set.Changed("code") || len(args) > 0 {
		warnOfIdleFlags(cmd, "a code or a FILE", "game")
	}
	namesStart := f.begins() || f.set.Changed("level")
	switch {
	case f.set.Changed("code") && (namesStart || len(args) > 0):
		err = errors.New("a code has its own start, so leave out --seed, --board, --level and FILE")
	case len(args) > 0 && namesStart:
		err = errors.New("a record has its own start, so leave out --seed, --board and --level")
	case f.set.Changed("code"):
		launch.Game, err = exchange.NewReader(&settings).ParseCode(f.code)
		if err == nil {
			err = f.checkSize(launch.Game.Record().Rules.Size)
		}
	case len(args) > 1:
		launch.Imports, err = openSeveral(cmd, args, &settings)
	case len(args) == 1:
		err = f.takeFile(cmd, &launch, args[0], &settings)
	case namesStart:
		err = f.takeStart(cmd, &launch, &settings)
	}
	return launch, err
}

// begins reports whether the flags ask for a new game.
func (f *windowFlags) begins() bool { return f.set.Changed("seed") || f.set.Changed("board") }

// takeFile has the window open the game in a file.
func (f *windowFlags) takeFile(cmd *cobra.Command, l *startup.Launch, path string, s *config.Settings) error {
	received, err := openNamed(cmd, path, s)
	if err != nil {
		return err
	}
	if received.Backup != nil {
		l.Imports = alreadyRead(received)
		return nil
	}
	l.Game, l.Warning = received.Game, received.Warning()
	if received.IsReplay() {
		takeReplay(l, received, s.Player)
	} else if received.Record != nil {
		l.Game.Adopt(s.Player) // It is played on as a copy, so that the file itself never changes.
	}
	return f.checkSize(received.Game.Record().Rules.Size)
}

// takeStart has the window open what --seed, --board and --level ask for.
func (f *windowFlags) takeStart(cmd *cobra.Command, l *startup.Launch, s *config.Settings) (err error) {
	rules := play.Rules2048(twenty48.Rules(s.Board))
	if f.set.Changed("board") && l.Kind != play.Match3 {
		board, notTiles := twenty48.ParseBoard(f.board)
		if notTiles == nil {
			f.board, rules.Size = board.String(), board.Size()
			err = f.checkSize(rules.Size)
		} else if _, _, notCandies := match3.ParsePosition(f.board); notCandies == nil && l.Kind == "" {
			l.Kind = play.Match3
		} else {
			err = notTiles
		}
	}
	if err != nil {
		return err
	}
	if l.Kind == play.Match3 {
		level, err := findLevel(cmd, l.Config, f.level(cmd, l.DataDir))
		if err != nil {
			return err
		}
		if candies, edition, err := match3.ParsePosition(f.board); err == nil {
			f.board = match3.BoardText(candies)
			if level.ID == match3.Endless {
				level = match3.EndlessUnder(edition)
			}
		}
		l.Level, rules = level.ID, play.RulesMatch3(match3.Rules{Rule: s.Match3.Rule, Level: level})
	}
	if f.begins() {
		l.Game, err = play.New(f.setup(rules), s.Player)
	}
	return err
}

// takeUpDaily has today's daily deal lead to the player's try at it, as it does when it is pasted.
func takeUpDaily(cmd *cobra.Command, l *startup.Launch) {
	if l.Game != nil && records.IsDailyDeal(l.Game.Record(), records.DateOf(time.Now())) {
		look(cmd, l.DataDir, func(st *store.Store) { l.Resume = records.TakeUp(cmd.Context(), st, l.Game) })
	}
}

// level returns --level. Without it a given board is played endlessly, and a seed deals the level that was open last.
func (f *windowFlags) level(cmd *cobra.Command, dataDir string) string {
	switch {
	case f.set.Changed("level"):
		return f.set.Lookup("level").Value.String()
	case f.set.Changed("board"):
		return match3.Endless
	}
	var last string
	look(cmd, dataDir, func(st *store.Store) { _, last = st.Index().Last(play.Match3).Split() })
	return cmp.Or(last, "1")
}

func (f *windowFlags) setup(rules play.Rules) play.Setup {
	setup := play.Deal(rules)
	if f.set.Changed("seed") {
		setup.Seed = f.seed
	}
	if f.set.Changed("board") {
		setup.Start = play.Start{Board: f.board}
	}
	return setup
}

// checkSize takes the size of a given board, or 0. The window keeps that size as it keeps a pasted game's,
// so that the next start resumes this one.
func (f *windowFlags) checkSize(size int) error {
	flag := f.set.Lookup("size")
	if size != 0 && flag.Changed && strings.TrimSpace(flag.Value.String()) != strconv.Itoa(size) {
		return fmt.Errorf("the board is %d×%[1]d, but --size is %s", size, flag.Value)
	}
	return nil
}
