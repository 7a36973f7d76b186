package exchange

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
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

// Each file has a code for each size, level and rule, with the score and board that it first led to.
func TestEveryCodePlaysAsItFirstDid(t *testing.T) {
	for version, count := range map[int]int{1: 77, 2: 144} {
		lines := strings.Split(strings.TrimSpace(sample(t, fmt.Sprintf("rules-%d-codes.txt", version))), "\n")
		require.Len(t, lines, count)
		for _, line := range lines {
			code, want, _ := strings.Cut(line, " ")
			game, err := reader.ParseCode(code)
			require.NoError(t, err, code)
			assert.Equal(t, version, game.Record().Rules.Version, code)
			assert.Equal(t, code, Code(game.Record().Setup))
			assert.Equal(t, want, playFirstMoves(game), code)
		}
	}
}

func TestACodeForALevelThatItsEditionLacksIsFromALaterRelease(t *testing.T) {
	for _, game := range []string{"M37", "N73"} {
		_, err := reader.ParseCode(game + "-1-" + checkDigits(game, "1"))
		assert.ErrorIs(t, err, play.ErrNewer, game)
	}
}

func TestAGameUnderLaterRulesGetsNoCodeThatWouldDealAnother(t *testing.T) {
	setup := playtest.Dealt(t, 4, 1).Record().Setup
	setup.Rules.Version = 2
	assert.Empty(t, Code(setup))
}

func TestADailyLevelHasACode(t *testing.T) {
	setup := levels.DailyGame(time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC), "").Record().Setup
	code := Code(setup)
	assert.Equal(t, "D2-KAK6X-ZB", code)
	for _, text := range []string{
		code,
		strings.ToLower(code),
		"Tilewise · Daily level · 1 Mar 2027 · ★★☆ · 4,500 points · 6 days in a row · " + code,
		"Tilewise · Daily level · 1 Mar 2027 · Not cleared https://games.example/tilewise/#code=" + code,
	} {
		received, err := reader.Read(strings.NewReader(text))
		require.NoError(t, err, text)
		assert.Equal(t, setup, received.Game.Record().Setup, text)
	}

	_, err := reader.ParseCode("D2-1-" + checkDigits("D2", "1"))
	assert.Error(t, err, "the seed is no date")
	setup.Seed++
	assert.Empty(t, Code(setup), "another deal of the level")
}
