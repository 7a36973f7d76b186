package pasted

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var board = [][]string{{"", "2", "", ""}, {"", "", "", ""}, {"4", "", "", "8"}, {"16", "32", "1024", "2048"}}

func TestABoardReadsAlikeInEveryShape(t *testing.T) {
	for shape, text := range map[string]string{
		"notation":     "0,2,0,0/0,0,0,0/4,0,0,8/16,32,1024,2048",
		"one line":     "0 2 0 0 0 0 0 0 4 0 0 8 16 32 1024 2048",
		"dots":         ". 2 . .\r\n. . . .\r\n4 . . 8\r\n16 32 1,024 2,048\r\n",
		"exponents":    "01000000200345ab",
		"link":         "see https://2048verse.com/p/01000000200345ab please",
		"code":         "grid = [[None, 2, 0, 0], [0, 0, 0, 0], [4, 0, 0, 8], [16, 32, 1024, 2048]]",
		"fenced":       "My board:\n```\n0 2 0 0\n0 0 0 0\n4 0 0 8\n16 32 1024 2048\n```\nWhat now?",
		"quoted":       "> 0 2 0 0\n> 0 0 0 0\n> 4 0 0 8\n> 16 32 1024 2048",
		"spreadsheet":  "\t2\t\t\n\t\t\t\n4\t\t\t8\n16\t32\t1024\t2048\n",
		"with margins": ";;;;\n;0;2;0;0\n;0;0;0;0\n;4;0;0;8\n;16;32;1024;2048\n;;;;\n",
		"boxes":        "┌──┬──┬──┬──┐\n│ │2│ │ │\n│ │ │ │ │\n│4│ │ │8│\n│16│32│1024│2048│\n└──┴──┴──┴──┘",
		"full width":   "０，２，０，０／０，０，０，０／４，０，０，８／１６，３２，１０２４，２０４８",
	} {
		rows, err := Board(text)
		assert.NoError(t, err, shape)
		assert.Equal(t, board, rows, shape)
	}
}

func TestATextThatIsNoOneBoardIsRefusedWithItsCause(t *testing.T) {
	const rows = "0 2 0 0\n0 0 0 0\n4 0 0 8\n2 4 8 16\n"
	for text, cause := range map[string]string{
		rows + rows:                      "refusal.board_several",
		"0 2 0 0 0 0 0 0 4 0 0 8 2 4 8":  "refusal.board_cells",
		"[[0, 2, 0, 0], [0, 0, 0":        "refusal.cut",
		"0100000020034zab":               "refusal.exponent",
		strings.Repeat(" ", 5000) + rows: "refusal.board_long",
	} {
		_, err := Board(text)
		assert.ErrorContains(t, err, cause, "%.40q", text)
	}
}

func TestFoldLeavesThePlainCharacters(t *testing.T) {
	assert.Equal(t, "\"2\" - 4\n8|16\n", Fold("> “２”\u00a0– 4\r\n8\u200b│16\r"))
}
