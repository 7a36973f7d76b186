package twenty48

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/words"
	"tilewise/logic/grid"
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
		"2\t4\t8\t16\t\n0\t0\t0\t32\t\n0\t0\t0\t0\t\n0\t0\t0\t2048\t\n",
		"\t2\t4\t8\t16\n\t0\t0\t0\t32\n\t0\t0\t0\t0\n\t0\t0\t0\t2048",
		"2\t\t4\t8\t16\n0\t0\t\t0\t32\n0\t0\t0\t0\n0\t0\t0\t\t2048",
		"2,\t4,\t8,\t16/0 0 0 32/0,0, 0 0/. . . 2048",

		"2,4,8,16\n,,,32\n,,,\n,,,\"2,048\"",
		"2;4;8;16\r\n;;;32\r\n;;;\r\n;;;2.048\r\n",
		"2\t4\t8\t16\n\t\t\t32\n\t\t\t\n\t\t\t2\u202f048",
		"2,4,8,16;0,0,0,32;0,0,0,0;0,0,0,2048",
		"2,4,8,16;\n0,0,0,32;\n0,0,0,0;\n0,0,0,2048;",
		"２，４，８，１６；0，0，0，32；0，0，0，0；0，0，0，2048。",
		"2 4 8 16 | 0 0 0 32 | 0 0 0 0 | 0 0 0 2048",
		"2 4 8 16 0 0 0 32 0 0 0 0 0 0 0 2048",
		"[2 4 8 16; 0 0 0 32; 0 0 0 0; 0 0 0 2048]",
		"[2, 4, 8, 16, 0, 0, 0,\n 32, 0, 0, 0, 0, 0, 0, 0, 2048,]",
		"int board[4][4] = {{2,4,8,16},{0,0,0,32},{0,0,0,0},{0,0,0,2048}};",
		"array([[2, 4, 8, 16],\n [0, 0, 0, 32],\n [0, 0, 0, 0],\n [0, 0, 0, 2048]], dtype=int32)",
		"[[2. 4. 8. 16.]\n [0. 0. 0. 32.]\n [0. 0. 0. 0.]\n [0.000e+00 0. 0. 2.048e+03]]",
		"((2, 4, 8, 16), (None, None, None, 32), (0, 0, 0, 0), (0, 0, 0, 2048))",
		"[\n [\n  2,\n  4,\n  8,\n  16\n ],[null,null,null,32],['','','',''],[0,0,0,2048]]",
		"2 4 8 16\n- - - 32\n-- -- -- --\n\u2013 _ ____ 2048",
		"| 2 | 4 | 8 | 16 |\n| --- | :---: | --- | ---: |\n| | | | 32 |\n|||||\n| | | | 2048 |",
		"+--+--+\n|2|4|8|16|\n+--+--+\n| | | |32|\n| | | | |\n| | | |2048|\n+==+==+",
		"┌─┬─┐\n│2│4│8│16│\n├─┼─┤\n│ │ │ │32│\n│ │ │ │ │\n│ │ │ │2048│\n└─┴─┘",
		"2 | 4 | 8 | 16\n | | | 32\n | | | \n | | | 2048",
		"Score: 20676\nWhat now?\n```text\n2 4 8 16\n0 0 0 32\n0 0 0 0\n0 0 0 2048\n```\nThanks!",
		"> 2 4 8 16\n> 0 0 0 32\n> 0 0 0 0\n> 0 0\u200b 0 2048",
		"my board: `" + clean + "`.",
		"board = 123400050000000b",
		"| | | | |\n|:-:|:-:|:-:|:-:|\n|2|4|8|16|\n| | | |32|\n| | | | |\n| | | |2048|",
		"| 2| 4| 8|16|\n|__|__|__|32|\n|__|__|__|__|\n|-|-|-|2048|",
		"[2026-01-01 12:00] Zoë: " + clean,
		"Move 12 [score 400]\n" + clean,
		"let board: [[u32; 4]; 4] = [[2,4,8,16,],[0,0,0,32,],[0,0,0,0,],[0,0,0,2048,],];",
		"2,4,8,16\n\t\t\t0,0,0,32\n\t\t\t0,0,0,0\n\t\t\t0,0,0,2048\n\t\t\t",
		"2 4 8 16\n\t0 0 0 32\n\t0 0 0 0\t\n\t0 0 0 2048\n\t\t\t",
		"2,4,8,16\n,,,32\n,,,\n,,,2048\n,,,\n,,,\n",
		",,,\nMy board,,,\n,,,\n2,4,8,16\n,,,32\n,,,\n,,,2048\n,,,\nBy Zoë,,,\n,,,",
		"Game 12 of 2027\t\t\t\r\n\t\t\t\r\n2\t4\t8\t16\r\n\t\t\t32\r\n\t\t\t\r\n\t\t\t2048\r\n",
		"Title;;;;;;\n;;;;;;\n;2;4;8;16;;\n;0;0;0;32;;\n;0;0;0;0;;\n;0;0;0;2048;;",
		"Look at <https://2048verse.com/p/123400050000000B?x=1>, please.",
	} {
		b, err := ParseBoard(text)
		require.NoError(t, err, text)
		assert.Equal(t, clean, b.String())
	}
}

func TestGroupedThousandsTakeInNoNeighbour(t *testing.T) {
	for _, row := range []string{`"1,024",512,131,072,128`, "1,024 512 131,072 128", "1 024 512 131 072 128"} {
		b, err := ParseBoard(row + strings.Repeat("\n0 0 0 0", 3))
		require.NoError(t, err, row)
		assert.Equal(t, "1024,512,131072,128/0,0,0,0/0,0,0,0/0,0,0,0", b.String())
	}
}

func TestParseBoardNamesTheFault(t *testing.T) {
	const rest = "/0,0,0,0/0,0,0,0/0,0,0,0"
	for text, want := range map[string]string{
		"":                                   "the board is missing",
		"2,2,2/0,0,0/0,0,0":                  "its board is 3×3",
		"2,2,2,2/0,0,0,0/0,0,0,0":            "its board is 3×4",
		"[2,2,2,0,0,0,0,0,0]":                "its board is 3×3",
		"2048verse.com/p/120000000":          "its board is 3×3",
		strings.Repeat("0,2,0,0,0,0,0/", 7):  "its board is 7×7",
		"123400050000000":                    "this has 15",
		"12340005000000i0":                   `"i" stands for a larger tile`,
		"2,2,2,2" + rest + "/4,4,4,4" + rest: "more than one board",
		"2048verse.com/p/123400050000000b 2048verse.com/p/1234000500000000": "more than one board",
		"\t\t\t\t\n" + strings.Repeat("\t2\t0\t0\t4\n", 4):                  "5×5 if its blank cells count, and 4×4 if they do not",
		"2\t4\t8\t16\n4\t8\t\t16\t32\n2\t4\t8\t16\t\n4\t\t8\t16\t32":        "has lost a row",
		"2\t4\n\t4\t\t\n\t\t2\t\n\t\t\t8":                                   "row 1 has 2",
		",,,\n2,4,8,16\n,,,32\n,,,2048\n,,,":                                "could be part of the board, or only around it",
		",,,,\n" + strings.Repeat(",2,0,0,4\n", 4):                          "5×5 if its blank cells count, and 4×4 if they do not",
		"inf,0,0,4\n2,4,8,16\n0,0,0,2\n0,0,0,2":                             `"inf" in row 1 is not a tile`,
		"inf,,,4\n2,4,8,16\n,,,2\n,,,2\n,,,":                                `"inf" in row 1 is not a tile`,
		"2,2,2" + rest:                                                      "row 1 has 3",
		"2,,4,8,16" + rest:                                                  "row 1 has 5",
		"2,4 kg,4,8" + rest:                                                 `"kg" in row 1 is not a tile`,
		"2\t\t\t4\n\n\t\t\t2\n\t4\t\t8\n2\t\t\t2":                           "its empty line could be a row",
		strings.Repeat("|2|4|\n", 4):                                        "its board is 4×2",
		strings.Repeat("|2|4|2|4|\n", 5):                                    "its board is 5×4",
		"[" + strings.Repeat("2,", 15) + "]":                                "this has 15",
		"[" + strings.Repeat("[2,4,8,],", 4) + "]":                          "its board is 4×3",
		"[" + strings.Repeat("[2,4,8,2],", 4) + "[2,4":                      "cut short",
		"before: 2,0,0,0" + rest + " after: 4,0,0,0" + rest:                 "more than one board",
		"2,0,0,0" + rest + " is what I had\n4,0,0,0" + rest:                 "more than one board",
		"aaaabbbbccccdddd\n123400050000000b":                                "more than one board",
		"1234000500000000 2048verse.com/p/123400050000000b":                 "more than one board",
		"2,x,4,8" + rest:                                                    `"x" in row 1 is not a tile`,
		"3,0,0,0" + rest:                                                    `"3" in row 1 is not a tile`,
		"1,0,0,0" + rest:                                                    `"1" in row 1`,
		"-2,0,0,0" + rest:                                                   `"-2" in row 1`,
		"8796093022208,0,0,0" + rest:                                        "from 2 to 4398046511104",
		"4398046511104,4398046511104,0,0" + rest:                            "add up to 2^43",
		"18446744073709551616,0,0,0" + rest:                                 "is not a tile",
		"\x1b[2J,0,0,0" + rest:                                              `"\x1b[2J" in row 1`,
		strings.Repeat("2,", 5000):                                          "longer than 4096 bytes",
	} {
		_, err := ParseBoard(text)
		assert.Contains(t, words.English(err), want)
	}
}

// shapes write a board's rows in the ways that FuzzParseBoard begins from, with a mark for an empty cell.
var shapes = []struct{ empty, open, cell, row, end string }{
	{"0", "", ",", "/", ""},
	{"", "", "\t", "\r\n", "\r\n"},
	{"", "", ",", "\n", ""},
	{"", "", ";", "\n", ""},
	{" ", "-------\n|", " | ", "|\n-------\n|", "|\n-------"},
	{"0", "board = [[", ", ", "],\n [", "]]"},
	{"0", "[", "，", "，", "]"},
	{"-", "", "  ", "\n", ""},
}

func randomBoard(random *rand.Rand) Board {
	b := Board{size: int8(MinSize + random.IntN(3))}
	fullness := random.Float64()
	for i := range b.cells() {
		if random.Float64() < fullness {
			b.tiles[i] = uint8(1 + random.IntN(17))
		}
	}
	return b
}

func inShapes(b Board) (texts []string) {
	for _, shape := range shapes {
		var rows []string
		for row := range strings.SplitSeq(b.String(), "/") {
			cells := strings.Split(row, ",")
			for i := range cells {
				if cells[i] == "0" {
					cells[i] = shape.empty
				}
			}
			rows = append(rows, strings.Join(cells, shape.cell))
		}
		texts = append(texts, shape.open+strings.Join(rows, shape.row)+shape.end)
	}
	var exponents []byte
	for _, tile := range b.cells() {
		exponents = strconv.AppendInt(exponents, int64(tile), 36)
	}
	return append(texts, string(exponents))
}

func FuzzParseBoard(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		for _, text := range inShapes(randomBoard(random)) {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := ParseBoard(text)
		if err != nil {
			require.ErrorAs(t, err, new(*refusal.Error))
			require.NotRegexp(t, `^$`, words.English(err))
			return
		}
		again, err := ParseBoard(board.String())
		require.NoError(t, err)
		require.Equal(t, board, again)
	})
}

func TestAPositionThatPlayMakesFromTheLargestTilesIsReadBack(t *testing.T) {
	row := strings.Repeat("137438953472,", MaxSize)
	board, err := ParseBoard(strings.Repeat(row+"/", MaxSize))
	require.NoError(t, err)
	game, err := firstEdition.SetUp(Standard(MaxSize), 1, board, 0)
	require.NoError(t, err)
	for i := range 200 {
		game, _ = game.Next(grid.Move{Dir: []grid.Direction{grid.Left, grid.Down, grid.Right}[i%3]})
		read, err := ParseBoard(game.String())
		require.NoError(t, err)
		require.Equal(t, game.Board(), read.Grid())
	}
	assert.Greater(t, TopTile(game.Board()), MaxTile)
}

func TestASavedBoardIsReadOnlyAsItIsWritten(t *testing.T) {
	const written = "0,2,0,0/0,0,0,0/4,0,0,8/16,32,1024,2048"
	board, err := ReadBoard(written)
	require.NoError(t, err)
	assert.Equal(t, written, board.String())

	for _, pasted := range []string{
		"01000000200345ab",
		written + "\n",
		"0, 2,0,0/0,0,0,0/4,0,0,8/16,32,1024,2048",
		",2,,/,,,/4,,,8/16,32,1024,2048",
		"0,2,0,0,0,0,0,0,4,0,0,8,16,32,1024,2048",
	} {
		same, err := ParseBoard(pasted)
		require.NoError(t, err)
		require.Equal(t, board, same)
		_, err = ReadBoard(pasted)
		assert.Error(t, err, pasted)
	}
}
