package match3

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

func at(row, col int8) grid.Cell { return grid.Cell{Row: row, Col: col} }

// staged lays rows over the top left of an 8×8 board of purple and orange, which has no match under either rule.
// A "." lets the board show through.
func staged(t *testing.T, corner string) grid.Board {
	t.Helper()
	b := grid.Board{Rows: 8, Cols: 8}
	for cell := range b.All {
		b.Set(cell, Piece(Purple+Colour(cell.Row+cell.Col)%2, Plain))
	}
	rows, err := grid.SplitRows(corner)
	require.NoError(t, err)
	for r, row := range rows {
		for c, word := range row {
			piece, floor, ok := ParseCell(word)
			require.True(t, ok, word)
			if b.SetFloor(at(int8(r), int8(c)), floor); piece != grid.Empty || floor == grid.Hole {
				b.Set(at(int8(r), int8(c)), piece)
			}
		}
	}
	return b
}

// picture draws cells as rows of "x" and ".", without the dots at the end of a row or the rows at the end.
func picture(cells []grid.Cell) string {
	var rows []string
	for row := range int8(8) {
		line := []byte("........")
		for col := range int8(8) {
			if slices.Contains(cells, at(row, col)) {
				line[col] = 'x'
			}
		}
		rows = append(rows, strings.TrimRight(string(line), "."))
	}
	return strings.TrimRight(strings.Join(rows, "/"), "/")
}

// swapOnce plays one turn under the first version of the rules.
func swapOnce(t *testing.T, rule Rule, board grid.Board, m grid.Move) Outcome {
	t.Helper()
	outcome, err := firstEdition.Swap(rule, board, m, 1)
	require.NoError(t, err)
	return outcome
}

func TestTheFirstWave(t *testing.T) {
	const full, column = "xxxxxxxx", "/...x"
	for name, c := range map[string]struct {
		rule     Rule
		corner   string
		from, to grid.Cell
		cleared  string
		made     string
		madeAt   grid.Cell
	}{
		"three":                       {Lines, "R R G R", at(0, 3), at(0, 2), "xxx", "", at(0, 0)},
		"crossing lines":              {Lines, "R,G,R,R/B,R,G,Y/Y,R,B,G", at(0, 0), at(0, 1), ".xxx/.x/.x", "Rb", at(0, 1)},
		"a T":                         {Lines, ". R/R G R/. R/. R", at(0, 1), at(1, 1), "/xxx/.x/.x", "Rb", at(1, 1)},
		"four, swapped up":            {Lines, "R,R,G,R/B,Y,R,G", at(1, 2), at(0, 2), "xxxx", "Rv", at(0, 2)},
		"four, by the other piece":    {Lines, "R,R,G,R/B,Y,R,G", at(0, 2), at(1, 2), "xxxx", "Rv", at(0, 2)},
		"four, swapped sideways":      {Lines, "R/G R/R/R", at(1, 1), at(1, 0), "x/x/x/x", "Rh", at(1, 0)},
		"five":                        {Lines, "R R G R R/. . R", at(1, 2), at(0, 2), "xxxxx", "*", at(0, 2)},
		"five beats a T":              {Lines, ". . R/R R G R R/. . R/. . R", at(0, 2), at(1, 2), "/xxxxx/..x/..x", "*", at(1, 2)},
		"a tail is no part of a line": {Lines, "R R G R/R", at(0, 3), at(0, 2), "xxx", "", at(0, 0)},

		"a row stripe":           {Lines, "Rh/R/G R", at(2, 1), at(2, 0), full + "/x/x", "", at(0, 0)},
		"a column stripe":        {Lines, "Rv R G R", at(0, 3), at(0, 2), "xxx/x/x/x/x/x/x/x", "", at(0, 0)},
		"a bomb":                 {Lines, "./. Rb R G R", at(1, 4), at(1, 3), "xxx/xxxx/xxx", "", at(0, 0)},
		"a bomb in a corner":     {Lines, "Rb R G R", at(0, 3), at(0, 2), "xxx/xx", "", at(0, 0)},
		"a rainbow":              {Lines, "* R/./. . G R/R", at(0, 0), at(0, 1), "xx//...x/x", "", at(0, 0)},
		"a chain of blasts":      {Lines, "Rh R G R . . . Bv/./. . . . . . . Yb", at(0, 3), at(0, 2), full + "/......xx/......xx/......xx" + strings.Repeat("/.......x", 4), "", at(0, 0)},
		"a special is made anew": {Lines, "R R G R/. . Rb", at(1, 2), at(0, 2), "xxxx/.xxx", "Rv", at(0, 2)},

		"two stripes":          {Lines, "./././. . Rh Gh", at(3, 2), at(3, 3), "...x/...x/...x/" + full + strings.Repeat(column, 4), "", at(0, 0)},
		"a stripe and a bomb":  {Lines, "./././. . Rb Gv", at(3, 2), at(3, 3), "..xxx/..xxx" + strings.Repeat("/"+full, 3) + strings.Repeat("/..xxx", 3), "", at(0, 0)},
		"two bombs":            {Lines, "./././. . Rb Gb", at(3, 2), at(3, 3), strings.Repeat("/.xxxxx", 5), "", at(0, 0)},
		"a rainbow and stripe": {Lines, "* Rh/./. . R/. . . . R", at(0, 0), at(0, 1), full + "/....x/" + full + strings.Repeat("/....x", 5), "", at(0, 0)},
		"a rainbow and a bomb": {Lines, "Rb */./././. . . . R", at(0, 1), at(0, 0), "xxx/xxx//...xxx/...xxx/...xxx", "", at(0, 0)},
		"two rainbows":         {Lines, "* *", at(0, 0), at(0, 1), full + strings.Repeat("/"+full, 7), "", at(0, 0)},

		"a bent three":           {Groups, "R R/G R/. . G", at(1, 1), at(1, 0), "xx/x", "", at(0, 0)},
		"a square":               {Groups, "R R/R G R", at(1, 2), at(1, 1), "xx/xx", "", at(0, 0)},
		"a bent five":            {Groups, "R R/. G R R/. R", at(2, 1), at(1, 1), "xx/.xxx", "Rb", at(1, 1)},
		"four in a line, groups": {Groups, "R R G R/. . R", at(1, 2), at(0, 2), "xxxx", "Rv", at(0, 2)},
	} {
		m, _ := grid.Between(c.from, c.to)
		outcome := swapOnce(t, c.rule, staged(t, c.corner), m)
		require.True(t, outcome.Legal, name)
		first := outcome.Waves[0]
		assert.Equal(t, c.cleared, picture(first.Cleared), name)
		if c.made == "" {
			assert.Empty(t, first.Made, name)
		} else {
			assert.Equal(t, []Made{{c.madeAt, piecesByText[strings.ToLower(c.made)]}}, first.Made, name)
		}
	}
}

func TestARainbowInABlastTakesTheCommonestColour(t *testing.T) {
	board := staged(t, "Rh R G R . . . */. Y")
	for _, cell := range swapOnce(t, Lines, board, grid.Move{From: at(0, 3), Dir: grid.Left}).Waves[0].Cleared[8:] {
		assert.Equal(t, Orange, ColourOf(board.At(cell)))
		board.Set(cell, grid.Empty)
	}
	assert.NotContains(t, strings.SplitN(BoardText(board), "/", 2)[1], "O")
}

func TestBlockersAndJellyTakeOneHitAWave(t *testing.T) {
	outcome := swapOnce(t, Lines, staged(t, "R~~ R~ G R #/## #~ _ #"), grid.Move{From: at(0, 3), Dir: grid.Left})
	assert.Equal(t, "/xx", picture(outcome.Waves[0].Struck))
	after := outcome.Phases[1].Apply(outcome.Phases[0].Apply(staged(t, "R~~ R~ G R #/## #~ _ #")))
	assert.Regexp(t, `^\.~,\.,\.,G,#,[^/]*/#,\.~,_,#,`, BoardText(after))
}

func TestEachWaveIsWorthMore(t *testing.T) {
	outcome := swapOnce(t, Lines, staged(t, "G/B/B/R B/./"), grid.Move{From: at(3, 1), Dir: grid.Left})
	require.True(t, outcome.Legal)
	var want int64
	for i, wave := range outcome.Waves {
		want += int64(20 * (i + 1) * len(wave.Cleared))
		for _, made := range wave.Made {
			want += specialPoints[KindOf(made.Piece)]
		}
	}
	assert.Equal(t, want, outcome.Gained)

	twoWaves := swapOnce(t, Lines, staged(t, "G/B/B/R B/G/G"), grid.Move{From: at(3, 1), Dir: grid.Left})
	assert.Equal(t, "///x/x/x", picture(twoWaves.Waves[1].Cleared))
	assert.GreaterOrEqual(t, twoWaves.Gained, int64(3*20+3*40))
}

func TestASwapThatMatchesNothingCostsNothing(t *testing.T) {
	board := staged(t, "R R G R/# _ Y B")
	for _, m := range []grid.Move{{From: at(0, 1), Dir: grid.Right}, {From: at(0, 0), Dir: grid.Up}, {From: at(0, 0), Dir: grid.Down}, {From: at(0, 1), Dir: grid.Down}} {
		assert.Equal(t, Outcome{Board: board}, swapOnce(t, Lines, board, m))
	}
}

func TestADeadBoardIsShuffledWithTheSamePieces(t *testing.T) {
	dead, err := ParseBoard(strings.Repeat("R,G,B,Y,R,G,B,Y/B,Y,R,G,B,Y,R,G/", 4))
	require.NoError(t, err)
	require.False(t, Lines.hasSwap(dead))
	outcome := swapOnce(t, Lines, dead, grid.Move{Dir: grid.Right})
	assert.True(t, outcome.Shuffled && !outcome.Legal && Lines.ready(&outcome.Board))
	assert.Equal(t, slices.Sorted(strings.SplitSeq(BoardText(dead), "")), slices.Sorted(strings.SplitSeq(BoardText(outcome.Board), "")))
}

func TestPiecesThatAllowNoMoveGetNewColours(t *testing.T) {
	dead, err := ParseBoard("R G B Y P O" + strings.Repeat("/_ _ _ _ _ _", 5))
	require.NoError(t, err)
	outcome := swapOnce(t, Lines, dead, grid.Move{Dir: grid.Right})
	assert.True(t, outcome.Shuffled && Lines.ready(&outcome.Board))
}
