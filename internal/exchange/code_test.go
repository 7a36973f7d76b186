package exchange

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// playFirstMoves makes the first legal move, in reading order, a dozen times.
func playFirstMoves(game *play.Game) string {
	for range 12 {
		playFirstMove(game)
	}
	return fmt.Sprint(game.State().Score(), " ", game.State())
}

func playFirstMove(game *play.Game) {
	board := game.State().Board()
	for cell := range board.All {
		for dir := grid.Up; dir <= grid.Right; dir++ {
			if _, err := game.Play(grid.Move{From: cell, Dir: dir}); err == nil {
				return
			}
		}
	}
}

// The file has a code for each size, level and rule, with the score and board that it first led to.
func TestEveryCodeWithNoVersionPlaysByRulesVersion1(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(sample(t, "rules-1-codes.txt")), "\n")
	require.Len(t, lines, 77)
	for _, line := range lines {
		code, want, _ := strings.Cut(line, " ")
		game, err := reader.ParseCode(code)
		require.NoError(t, err, code)
		assert.Equal(t, 1, game.Record().Rules.Version, code)
		assert.Equal(t, code, Code(game.Record().Setup))
		assert.Equal(t, want, playFirstMoves(game), code)
	}
}

func TestAGameUnderLaterRulesGetsNoCodeThatWouldDealAnother(t *testing.T) {
	setup := playtest.Dealt(t, 4, 1).Record().Setup
	setup.Rules.Version = 2
	assert.Empty(t, Code(setup))
}
