package main

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

const (
	// wreckedMoveShare of an opening's boards are spoilt, and played on for so many moves.
	wreckedMoveShare, wreckMoves = 0.003, 100

	// A tidy board has about this value to the stages. They overrate what is lost on an untidy one, as they count
	// its strays for a long time, so only a share of that is passed on to the opening.
	tidyValue, untidyShare = 0.9, 0.3

	// A weight is rare if its errors in a round add up to less than this. Those are nearly all, and they are kept
	// in coarse steps, which takes a third off the file.
	rareErrors, rareStep = 1, 8.0 / ntuple.Safe
)

// opener plays whole openings with no search, and hands each over to the stages.
type opener struct {
	options
	learner, stages *learner
	random          *rand.Rand
	dice            *rand.PCG
	// path has the board after each move, and moved counts the moves of all paths.
	path  []bitboard.Board
	moved int
}

func (l *learner) playOpenings(random *rand.Rand, dice *rand.PCG) *progress {
	stages := &learner{memory: l.memory, lesson: lesson{staged: true}}
	o, seen := &opener{learner: l, stages: stages, random: random, dice: dice}, &progress{}
	for o.moved < l.moves {
		seen.add(0, played, o.play(bitboard.Board(0).Spawn(dice).Spawn(dice), math.MaxInt))
		for _, b := range o.someWrecks() {
			seen.add(0, wrecked, o.play(b, wreckMoves))
		}
	}
	l.roundRareWeights()
	return seen
}

func (o *opener) someWrecks() (wrecks []bitboard.Board) {
	for _, after := range o.path {
		if o.random.Float64() < wreckedMoveShare {
			wrecks = append(wrecks, wreck(after.Spawn(o.dice), o.random, o.dice))
		}
	}
	return wrecks
}

// play learns from a game that goes on for so many moves, or to the end of the opening.
func (o *opener) play(b bitboard.Board, mostMoves int) result {
	o.path = o.path[:0]
	for ; ntuple.IsOpening(b); o.moved++ {
		after, value, isLive := o.choose(o.learner, b)
		if !isLive || len(o.path) == mostMoves {
			return o.end(value, isLive)
		}
		o.path = append(o.path, after)
		b = after.Spawn(o.dice)
	}
	_, value, isLive := o.choose(o.stages, b)
	return o.end(1-untidyShare*max(0, 1-value/tidyValue), isLive)
}

func (o *opener) choose(l *learner, b bitboard.Board) (after bitboard.Board, value float32, isLive bool) {
	o.board = b
	bitboard.Table().Push(b, &o.moves)
	o.locateAll(l)
	dir, isLive := o.favourite(l)
	return o.moves[dir], l.value(&o.places[dir]), isLive
}

func (o *opener) end(value float32, isLive bool) result {
	if !isLive {
		o.learner.learn(o.path, 0)
		return died
	}
	o.learner.learn(o.path, value)
	return passed
}

func (m *memory) roundRareWeights() {
	for place := ntuple.OpeningStart; place < ntuple.Size; place++ {
		if m.coherence[place].absolute < rareErrors {
			m.weights[place] = rareStep * float32(math.Round(float64(m.weights[place]/rareStep)))
		}
	}
}
