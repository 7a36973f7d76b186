package main

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// sample is a board that has moved, with the chance that its episode found for it.
type sample struct {
	After  wideboard.Board
	Goal   chance.Goal
	Odds   twenty48.Odds
	Target float32
}

// learner lowers a network's cross-entropy by Adam, with weight decay.
type learner struct {
	network chance.Network
	// slope adds up over a batch. Its running mean and mean square set each weight's step.
	slope, mean, square chance.Network
	batches             int
	// decay takes the weights of inputs that are never met to zero.
	decay float64
	// backward is the transpose of the hidden rows.
	backward [chance.Width]chance.Row
	pass     chance.Pass
	blamed   []chance.Term
}

// newLearner takes a network that is all zeros.
func newLearner(network chance.Network, decay float64, random *rand.Rand) *learner {
	const spread = 0.08
	l := &learner{
		network: network,
		decay:   decay,
		slope:   make(chance.Network, len(network)),
		mean:    make(chance.Network, len(network)),
		square:  make(chance.Network, len(network)),
	}
	for row := range l.network {
		for unit := range chance.Width {
			l.network[row][unit] = float32(spread * random.NormFloat64())
		}
	}
	l.transpose()
	return l
}

func (l *learner) transpose() {
	for first := range chance.Width {
		for second, weight := range &l.network[chance.HiddenRows+first] {
			l.backward[second][first] = weight
		}
	}
}

// study adds a sample to the batch, and returns the square of the network's miss.
func (l *learner) study(s *sample) float64 {
	return l.blame(l.network.Estimate(&l.pass, &s.After, s.Goal, s.Odds) - s.Target)
}

// blame adds the miss of the last pass to the batch, and returns its square.
func (l *learner) blame(miss float32) float64 {
	p := &l.pass
	var second, through, first chance.Row
	l.blamed = l.blamed[:0]
	for unit, level := range &p.Second {
		if level > 0 {
			l.slope[chance.OutputRow][unit] += miss * level
			second[unit] = miss * l.network[chance.OutputRow][unit]
			l.blamed = append(l.blamed, chance.Term{Row: int32(unit), Weight: second[unit]})
		}
	}
	chance.Scatter(l.slope, p.Active, &second)
	chance.Gather(&through, l.backward[:], l.blamed)
	for _, active := range p.Active[:len(p.Active)-1] {
		unit := active.Row - chance.HiddenRows
		first[unit] = through[unit]
	}
	chance.Scatter(l.slope[chance.InputRows:], p.Inputs, &first)
	return float64(miss * miss)
}

// adjust ends a batch.
func (l *learner) adjust(pace float64) {
	const (
		meanMemory, squareMemory = 0.9, 0.999
		// floor keeps an input that is seldom met from taking a full step on one sample. Tiny keeps the
		// means clear of denormal numbers, which are very slow.
		floor, tiny = 1e-3, 1e-12
	)
	l.batches++
	step := float32(pace * math.Sqrt(1-math.Pow(squareMemory, float64(l.batches))))
	kept := float32(1 - pace*l.decay)
	for row := range l.network {
		weights, means, squares := &l.network[row], &l.mean[row], &l.square[row]
		for unit, slope := range &l.slope[row] {
			slope += tiny
			mean := meanMemory*means[unit] + (1-meanMemory)*slope
			square := squareMemory*squares[unit] + (1-squareMemory)*slope*slope
			weights[unit] = kept*weights[unit] - step*mean/(float32(math.Sqrt(float64(square)))+floor)
			means[unit], squares[unit] = mean, square
		}
	}
	clear(l.slope)
	l.transpose()
}
