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
	"tilewise/internal/exchange"
	"tilewise/internal/storage"
	"tilewise/internal/store"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/startup"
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
			"Another app's replay joins the table, as do several files at once.",
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			p.configPath, p.dataDir = absolute(p.configPath), absolute(p.dataDir)
			launch, err := p.launch(cmd, &f, args)
			if err != nil {
				return err
			}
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
	addSettingFlags(p, cmd)
	return cmd
}

// addSettingFlags adds the flags that stand for settings. They are text, so that they are checked as the file is.
func addSettingFlags(p *program, cmd *cobra.Command) {
	cmd.Flags().String("size", "", "use a board of `N` tiles a side: 4, 5 or 6")
	cmd.Flags().String("theme", "", "use the theme with this `NAME`")
	completeWith(cmd, "size", "4", "5", "6")
	_ = cmd.RegisterFlagCompletionFunc("theme", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		source, err := p.source(nil)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		settings, _ := source.Load()
		return append(settings.ThemeNames(), config.Auto), cobra.ShellCompDirectiveNoFileComp
	})
}

func settingFlags(cmd *cobra.Command) map[config.Key]*pflag.Flag {
	return map[config.Key]*pflag.Flag{config.KeySize: cmd.Flag("size"), config.KeyTheme: cmd.Flag("theme")}
}

func (p *program) launch(cmd *cobra.Command, f *windowFlags, args []string) (launch startup.Launch, err error) {
	if launch.Kind, err = chooseGame(f.set); err != nil {
		return launch, err
	}
	if launch.DataDir, err = p.data(); err != nil {
		return launch, err
	}
	launch.Files = storage.System()
	var (
		received exchange.Received
		size     int
	)
	begins := f.set.Changed("seed") || f.set.Changed("board")
	switch {
	case f.set.Changed("code") && (begins || len(args) > 0 || f.set.Changed("level")):
		return launch, errors.New("a code has its own start, so leave out --seed, --board, --level and FILE")
	case f.set.Changed("code"):
		source, _ := p.source(nil)
		settings, _ := source.Load()
		launch.Game, err = exchange.NewReader(&settings).ParseCode(f.code)
	case len(args) > 0 && (begins || f.set.Changed("level")):
		return launch, errors.New("a record has its own start, so leave out --seed, --board and --level")
	case len(args) > 1:
		launch.Imports, err = p.openSeveral(cmd, args)
	case len(args) > 0:
		received, err = p.openNamed(cmd, args[0])
		launch.Game, launch.Warning = received.Game, received.Warning()
	case f.set.Changed("board") && launch.Kind != play.Match3:
		var board twenty48.Board
		if board, err = twenty48.ParseBoard(f.board); err == nil {
			f.board, size = board.String(), board.Size()
		} else if _, notCandies := match3.ParseBoard(f.board); notCandies == nil && launch.Kind == "" {
			launch.Kind, err = play.Match3, nil
		}
	}
	if launch.Game != nil {
		size = launch.Game.Record().Rules.Size
	}
	if err = cmp.Or(err, f.checkSize(size)); err != nil {
		return launch, err
	}

	if launch.Config, err = p.source(settingFlags(cmd)); err != nil {
		return launch, err
	}
	// The window tells of faults in the file itself, and plays on.
	settings, faults := launch.Config.Load()
	if i := slices.IndexFunc(faults, config.Fault.FromFlag); i >= 0 {
		return launch, faultError(faults[i])
	}
	if received.IsReplay() {
		takeReplay(&launch, received, settings.Player)
	} else if received.Record != nil {
		launch.Game.Adopt(settings.Player) // It is played on as a copy, so that the file itself never changes.
	}
	rules := play.Rules2048(twenty48.Rules(settings.Board))
	rules.Size = cmp.Or(size, rules.Size)
	if launch.Kind == play.Match3 && (begins || f.set.Changed("level")) {
		level, err := findLevel(cmd, launch.Config, f.level(cmd, launch.DataDir))
		if err != nil {
			return launch, err
		}
		if candies, err := match3.ParseBoard(f.board); err == nil && level.ID == match3.Endless {
			level = match3.EndlessFor(candies)
		}
		launch.Level, rules = level.ID, play.RulesMatch3(match3.Rules{Rule: settings.Match3.Rule, Level: level})
	}
	if begins {
		launch.Game, err = play.New(f.setup(rules), settings.Player)
	}
	return launch, err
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
	look(cmd, dataDir, func(st *store.Store) { _, last = st.Shelves().Last(play.Match3).Split() })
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
