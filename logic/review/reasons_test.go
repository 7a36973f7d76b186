package review

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// against explains one direction as if another were the best.
func against(tb testing.TB, text string, played, better grid.Direction) Explanation {
	tb.Helper()
	board, judge := playtest.Board(tb, text), newStandardJudge()
	c := judge.Weigh(board)
	require.True(tb, c.Legal[played] && c.Legal[better], text)
	c.Best = better
	return judge.explain(board, &c, played)
}

func TestEachReasonNamesItsTileAndItsOdds(t *testing.T) {
	type found struct {
		reason Reason
		tile   int64
		odds   float32
		rings  int
	}
	for _, c := range []struct {
		board          string
		played, better grid.Direction
		want           found
	}{
		{"512,256,128,64/256,128,64,32/64,32,8,128/32,32,16,8", grid.Right, grid.Left, found{RisksDeath, 0, 100, 0}},
		{"64,128,16,8/128,256,64,4/256,64,128,2/0,512,32,1024", grid.Down, grid.Left, found{RisksDeath, 0, 100, 0}},
		{"2048,512,16,2/1024,256,32,2/512,128,8,16/4,16,2,2", grid.Down, grid.Left, found{NearsDeath, 0, 81, 0}},
		{"0,0,0,0/2,4,0,0/8,16,32,4/1024,256,128,64", grid.Up, grid.Right, found{LeavesCorner, 1024, 0, 1}},
		{"512,256,128,64/4,8,16,32/8,4,0,0/0,0,0,8", grid.Up, grid.Left, found{ForcesMove, 512, 18, 1}},
		{"512,256,128,64/2,8,0,4/0,2,0,0/0,0,0,0", grid.Down, grid.Left, found{LeavesCorner, 512, 0, 1}},
		{"512,256,128,64/16,8,0,4/8,2,0,0/4,0,0,0", grid.Down, grid.Left, found{UnlocksRow, 512, 0, 4}},
		{"512,256,128,64/0,0,4,32/0,0,2,0/0,0,0,0", grid.Left, grid.Right, found{BreaksChain, 32, 0, 2}},
		{"512,256,128,64/64,2,0,8/8,16,0,0/0,0,0,4", grid.Left, grid.Up, found{TrapsTile, 2, 0, 1}},
		{"512,256,128,64/4,8,16,32/8,2,2,0/16,0,0,8", grid.Up, grid.Left, found{SkipsMerge, 2, 0, 2}},
		{"512,1024,512,128/8,64,4,0/0,8,2,0/0,2,0,0", grid.Left, grid.Down, found{StaysOut, 1024, 0, 1}},
		{"2,16,8,4/1024,32,4,2/0,256,16,2/0,0,0,128", grid.Left, grid.Down, found{StaysOut, 1024, 0, 1}},
		{"1024,512,4,2/64,128,256,128/4,8,16,32/0,4,2,2", grid.Left, grid.Down, found{LeavesJammed, 1024, 0, 4}},
		{"512,256,2,64/4,16,32,8/8,4,0,2/2,0,0,4", grid.Left, grid.Down, found{LeavesTrapped, 2, 0, 1}},
		{"1024,512,256,64/64,128,64,32/8,4,2,0/0,0,0,0", grid.Right, grid.Down, found{KeepsApart, 64, 0, 3}},
	} {
		why := against(t, c.board, c.played, c.better)
		assert.Equal(t, c.want, found{why.Reason, why.Tile, why.Odds, len(why.Before.Rings)}, c.board)
	}
}

func TestWithNoReasonThereIsALineThatCanBePlayed(t *testing.T) {
	why := against(t, "0,0,0,0/0,2,4,0/0,0,0,0/0,0,0,0", grid.Up, grid.Down)
	assert.Empty(t, why.Reason)
	assert.Len(t, why.Line, 3)
	assert.Equal(t, int64(6+3*2), new(wideboard.Of(&why.LineEnd)).Sum(), "three 2s have come")
}

func inCorner(b grid.Board) bool {
	last := b.Rows - 1
	return slices.ContainsFunc(
		[]grid.Cell{{}, {Row: last}, {Col: last}, {Row: last, Col: last}},
		func(c grid.Cell) bool {
			return twenty48.Value(b.At(c)) == twenty48.TopTile(b)
		},
	)
}

func ringed(d Diagram) (tiles []int64) {
	for _, cell := range d.Rings {
		tiles = append(tiles, twenty48.Value(d.Board.At(cell)))
	}
	return tiles
}

// requireTrue holds a reason to the boards that are shown with it.
func requireTrue(tb testing.TB, board grid.Board, m *Move) {
	tb.Helper()
	why := m.Why
	played, _ := twenty48.BoardOf(board).Slide(m.Played)
	better, _ := twenty48.BoardOf(board).Slide(m.Best)
	require.Equal(tb, [3]grid.Board{board, played.Grid(), better.Grid()},
		[3]grid.Board{why.Before.Board, why.Played.Board, why.Better.Board})
	isStill := func(tiles []int64) bool {
		return !slices.Contains(tiles, 0) && len(slices.Compact(tiles)) == int(board.Rows)
	}
	isTrue := false
	switch why.Reason {
	case RisksDeath:
		risk := deathRisk(board, m.Played, twenty48.StandardFourChance)
		isTrue = float32(risk) == why.Odds && risk > deathRisk(board, m.Best, twenty48.StandardFourChance)
	case NearsDeath:
		isTrue = !isSafe(board, m.Played, why.Moves) &&
			isSafe(board, m.Best, why.Moves) == (why.BetterOdds == 0)
	case LeavesCorner:
		isTrue = inCorner(board) && !inCorner(why.Played.Board) && inCorner(why.Better.Board)
	case StaysOut:
		isTrue = !inCorner(board) && !inCorner(why.Played.Board) && why.BetterOdds > why.Odds
	case ForcesMove:
		isTrue = inCorner(why.Played.Board) && why.Odds > 0
	case LeavesJammed:
		isTrue = isStill(ringed(why.Before)) && isStill(ringed(why.Played)) && !isStill(ringed(why.Better))
	case UnlocksRow:
		isTrue = isStill(ringed(why.Before)) && !isStill(ringed(why.Played)) &&
			isStill(ringed(why.Better))
	case TrapsTile, LeavesTrapped:
		after := newShape(why.Played.Board)
		isTrue = !slices.ContainsFunc(after.neighbours(why.Played.Rings[0]), func(next grid.Cell) bool {
			return after.tile(next) <= why.Tile
		})
	case BreaksChain:
		_, wereNeighbours := grid.Between(why.Before.Rings[0], why.Before.Rings[1])
		_, areNeighbours := grid.Between(why.Played.Rings[0], why.Played.Rings[1])
		isTrue = wereNeighbours && !areNeighbours && ringed(why.Before)[1] == why.Tile
	case SkipsMerge:
		isTrue = why.Better.Board.Count(grid.Empty) > why.Played.Board.Count(grid.Empty) &&
			slices.Equal(ringed(why.Better), []int64{2 * why.Tile, 2 * why.Tile})
	case KeepsApart:
		isTrue = why.Better.Board.Count(why.Better.Board.At(why.Better.Rings[0])) > 1 &&
			why.BetterOdds > why.Odds
	case "":
		isTrue = why.LineEnd.Rows == board.Rows
	}
	require.True(
		tb,
		isTrue,
		"%s: %s against %s is %+v",
		twenty48.BoardOf(board),
		m.Played,
		m.Best,
		why.Reason,
	)
}
