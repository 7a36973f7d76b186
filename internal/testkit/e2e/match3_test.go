//go:build linux && !ci

package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// cellAt returns the middle of a cell in a window of 360×640, in Fyne's units.
func cellAt(model *play.Game, cell grid.Cell) (x, y int) {
	const middleX, middleY, side = 180, 309, 346
	cells := model.State().Board()
	offset := func(index, count int8) int { return int(2*index+1-count) * side / int(cells.Cols) / 2 }
	return middleX + offset(cell.Col, cells.Cols), middleY + offset(cell.Row, cells.Rows)
}

// The middle of the Hint button in such a window.
const hintX, hintY = 180, 600

// playLevel makes the bot's moves until the level ends, by drags and by taps in turn.
func (a *app) playLevel(model *play.Game, most int, drag func(x, y, dx, dy int), tap func(x, y int)) {
	for !model.State().Over() && model.Record().Cursor < most {
		tap(hintX, hintY) // It ends a cascade, during which a swap may not count.
		best, _ := match3.BestMove(model.State())
		x, y := cellAt(model, best.From)
		toX, toY := cellAt(model, best.To())
		if model.Record().Cursor%2 == 0 {
			drag(x, y, toX-x, toY-y)
		} else {
			tap(x, y)
			tap(toX, toY)
		}
		_, err := model.Play(best)
		require.NoError(a.tb, err)
		a.expect(model)
	}
}

func TestALevelResumesAfterAKillAndIsWon(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Level(t, levels.BuiltIn()[0].Level, 1)
	a := h.open("--level", "1", "--seed", "1")
	a.resize(360, 640)
	a.playLevel(model, 2, a.drag, a.click)
	a.kill()

	a = h.open()
	a.resize(360, 640)
	a.keys("ctrl+z")
	model.Undo()
	a.expect(model)
	a.playLevel(model, match3.MaxMoves, a.drag, a.click)
	require.True(t, model.State().Won())
	require.Equal(t, model.Best(), h.show().Best)
}

func TestOnAPhoneALateLevelIsPlayedByFlicksAndTaps(t *testing.T) {
	model := playtest.Level(t, levels.BuiltIn()[35].Level, 1)
	a := newDisplay(t).openPhone(model, "")
	a.resize(pixels(360), pixels(640))
	a.playLevel(model, 4, a.flick, a.tap)
}
