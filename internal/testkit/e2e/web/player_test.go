//go:build linux && !ci

package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

var (
	arrows = map[grid.Direction]string{
		grid.Up:    "ArrowUp",
		grid.Down:  "ArrowDown",
		grid.Left:  "ArrowLeft",
		grid.Right: "ArrowRight",
	}
	modifiers = map[string]int64{"Alt": 1, "Ctrl": 2, "Shift": 8}
)

// press takes keys such as Escape, t, Shift+N and, with the place of another layout's key, z@KeyW.
func (t *tab) press(keys ...string) {
	t.tb.Helper()
	for _, key := range keys {
		var event input.DispatchKeyEventParams
		if modifier, rest, _ := strings.Cut(key, "+"); rest != "" {
			event.Modifiers, key = modifiers[modifier], rest
		}
		event.Key, event.Code, _ = strings.Cut(key, "@")
		if len([]rune(event.Key)) == 1 && event.Modifiers&modifiers["Ctrl"] == 0 {
			event.Text = event.Key
		}
		if key == "v" && event.Text == "" {
			event.Commands = []string{"paste"}
		}
		event.Type = input.DispatchKeyEventTypeKeyDown
		call(t, input.DispatchKeyEvent, event)
		event.Type, event.Text, event.Commands = input.DispatchKeyEventTypeKeyUp, "", nil
		call(t, input.DispatchKeyEvent, event)
	}
}

// pressMoves plays a line of 2048 by the arrows.
func (t *tab) pressMoves(moves grid.Moves) {
	t.tb.Helper()
	for _, move := range moves {
		t.press(arrows[move.Dir])
	}
}

type point struct{ x, y float64 }

// touch puts a finger down at the first point, and lifts it at the last.
func (t *tab) touch(path ...point) {
	t.tb.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, at := range path {
		points := []*input.TouchPoint{{X: at.x, Y: at.y}}
		call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	end := input.DispatchTouchEventParams{
		Type:        input.DispatchTouchEventTypeTouchEnd,
		TouchPoints: []*input.TouchPoint{},
	}
	call(t, input.DispatchTouchEvent, end)
}

func (p point) toward(dir grid.Direction, distance float64) point {
	step := grid.Cell{}.Toward(dir)
	return point{p.x + float64(step.Col)*distance, p.y + float64(step.Row)*distance}
}

// files returns what the app has stored, by path.
func (t *tab) files() map[string]string {
	t.tb.Helper()
	return evaluate[map[string]string](t, "probe.files()")
}

// saved returns the record of the game that a reload would open, or an empty one.
func (t *tab) saved() *play.Record {
	t.tb.Helper()
	var files storage.Memory
	for path, text := range t.files() {
		require.NoError(t.tb, files.Replace(path, []byte(text)))
	}
	st := store.Look(&files, "/tilewise", nil)
	game, _, _ := st.Current("", "")
	require.NoError(t.tb, st.Close())
	if game == nil {
		return &play.Record{}
	}
	return game.Record()
}

// awaitGame returns once a game's deal and its moves are those that are saved.
func (t *tab) awaitGame(game *play.Game) {
	t.tb.Helper()
	wanted := game.Record()
	t.until(fmt.Sprint(wanted.Cursor, " moves are saved"), func() bool {
		saved := t.saved()
		return saved.Seed == wanted.Seed &&
			slices.Equal(saved.Moves[:saved.Cursor], wanted.Moves[:wanted.Cursor])
	})
}

// awaitUnplayed returns once a pasted board is in play. Until then, keys go to the game before it.
func (t *tab) awaitUnplayed(board string) {
	t.tb.Helper()
	wanted := playtest.Typed(t.tb, board).Record().Start
	t.until(board+" is in play", func() bool {
		saved := t.saved()
		return saved.Start.Board == wanted.Board && saved.Cursor == 0
	})
}

const lightPaper, darkPaper = "#faf7f0", "#171a21"

func (t *tab) awaitBackground(colour string) {
	t.tb.Helper()
	t.await(fmt.Sprintf(`document.querySelector("meta[name=theme-color]").content == %q`, colour))
}
