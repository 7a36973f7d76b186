package gametest

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/board"
)

// TwoMatches has a swap at the top left and another at the bottom right, which do not disturb each other.
var TwoMatches = match3.Level{
	ID:      "mine",
	Colours: 6,
	Moves:   2,
	Score:   100_000,
	Stars:   match3.Stars{1, 2, 3},
	Layout: `
	R R G R P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P B Y B B`,
}

// ThreeWaves clears blue, then green and then red down its first column, and wins with the red.
var ThreeWaves = match3.Level{
	ID:      "waves",
	Edition: 2,
	Colours: 6,
	Moves:   8,
	Collect: [match3.MaxColours]int{3},
	Stars:   match3.Stars{100, 200, 90_000},
	Layout: `
	R O P O P O P O
	G P O P O P O P
	B O P O P O P O
	B P O P O P O P
	Y B P O P O P O
	G P O P O P O P
	G O P O P O P O
	R P O P O P O P
	R O P O P O P O`,
}

// FirstWave is the swap that sets off ThreeWaves.
var FirstWave = grid.Move{From: grid.Cell{Row: 4, Col: 1}, Dir: grid.Left}

// FirstLevel returns a deal of the first built-in level.
func FirstLevel(tb testing.TB) *play.Game {
	return playtest.Level(tb, levels.BuiltIn()[0].Level, 1)
}

// OpenLevel puts a level in play.
func (p *Player) OpenLevel(id string) {
	p.Library.Open(play.Match3, gameview.Request{Level: id})
	p.FinishTurn()
}

// CentreOf returns where a cell is in the window.
func (p *Player) CentreOf(cell grid.Cell) fyne.Position {
	return p.Game().Board.Position().Add(p.Game().Board.CentreOf(cell))
}

// Drag swaps two pieces with the mouse.
func (p *Player) Drag(m grid.Move) { p.DragBetween(p.CentreOf(m.From), p.CentreOf(m.To())) }

// DragBetween drags the mouse from one place in the window to another, so quickly that it is seen only there.
func (p *Player) DragBetween(from, to fyne.Position) {
	surface := uitest.First[*input.Surface](p.View)
	by := fyne.NewDelta(to.X-from.X, to.Y-from.Y)
	surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: by})
	surface.DragEnd()
}

// Rings returns the marks that are drawn on the board.
func (p *Player) Rings() []uitest.Placed {
	onShow := p.Find(uitest.First[*board.Board](p.View))
	return slices.DeleteFunc(onShow.Tree(), func(part uitest.Placed) bool {
		box, isBox := part.CanvasObject.(*canvas.Rectangle)
		return !isBox || box.StrokeWidth == 0
	})
}

// PlayOut drags the bot's moves until the level ends.
func (p *Player) PlayOut() {
	for p.Settle(); !p.Latest().Over; p.Settle() {
		best, _ := match3.BestMove(p.Latest().State)
		before := p.Moves()
		p.Drag(best)
		require.Equal(p.TB, before+1, p.Moves())
	}
}
