//go:build linux && !ci

package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

var arrows = map[grid.Direction]string{
	grid.Up:    "ArrowUp",
	grid.Down:  "ArrowDown",
	grid.Left:  "ArrowLeft",
	grid.Right: "ArrowRight",
}

// keystroke has a code, the key's place, only if that is another layout's.
type keystroke struct{ modifier, key, code string }

// press takes keys such as Escape, t, Shift+N and, with the place of another layout's key, z@KeyW.
func (t *tab) press(keys ...string) {
	t.tb.Helper()
	for _, key := range keys {
		var stroke keystroke
		if modifier, rest, _ := strings.Cut(key, "+"); rest != "" {
			stroke.modifier, key = modifier, rest
		}
		stroke.key, stroke.code, _ = strings.Cut(key, "@")
		require.NoError(t.tb, t.remote.press(stroke))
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
	require.NoError(t.tb, t.remote.touch(path))
}

// drag is touch with the mouse. With one point it is a click.
func (t *tab) drag(path ...point) {
	t.tb.Helper()
	require.NoError(t.tb, t.remote.drag(path))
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

// awaitVerdict returns once the coach has named a first habit, which changes the card of the game that has ended.
func (t *tab) awaitVerdict() {
	t.tb.Helper()
	t.await(`probe.files().then((files) => Object.keys(files).some((path) => path.includes("/progress/")))`)
}

const lightPaper, darkPaper = "#faf7f0", "#171a21"

func (t *tab) awaitBackground(colour string) {
	t.tb.Helper()
	t.await(fmt.Sprintf(`document.querySelector("meta[name=theme-color]").content == %q`, colour))
}

// paste makes up the event, which needs no clipboard.
func (t *tab) paste(text string) {
	t.tb.Helper()
	t.run(fmt.Sprintf(`const clipboardData = {getData: () => %q}
		document.dispatchEvent(Object.assign(new Event("paste"), {clipboardData}))`, text))
}

// awaitSetting returns once the settings file has a text.
func (t *tab) awaitSetting(text string) {
	t.tb.Helper()
	t.until(text+" is saved", func() bool { return strings.Contains(t.files()["/tilewise/config.yaml"], text) })
}
