package main

import (
	"math"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/hugepage"
	"tilewise/logic/internal/ntuple"
)

const (
	// fade is what is left of a board's value one move earlier. The rest is earned by living through that move.
	fade = 1 - 1.0/ntuple.Horizon
	// lambda is how much of a board's target comes from the moves after the next.
	lambda = 0.4
)

// coherence sums a weight's errors with and without their signs. Their ratio is its learning rate,
// which stays high while the errors agree and falls once they are noise.
type coherence struct{ signed, absolute float32 }

// memory is what is learned: the chance of living to the horizon from a board that waits for its new tile.
type memory struct {
	checkpoint
	// coherence starts afresh in each round, or a weight could not follow the play as that improves.
	coherence [ntuple.Size]coherence
}

func newMemory() *memory { return &hugepage.Make[memory](1)[0] }

// learner is a memory with the settings of a round.
type learner struct {
	*memory
	lesson
	teacher *teacher
}

func (l *learner) locate(b bitboard.Board, into *ntuple.Places) {
	if l.isOpening {
		ntuple.LocateOpening(b, into)
		return
	}
	var stage ntuple.Stage
	if l.staged {
		stage = ntuple.StageOf(ntuple.Stretch(b))
	}
	stage.Locate(b, into)
}

// counted returns the places that a value is the sum of, and what it is added to.
func (l *learner) counted(places *ntuple.Places) ([]uint32, float32) {
	if l.isOpening {
		return places[:ntuple.OpeningPlaces], 1
	}
	return places[:], 0
}

func (l *learner) value(all *ntuple.Places) float32 {
	var a, b, c, d float32
	w := &l.weights
	places, base := l.counted(all)
	for ; len(places) >= 4; places = places[4:] {
		a += w[places[0]]
		b += w[places[1]]
		c += w[places[2]]
		d += w[places[3]]
	}
	return a + b + c + d + base
}

// copyFirstStage starts every stage from what was learned on all of them together.
func (m *memory) copyFirstStage() {
	for stage := 1; stage < int(ntuple.Stages); stage++ {
		copy(m.weights[stage*ntuple.StageSize:], m.weights[:ntuple.StageSize])
	}
}

// learn goes through a drill from its end, so that the end reaches every move in one pass.
// It is given the value that the drill ended with.
func (l *learner) learn(path []bitboard.Board, future float32) {
	if len(path) == 0 {
		return
	}
	var boards [2]ntuple.Places
	last := len(path) - 1
	l.locate(path[last], &boards[last%2])
	for i := last; i >= 0; i-- {
		at, next := &boards[i%2], &boards[(i+1)%2]
		if i > 0 {
			l.locate(path[i-1], next)
			ntuple.Prefetch(&l.coherence, next)
		}
		earned := (1 - fade) * (1 - l.strayCost*float32(strays(path[i])))
		target := earned + fade*future
		value := l.adjust(at, target)
		future = lambda*target + (1-lambda)*value
		if i > 0 {
			future *= styleShare(path[i-1], path[i])
		}
	}
}

// adjust moves a board's value toward a target, and returns the new value.
func (l *learner) adjust(all *ntuple.Places, target float32) float32 {
	// fresh makes the rate 1 for a weight that has no errors yet.
	const fresh = 1e-12
	value := l.value(all)
	places, _ := l.counted(all)
	miss := target - value
	share, size := miss*l.pace/float32(len(places)), abs(miss)
	weights, coherences := &l.weights, &l.coherence
	for _, place := range places {
		c := &coherences[place]
		change := share * (abs(c.signed) + fresh) / (c.absolute + fresh)
		weights[place] += change
		value += change
		c.signed += miss
		c.absolute += size
	}
	return value
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
