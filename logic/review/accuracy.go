package review

import (
	"math"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Games are lost on crowded boards, so a loss weighs more there. Without that, a player who keeps the board open
// but untidy ranks below a tidy one who scores a tenth as much. docs/review.md has the calibration.
const (
	usualCrowding = 0.7
	crowdingPower = 12
	// largeWeight makes up for the larger boards being mostly open.
	largeWeight = 2.5
	// mostCost keeps one move from deciding a whole game's figure.
	mostCost = 1_000_000
	// halfCost is the mean cost that gives an accuracy of 50.
	halfCost  = 6000
	steepness = 1.1
)

func weightOf(board *grid.Board) float32 {
	crowding := 1 - float64(board.Count(grid.Empty))/float64(board.Rows*board.Cols)
	weight := 1 + math.Pow(crowding/usualCrowding, crowdingPower)
	if board.Rows > 4 {
		weight *= largeWeight
	}
	// The values of 6×6 grow with the fourth power of the exponents, which would count against a longer game.
	if board.Rows == twenty48.MaxSize {
		weight *= math.Pow(12/max(10, math.Log2(float64(twenty48.TopTile(*board)))), 4)
	}
	return float32(weight)
}

// accuracy is 100 for a game with no losses beyond near ties. Forced moves do not count.
func accuracy(moves []Move) float64 {
	var cost, count float64
	for i := range moves {
		if m := &moves[i]; !m.forced() {
			loss := max(0, m.Losses[m.Played]-leastLoss[Good])
			cost += min(mostCost, float64(loss*m.weight))
			count++
		}
	}
	return 100 / (1 + math.Pow(cost/max(1, count)/halfCost, steepness))
}
