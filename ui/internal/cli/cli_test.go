package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/exchange"
	"tilewise/internal/playtest"
	"tilewise/internal/records"
	"tilewise/internal/storage"
	"tilewise/internal/store"
	"tilewise/logic/grid"
	"tilewise/ui/internal/game2048"
	"tilewise/ui/internal/gamematch3"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/gameview"
	"tilewise/ui/internal/startup"
)

func TestMain(m *testing.M) {
	list := games.List{game2048.Descriptor, gamematch3.Descriptor}
	testscript.Main(m, map[string]func(){"tilewise": func() { os.Exit(Main("1.2.3", list, standInWindow)) }})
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
		fmt.Printf("to import: %q, %v\n", incoming.Name, err)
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
	played := gameview.Request{Game: launch.Game, Resume: launch.Resume}.Begin(st)
	for _, m := range moves {
		if err := played.Play(m); err != nil {
			return err
		}
	}
	return st.Close()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup:               setUpScript,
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

func TestEachLineIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	requests, toCommand := io.Pipe()
	fromCommand, answers := io.Pipe()
	cmd := (&program{json: true}).moveCommand()
	cmd.SetArgs([]string{})
	cmd.SetIn(requests)
	cmd.SetOut(answers)
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	done := make(chan error)
	go func() { done <- cmd.Execute() }()

	replies := bufio.NewScanner(fromCommand)
	for _, exchange := range [][2]string{
		{"1100000000000000 left\r\n", `"gained":4`},
		{" \t\n\t2\t2" + strings.Repeat("\t", 13) + "8 left\n", `"board":"4,0,0,0/0,0,0,0/0,0,0,0/8,0,0,0"`},
		{"x\n", "give a board"},
		{strings.Repeat("2,", maxRequest) + "\n", "longer than 8192 bytes"},
		{"1100000000000000 up\r", `"moved":false`},
	} {
		_, err := io.WriteString(toCommand, exchange[0])
		require.NoError(t, err)
		require.True(t, replies.Scan())
		assert.Contains(t, replies.Text(), exchange[1])
	}
	require.NoError(t, toCommand.Close())
	assert.EqualError(t, <-done, "2 of the requests had a fault")
}
