package review

import "math"

// accuracyMoves is the run of moves that an accuracy is about.
const accuracyMoves = 25

// accuracy is the share of its chances that a player keeps over accuracyMoves moves, at the game's mean loss.
// A move in which no direction was wrong shows no skill, and does not count.
func accuracy(moves []Move) float64 {
	var lost, count float64
	for i := range moves {
		if m := &moves[i]; m.matters() {
			lost += float64(m.ChanceLost(m.Played))
			count++
		}
	}
	return 100 * math.Pow(1-lost/max(1, count)/100, accuracyMoves)
}
