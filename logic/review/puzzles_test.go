package review_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

func faultsOf(puzzles []puzzle.Puzzle) (faults []review.Fault) {
	for _, p := range puzzles {
		faults = append(faults, review.Fault{Board: p.Board.Grid(), Dir: p.Fault})
	}
	return faults
}

func TestReachOfPuzzles(t *testing.T) {
	review.MeasurePuzzles(t, func(game *play.Game, report *review.Report) (found, asked []review.Fault) {
		candidates := coaching.WithTurningPoint(coaching.Find(game, report).Puzzles, game, report)
		confirmed, err := coaching.Confirmed(t.Context(), candidates, twenty48.StandardFourChance)
		assert.NoError(t, err)
		return faultsOf(candidates), faultsOf(confirmed)
	})
}
