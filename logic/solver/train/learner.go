package main

import (
	"math"

	"tilewise/logic/solver/internal/bitboard"
	"tilewise/logic/solver/internal/ntuple"
)

// lambda is how much of a state's target comes from the moves after the next.
const lambda = 0.5

// coherence sums a weight's errors with and without their signs. Their ratio is its learning rate,
// which stays high while the errors agree and falls once they are noise.
type coherence struct{ signed, absolute float32 }

// learner holds what is learned: the points still to come from a board that has moved and waits for its new tile.
type learner struct {
	stage ntuple.Stage
	*memory
}

// memory is all that a checkpoint holds.
type memory struct {
	weights   [ntuple.Size]float32
	coherence [ntuple.Size]coherence
	// rounds counts those that are done. It also seeds the next.
	rounds int64
}

// pace is the share of an error that each weight takes at most. It falls in later rounds, to let the weights settle.
func (l *learner) pace() float32 {
	fullRounds, fall := int64(6), 0.8
	if l.stage == ntuple.Summit {
		fullRounds, fall = summitFirstRound+1, 0.62
	}
	return float32(math.Pow(fall, float64(max(0, l.rounds+1-fullRounds)))) / float32(len(ntuple.Places{}))
}

// crowns reports whether a board ends the summit with success.
func (l *learner) crowns(b bitboard.Board) bool {
	return l.stage == ntuple.Summit && b.Holds(bitboard.MaxExponent)
}

// locate also has the weights fetched, so that they have come when they are needed.
func (l *learner) locate(b bitboard.Board, into *ntuple.Places) {
	l.stage.Locate(b, into)
	ntuple.Prefetch(&l.weights, into)
}

// step is a move that was made.
type step struct {
	after  bitboard.Board
	gained float32
}

func (l *learner) value(places *ntuple.Places) float32 {
	var a, b, c, d float32
	w := &l.weights
	for i := 0; i < len(places); i += 4 {
		a, b, c, d = a+w[places[i]], b+w[places[i+1]], c+w[places[i+2]], d+w[places[i+3]]
	}
	return a + b + c + d
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// learn goes through a game from its end, so that the end reaches every move in one pass. A game that is still alive ends on its own value.
func (l *learner) learn(path []step, alive bool) {
	if len(path) == 0 {
		return
	}
	// fresh makes the rate 1 for a weight that has no errors yet.
	const fresh = 1e-6
	var (
		boards [2]ntuple.Places
		target float32
	)
	last, pace := len(path)-1, l.pace()
	if l.crowns(path[last].after) {
		target, last = path[last].gained+ntuple.SummitWorth, last-1
	}
	if last < 0 {
		return
	}
	if l.locate(path[last].after, &boards[last%2]); alive {
		target = l.value(&boards[last%2])
	}
	for i := last; i >= 0; i-- {
		at, next := &boards[i%2], &boards[(i+1)%2]
		if i > 0 {
			l.locate(path[i-1].after, next)
			ntuple.Prefetch(&l.coherence, next)
		}
		value, weights, coherences := l.value(at), &l.weights, &l.coherence
		miss := target - value
		share, size := miss*pace, abs(miss)
		for _, place := range at {
			c := &coherences[place]
			change := share * (abs(c.signed) + fresh) / (c.absolute + fresh)
			weights[place] += change
			value += change
			c.signed, c.absolute = c.signed+miss, c.absolute+size
		}
		target = path[i].gained + lambda*target + (1-lambda)*value
	}
}
