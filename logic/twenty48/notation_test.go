package twenty48

import (
	"strings"
	"testing"

	"tilewise/logic/grid"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseBoardAsPeopleTypeIt(t *testing.T) {
	const clean = "2,4,8,16/0,0,0,32/0,0,0,0/0,0,0,2048"
	for _, text := range []string{
		clean,
		"2 4 8 16/0 0 0 32/0 0 0 0/0 0 0 2048",
		" 2, 4, 8, 16 / 0, 0, 0, 32 / 0, 0, 0, 0 / 0, 0, 0, 2048 /",
		"2\t4\t8\t16\r\n.\t.\t.\t32\r\n\r\n.\t.\t.\t.\r\n.\t.\t.\t2048\r\n",
		"2,4,8,16,\n0,0,0,32,\n0,0,0,0,\n0,0,0,2048\n",
		"2\u00a04\u00a08\u00a016\r. . . 32\r. . . .\r. . . 2048",
		"123400050000000b",
		" 123400050000000B\n",
	} {
		b, err := ParseBoard(text)
		require.NoError(t, err, text)
		assert.Equal(t, clean, b.String())
	}
}

func TestParseBoardNamesTheFault(t *testing.T) {
	const rest = "/0,0,0,0/0,0,0,0/0,0,0,0"
	for text, want := range map[string]string{
		"":                                       "the board is missing",
		"2,2,2/0,0,0/0,0,0":                      "4 to 6 rows split by /, or is 16 hex digits; this has 3",
		"123400050000000":                        "this has 1",
		"2,2,2" + rest:                           "row 1 has 3",
		"2,,4,8,16" + rest:                       "row 1 has 5",
		"2,,4,8" + rest:                          `"" in row 1 is not a tile`,
		"3,0,0,0" + rest:                         `"3" in row 1 is not a tile`,
		"1,0,0,0" + rest:                         `"1" in row 1`,
		"-2,0,0,0" + rest:                        `"-2" in row 1`,
		"8796093022208,0,0,0" + rest:             "from 2 to 4398046511104",
		"4398046511104,4398046511104,0,0" + rest: "add up to 2^43",
		"18446744073709551616,0,0,0" + rest:      "is not a tile",
		"\x1b[2J,0,0,0" + rest:                   `"\x1b[2J" in row 1`,
		strings.Repeat("2,", 5000):               "longer than 4096 bytes",
	} {
		_, err := ParseBoard(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestAPositionThatPlayMakesFromTheLargestTilesIsReadBack(t *testing.T) {
	row := strings.Repeat("137438953472,", MaxSize)
	board, err := ParseBoard(strings.Repeat(row+"/", MaxSize))
	require.NoError(t, err)
	game, err := SetUp(Standard(MaxSize), 1, board, 0)
	require.NoError(t, err)
	for i := range 200 {
		game, _ = game.Next(grid.Move{Dir: []grid.Direction{grid.Left, grid.Down, grid.Right}[i%3]})
		read, err := ParseBoard(game.String())
		require.NoError(t, err)
		require.Equal(t, game.Board(), read.Grid())
	}
	assert.Greater(t, TopTile(game.Board()), MaxTile)
}
