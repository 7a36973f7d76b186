package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/cli"
	"tilewise/internal/cli/startup"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tilewise": func() { os.Exit(cli.Main("1.2.3", ui.Picture, standInWindow)) }})
}

// standInWindow says what it was asked to open, and plays the moves in $MOVES in a game that it was given.
func standInWindow(launch startup.Launch) error {
	if bundle := os.Getenv("BUNDLE"); bundle != "" {
		if err := os.Chdir(bundle); err != nil { // As GLFW does on macOS.
			return err
		}
	}
	settings, _ := launch.Config.Load()
	fmt.Printf("window: size %d, theme %s\n", settings.Board.Size, settings.Theme)
	if launch.Level != "" {
		fmt.Println("level", launch.Level)
	}
	for _, incoming := range launch.Imports {
		_, err := incoming.Read()
		fmt.Printf("to import: %q, %v\n", incoming.Name, words.English(err))
	}
	if launch.Game == nil {
		return nil
	}
	if size := launch.Game.Record().Rules.Size; size != 0 {
		fmt.Println("its size", size)
	}
	fmt.Printf("%s game: %s\n", launch.Game.Record().Origin, launch.Game.State())
	var moves grid.Moves
	if err := moves.UnmarshalText([]byte(os.Getenv("MOVES"))); err != nil {
		return err
	}
	st := store.Open(storage.System(), launch.DataDir, nil)
	played := session.Begin(st, launch.Game, launch.Resume)
	for _, m := range moves {
		if err := played.Play(m, playtest.Pace); err != nil {
			return err
		}
	}
	return st.Close()
}

func TestScripts(t *testing.T) {
	cycled, err := playtest.Cycle(t, playtest.Dealt(t, 4, 1), nil).Record().Moves.MarshalText()
	require.NoError(t, err)
	setUp := func(env *testscript.Env) error {
		env.Setenv("CYCLED", string(cycled))
		return setUpScript(env)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup:               setUp,
		Condition:           meets,
	})
}

// meets knows the condition race. Under the detector each process takes seconds to unpack the solver's and
// the coach's networks, so the commands that need those are left to the pass without it.
func meets(condition string) (bool, error) {
	if condition != "race" {
		return false, fmt.Errorf("there is no condition %q", condition)
	}
	return playtest.UnderRace, nil
}

func setUpScript(env *testscript.Env) error {
	env.Setenv("HOME", env.WorkDir)
	env.Setenv("AppData", env.WorkDir)
	env.Setenv("GORACE", "atexit_sleep_ms=0")
	if zone, isSet := os.LookupEnv("TZ"); isSet {
		env.Setenv("TZ", zone) // A script must have the same date as this test.
	}
	daily := records.Daily(time.Now(), "")
	move, err := playtest.Legal(daily.State())[:1].MarshalText()
	if err != nil {
		return err
	}
	env.Setenv("DAILY_MOVE", string(move))
	env.Setenv("DAILY_SEED", fmt.Sprint(daily.Record().Seed))
	code := exchange.Code(daily.Record().Setup)
	return os.WriteFile(filepath.Join(env.WorkDir, "daily-code"), []byte(code), 0o600)
}
