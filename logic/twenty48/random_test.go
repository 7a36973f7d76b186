//go:build !race

package twenty48

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

const movesPerSize = 10_000

// eachRandomMove visits seeded random moves that change the board, over as many games as it takes.
func eachRandomMove(t *testing.T, visit func(before *state, m grid.Move, after *state)) {
	t.Helper()
	for size := MinSize; size <= MaxSize; size++ {
		random := rand.New(rand.NewPCG(1, uint64(size)))
		var current grid.State
		for played := 0; played < movesPerSize; {
			if current == nil || current.Over() {
				var err error
				current, err = firstEdition.Deal(Standard(size), random.Uint64())
				require.NoError(t, err)
			}
			m := grid.Move{Dir: grid.Direction(random.IntN(4))}
			if next, ok := current.Next(m); ok {
				visit(current.(*state), m, next.(*state))
				current = next
				played++
			}
		}
	}
}

func sum(b Board) (total int64) {
	for _, tile := range b.cells() {
		total += Value(grid.Piece(tile))
	}
	return total
}

func TestASlideKeepsTheSumAndOneNewTileFollows(t *testing.T) {
	fours := 0
	eachRandomMove(t, func(before *state, m grid.Move, after *state) {
		slid, gained := before.board.Slide(m.Dir)
		require.Equal(t, sum(before.board), sum(slid))
		require.Equal(t, before.score+gained, after.score)
		added := sum(after.board) - sum(slid)
		require.Contains(t, []int64{2, 4}, added)
		if added == 4 {
			fours++
		}
	})
	assert.InDelta(t, 0.1, float64(fours)/(3*movesPerSize), 0.005)
}

func clockwise(b Board) Board {
	turned := Board{size: b.size}
	for index, tile := range b.cells() {
		at := b.cell(int8(index))
		turned.tiles[at.Col*b.size+b.size-1-at.Row] = tile
	}
	return turned
}

func TestDirectionsAgreeUnderRotation(t *testing.T) {
	turned := map[grid.Direction]grid.Direction{grid.Up: grid.Right, grid.Right: grid.Down, grid.Down: grid.Left, grid.Left: grid.Up}
	eachRandomMove(t, func(before *state, m grid.Move, _ *state) {
		want, wantGained := before.board.Slide(m.Dir)
		b, dir := before.board, m.Dir
		for range 3 {
			b, dir, want = clockwise(b), turned[dir], clockwise(want)
			got, gained := b.Slide(dir)
			require.Equal(t, want, got)
			require.Equal(t, wantGained, gained)
		}
	})
}

func TestStepsRebuildTheBoard(t *testing.T) {
	eachRandomMove(t, func(before *state, m grid.Move, after *state) {
		picture := before.Board()
		for _, phase := range before.Steps(m) {
			for _, step := range phase {
				switch step.Kind {
				case grid.Slide:
					require.Equal(t, step.Piece, picture.At(step.From))
				case grid.Merge:
					require.Equal(t, step.Piece-1, picture.At(step.At))
				case grid.Appear, grid.Clear:
					require.Equal(t, grid.Empty, picture.At(step.At))
				}
			}
			picture = phase.Apply(picture)
		}
		require.Equal(t, after.Board(), picture)
	})
}

func TestNewTilesLandEvenly(t *testing.T) {
	const deals = 16_000
	var landed [16]int
	for seed := range uint64(deals) {
		dealt, err := firstEdition.Deal(Standard(4), seed)
		require.NoError(t, err)
		for index, tile := range dealt.(*state).board.cells() {
			landed[index] += min(int(tile), 1)
		}
	}
	assert.InEpsilon(t, deals/8, slices.Min(landed[:]), 0.07)
	assert.InEpsilon(t, deals/8, slices.Max(landed[:]), 0.07)
}

func TestAnyBoardIsReadBackFromEachShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		board := randomBoard(random)
		for _, text := range inShapes(board) {
			read, err := ParseBoard(text)
			require.NoError(t, err, text)
			require.Equal(t, board, read, text)
		}
	}
}

// hasEmptyMargins reports whether the last column is empty, and the first row or the last. Trimming can make
// such a spreadsheet the very text of a smaller one.
func hasEmptyMargins(b Board) bool {
	rows := slices.Collect(slices.Chunk(b.cells(), b.Size()))
	endsInTile := func(row []uint8) bool { return row[len(row)-1] != 0 }
	return !slices.ContainsFunc(rows, endsInTile) &&
		min(slices.Max(rows[0]), slices.Max(rows[len(rows)-1])) == 0
}

func TestASpreadsheetThatHasLostItsTabsIsNeverReadAsAnotherBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	lineEnds := regexp.MustCompile(`\t+\r`)
	trimLines := func(text string) string { return lineEnds.ReplaceAllString(text, "\r") }
	read := 0
	for range 3000 {
		board := randomBoard(random)
		sheet := inShapes(board)[1]
		if hasEmptyMargins(board) {
			continue
		}
		for _, text := range []string{strings.TrimSpace(sheet), trimLines(sheet), trimLines(strings.TrimSpace(sheet))} {
			if trimmed, err := ParseBoard(text); err == nil {
				require.Equal(t, board, trimmed, "%q", text)
				read++
			}
		}
	}
	assert.Greater(t, read, 1000, "many are still plain")
}
