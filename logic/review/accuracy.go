package review

// accuracy is the square of the share that a player kept of the chance at stake. A mean loss would count
// against better players, who live to meet harder positions.
func accuracy(moves []Move) float64 {
	const leastStake = 1
	// A whole goal is at stake from the start, so that one small slip cannot ruin a quiet game's figure.
	lost, atStake := 0.0, 100.0
	for i := range moves {
		if m := &moves[i]; m.stake() >= leastStake {
			lost += float64(m.ChanceLost(m.Played))
			atStake += float64(m.stake())
		}
	}
	kept := 1 - lost/atStake
	return 100 * kept * kept
}

// stake returns what the worst direction would lose.
func (c *Choices) stake() (worst float32) {
	for dir := range c.Directions {
		worst = max(worst, c.ChanceLost(dir))
	}
	return worst
}
