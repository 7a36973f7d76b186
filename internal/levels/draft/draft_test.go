package draft

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

func TestABrushLeavesWhatCanShareItsCell(t *testing.T) {
	for _, c := range []struct{ before, brush, after string }{
		{"B", ".~~", "B~~"},
		{".~", "#", "#~"},
		{"B~", ".c", "Bc~"},
		{".c", "G", "Gc"},
		{"B", "Rh", "Bh"},
		{"#", "Rb", "Rb"},
		{".~", "U", "U"},
		{"U", ".~", ".~"},
		{"B~", "_", "_"},
		{"_", "M", "M"},
		{"Bh~~", ".", "."},
	} {
		board, cell := New("", "").Board, grid.Cell{}
		piece, floor, _ := match3.ParseCell(c.before)
		board.Set(cell, piece)
		board.SetFloor(cell, floor)
		piece, floor, _ = match3.ParseCell(c.brush)
		Brush{piece, floor}.Paint(&board, cell)
		after, _, _ := strings.Cut(match3.BoardText(board), ",")
		assert.Equal(t, c.after, after, c)
	}
}

func TestWhateverIsPaintedIsSavedWholeAndCanBeUndone(t *testing.T) {
	random, brushes := rand.New(rand.NewPCG(1, 2)), Brushes()
	first := New("mine", "Mine")
	history := NewHistory(first)
	for range 300 {
		history.Change("", func(d *Draft) {
			cell := grid.Cell{
				Row: int8(random.IntN(int(d.Board.Rows))),
				Col: int8(random.IntN(int(d.Board.Cols))),
			}
			switch brush := brushes[random.IntN(len(brushes))]; random.IntN(20) {
			case 0:
				d.Resize(int8(6+random.IntN(4)), int8(6+random.IntN(4)))
			case 1:
				d.Stones, d.Cages, d.Colours = d.StonesOnBoard(), d.CagesOnBoard(), 4+random.IntN(3)
			case 2, 3, 4:
				brush.Wipe(&d.Board, cell)
			default:
				brush.Paint(&d.Board, cell)
			}
		})
		read, fault := levels.Checked(history.Now().Level)
		require.Equal(t, fault != nil, read.IsUnfinished, fault)
		require.Equal(t, history.Now().Board, Of(read).Board)
	}
	for history.Step(-1) {
	}
	assert.Equal(t, first, history.Now())
}

func TestAChangeTakesAlongWhatDependsOnIt(t *testing.T) {
	level := levels.FirstEdition()[0]
	level.Collect[match3.Purple-match3.Red], level.Colours = 9, 5
	history := NewHistory(Of(level))
	history.Change("", func(d *Draft) { d.Colours = 4 })
	assert.Zero(t, history.Now().Collect)
	assert.Zero(t, history.Now().Edition, "it keeps its rules for as long as it can")

	stone := Brush{Piece: match3.Piece(match3.NoColour, match3.Blocker)}
	history.Change("", func(d *Draft) { stone.Paint(&d.Board, grid.Cell{}); d.Stones = 1 })
	assert.EqualValues(t, match3.Version, history.Now().Edition)
	history.Change("", func(d *Draft) { stone.Wipe(&d.Board, grid.Cell{}) })
	assert.Zero(t, history.Now().Stones)
}

func TestABoardThatShrinksAndGrowsAgainLosesNothing(t *testing.T) {
	d := Of(levels.BuiltIn()[71])
	before := d.Board
	d.Resize(6, 6)
	d.Resize(before.Rows, before.Cols)
	assert.Equal(t, before, d.Board)
}
