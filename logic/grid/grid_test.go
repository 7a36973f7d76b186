package grid

import (
	"testing"

	"tilewise/internal/base/words"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func row(pieces ...Piece) Board {
	b := Board{Rows: 1, Cols: int8(len(pieces))}
	for col, piece := range pieces {
		b.Set(Cell{Col: int8(col)}, piece)
	}
	return b
}

func TestStepsOfAPhaseHappenAtOnce(t *testing.T) {
	first, second, third := Cell{Col: 0}, Cell{Col: 1}, Cell{Col: 2}
	slide := func(piece Piece, from, at Cell) Step { return Step{Kind: Slide, Piece: piece, From: from, At: at} }
	for name, test := range map[string]struct {
		phase Phase
		want  Board
	}{
		"a swap":                         {Phase{slide(1, first, second), slide(2, second, first)}, row(2, 1, 0)},
		"a shift, with a piece drawn in": {Phase{slide(7, Cell{Col: -1}, first), slide(1, first, second), slide(2, second, third)}, row(7, 1, 2)},
		"a clear beside an arrival":      {Phase{{Kind: Clear, Piece: 1, At: first}, {Kind: Appear, Piece: 5, At: third}}, row(0, 2, 5)},
		"a leave":                        {Phase{{Kind: Leave, Piece: 1, From: first, At: second}}, row(0, 2, 0)},
		"a merge":                        {Phase{{Kind: Merge, Piece: 3, At: second}}, row(1, 3, 0)},
	} {
		assert.Equal(t, test.want, test.phase.Apply(row(1, 2, 0)), name)
	}
}

func TestEntranceBuildsItsBoardFromNothing(t *testing.T) {
	entrance := Entrance(row(1, 0, 3))
	assert.Equal(t, row(0, 0, 0), entrance.Before)
	assert.Equal(t, row(1, 0, 3), entrance.Phases[0].Apply(entrance.Before))
}

func TestMovesAsText(t *testing.T) {
	moves := Moves{{Dir: Left}, {From: Cell{8, 0}, Dir: Up}, {From: Cell{0, 3}, Dir: Right}, {Dir: Down}}
	text, err := moves.MarshalText()
	require.NoError(t, err)
	assert.Equal(t, "L80U03RD", string(text))

	var parsed Moves
	require.NoError(t, parsed.UnmarshalText(text))
	assert.Equal(t, moves, parsed)

	for _, bad := range []string{"LX", "L1", "L12", "99U", "1U"} {
		assert.Error(t, parsed.UnmarshalText([]byte(bad)), bad)
	}
}

func TestParseDirection(t *testing.T) {
	for want, text := range map[Direction]string{Up: "up", Down: "DOWN", Left: "Left", Right: " right "} {
		got, err := ParseDirection(text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := ParseDirection("north")
	assert.Equal(t, `"north" is not a direction: use up, down, left or right`, words.English(err))
}
