package twenty48

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

// board reads a board, and takes a lone row as the top of an otherwise empty one.
func board(t *testing.T, text string) Board {
	t.Helper()
	if !strings.Contains(text, "/") {
		commas := strings.Count(text, ",")
		text += strings.Repeat("/0"+strings.Repeat(",0", commas), commas)
	}
	b, err := ParseBoard(text)
	require.NoError(t, err)
	return b
}

// The results in moves.tsv were computed by Gabriele Cirulli's original 2048.
func TestSlideAgreesWithTheOriginal(t *testing.T) {
	table, err := os.ReadFile("testdata/moves.tsv")
	require.NoError(t, err)
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	require.Len(t, rows, 360)
	for _, row := range rows {
		field := strings.Fields(row)
		dir, err := grid.ParseDirection(field[1])
		require.NoError(t, err)
		before := board(t, field[0])
		after, gained := before.Slide(dir)
		got := []string{after.String(), strconv.FormatInt(gained, 10), strconv.FormatBool(after != before), strconv.FormatBool(after.Over())}
		assert.Equal(t, field[2:], got, row)
	}
}

func TestSlide(t *testing.T) {
	for _, test := range []struct {
		name, before string
		dir          grid.Direction
		after        string
		gained       int64
	}{
		{"a tile merges once", "8,8,16,0", grid.Left, "16,16,0,0", 16},
		{"the pair at the right wall merges", "0,4,4,4", grid.Right, "0,0,4,8", 8},
		{"the pair at the left wall merges", "4,4,4,0", grid.Left, "8,4,0,0", 8},
		{"the pair at the top merges", "4,0,0,0/4,0,0,0/4,0,0,0/0,0,0,0", grid.Up, "8,0,0,0/4,0,0,0/0,0,0,0/0,0,0,0", 8},
		{"the pair at the bottom merges", "0,0,0,0/4,0,0,0/4,0,0,0/4,0,0,0", grid.Down, "0,0,0,0/0,0,0,0/4,0,0,0/8,0,0,0", 8},
		{"a blocked move changes nothing", "2,4,8,16", grid.Left, "2,4,8,16", 0},
		{"big tiles do not wrap", "131072,131072,0,0", grid.Left, "262144,0,0,0", 262144},
		{"the largest tile is exact", "68719476736,68719476736,2,2,0,0", grid.Left, "137438953472,4,0,0,0,0", 137438953476},
	} {
		after, gained := board(t, test.before).Slide(test.dir)
		assert.Equal(t, board(t, test.after).String(), after.String(), test.name)
		assert.Equal(t, test.gained, gained, test.name)
	}
}

func TestAFullBoardWithAPairIsAlive(t *testing.T) {
	assert.False(t, board(t, "2,4,2,4/4,2,4,2/2,4,2,4/4,2,8,8").Over())
	assert.True(t, board(t, "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2").Over())
}

func TestTopCornersAreThoseWithTheLargestTile(t *testing.T) {
	for text, want := range map[string][]grid.Cell{
		"2,0,0,8/0,0,0,0/0,0,0,0/0,0,0,4": {{Col: 3}},
		"8,0,0,0/0,8,0,0/0,0,0,0/0,0,0,8": {{}, {Row: 3, Col: 3}},
		"4,8,0,0/0,0,0,0/0,0,0,0/0,0,0,0": nil,
	} {
		cells := board(t, text).Grid()
		assert.Equal(t, want, TopCorners(cells), text)
		assert.Equal(t, want != nil, HasTopInCorner(cells), text)
	}
}
