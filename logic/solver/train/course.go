package main

import (
	"math/bits"
	"math/rand/v2"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

const (
	// stretches reach a little past the making of 32768. The solver sees any later game as an earlier one.
	stretches = 32768/ntuple.StretchSum + 2

	// keptShare of the wrecks that get through are played on, to show how a bad layout goes in the long run.
	keptShare = 0.005
	// spareTries are given at a stretch that no drill has yet got through.
	spareTries = 3

	openingStretches = 4
	openingDrills    = 3
)

// startKind says where a drill's first position came from.
type startKind int

const (
	played startKind = iota
	wrecked
	merging
)

// course takes one game from its start to 32768, and lingers where it is hard.
type course struct {
	drill
	random *rand.Rand
	dice   *rand.PCG
	// start is where the drills of this stretch begin, and next where those of the next will, once known.
	start, next bitboard.Board
	drillsLeft  int
	kind        startKind
}

// enter begins a stretch from a board. With no board, or past the end, it begins a new game.
func (c *course) enter(l *learner, b bitboard.Board) {
	if b == 0 || ntuple.Stretch(b) >= stretches {
		b = 0
		if c.random.Float64() < l.arrangedShare {
			b = arranged(c.random.IntN(stretches))
		}
		b = b.Spawn(c.dice).Spawn(c.dice)
	}
	c.start, c.next = b, 0
	stretch := ntuple.Stretch(b)
	c.drillsLeft = l.drills[bits.OnesCount(uint(stretch))]
	if stretch < openingStretches {
		c.drillsLeft = openingDrills
	}
	c.beginDrill(l)
}

func (c *course) beginDrill(l *learner) {
	switch {
	case l.mergeShare > 0 && c.random.Float64() < l.mergeShare:
		c.kind = merging
		c.begin(l, aboutToMerge(c.random), mergeMoves)
	case c.random.Float64() < l.wreckedShare:
		c.kind = wrecked
		c.begin(l, wreck(c.start, c.random, c.dice), 0)
	default:
		c.kind = played
		c.drillsLeft--
		c.begin(l, c.start, 0)
	}
}

// advance makes a move, and goes on to the next drill when one ends.
func (c *course) advance(l *learner, seen *progress) {
	ended := c.move(l, c.dice)
	if ended == playing {
		return
	}
	seen.add(c.stretch, c.kind, ended)
	switch {
	case ended == passed && c.kind == wrecked && c.random.Float64() < keptShare:
		c.enter(l, c.board)
		return
	case ended == passed && c.kind == played:
		c.next = c.board
	}
	if c.drillsLeft > 0 || c.next == 0 && c.drillsLeft > -spareTries {
		c.beginDrill(l)
	} else {
		c.enter(l, c.next)
	}
}
