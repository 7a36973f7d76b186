package review

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// shareHasty is of games of 500 moves, whose times vary as people's do, and whose blunders are so much faster.
func shareHasty(blunders int, speed float64) float64 {
	const games = 500
	report := &Report{Moves: make([]Move, 500)}
	for i := range report.Moves {
		report.Moves[i].Legal, report.Moves[i].Chances = [4]bool{true, true}, [4]float32{90, 20}
		if i < blunders {
			report.Moves[i].Played = grid.Down
		}
	}
	random, found := rand.New(rand.NewPCG(1, 2)), 0.0
	for range games {
		times := make(play.Times, len(report.Moves))
		for i := range times {
			seconds := 0.6 * math.Exp(0.7*random.NormFloat64())
			if i < blunders {
				seconds /= speed
			}
			times[i] = play.TimeOf(time.Duration(seconds * float64(time.Second)))
		}
		if report.findHaste(times) != nil {
			found++
		}
	}
	return found / games
}

func TestHasteIsToldWhenItIsThereAndSeldomByChance(t *testing.T) {
	for _, blunders := range []int{2, 4, 10} {
		assert.Less(t, shareHasty(blunders, 1), 0.02)
	}
	assert.Zero(t, shareHasty(1, 10), "one blunder shows no habit")
	assert.Greater(t, shareHasty(4, 4), 0.9)
	assert.Nil(t, (&Report{Moves: make([]Move, 50)}).findHaste(nil))
}
