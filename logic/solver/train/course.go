package main

import (
	"math/bits"
	"math/rand/v2"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

const (
	// stretches reach to 65536. The solver sees any later game as an earlier one.
	stretches = 65536 / ntuple.StretchSum
	// firstHalf is a little past the making of 32768, and goOnShare of the games go further.
	firstHalf = stretches/2 + 2
	goOnShare = 0.3

	// keptShare of the wrecks that get through are played on, to show how a bad layout goes in the long run.
	keptShare = 0.005
	// spareTries are given at a stretch that no drill has yet got through in good order.
	spareTries = 3

	// A finish begins so far short of the merge that ends a stretch, and takes at least so many moves.
	finishSum, finishMoves = 16, 56

	openingStretches = 4
	openingDrills    = 3
)

// startKind says where a drill's first position came from.
type startKind int

const (
	played startKind = iota
	wrecked
	merging
	finishing
)

// course takes one game from its start to 32768 or 65536, and lingers where it is hard.
type course struct {
	drill
	random *rand.Rand
	dice   *rand.PCG
	// start is where the drills of this stretch begin, and next where those of the next will, once known.
	start, next bitboard.Board
	drillsLeft  int
	// late is a board from just before this stretch's merge, and finishesLeft how often it is still to be played.
	late         bitboard.Board
	finishesLeft int
	lastStretch  int
	kind         startKind
}

// enter begins a stretch from a board. With no board, or past the end, it begins a new game.
func (c *course) enter(l *learner, b bitboard.Board) {
	if b == 0 || ntuple.Stretch(b) > c.lastStretch {
		b, c.lastStretch = 0, firstHalf
		if c.random.Float64() < goOnShare {
			c.lastStretch = stretches
		}
		if c.random.Float64() < l.arrangedShare {
			b = arranged(c.random.IntN(c.lastStretch), someStyle(c.random))
		}
		b = b.Spawn(c.dice).Spawn(c.dice)
	}
	c.start, c.next, c.finishesLeft = b, 0, 0
	stretch := ntuple.Stretch(b)
	c.drillsLeft = l.drills[bits.OnesCount(uint(stretch))]
	if stretch < openingStretches {
		c.drillsLeft = openingDrills
	}
	c.beginDrill(l)
}

func (c *course) beginDrill(l *learner) {
	switch {
	case c.finishesLeft > 0:
		c.kind = finishing
		c.finishesLeft--
		c.begin(l, c.late, finishMoves)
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

// disorder ranks the boards that a game may go on from. Play with no search breaks its formation far more often
// than the solver does, and would otherwise spend most of its time among ruins.
func (c *course) disorder(b bitboard.Board) int {
	if styleShare(c.start, b) < 1 {
		return strays(b) + 1
	}
	return strays(b)
}

// advance makes a move, and goes on to the next drill when one ends.
func (c *course) advance(l *learner, seen *progress) {
	ended := c.move(l, c.random, c.dice)
	if ended == playing {
		if c.kind == played && c.board.Sum() < (c.stretch+1)*ntuple.StretchSum-finishSum {
			c.late = c.board
		}
		return
	}
	seen.add(c.stretch, c.kind, ended)
	switch {
	case ended == passed && c.kind == wrecked && c.random.Float64() < keptShare:
		c.enter(l, c.board)
		return
	case ended == passed && c.kind == played:
		c.finishesLeft = l.finishesFor(c.stretch)
		if c.next == 0 || c.disorder(c.board) <= c.disorder(c.next) {
			c.next = c.board
		}
	}
	isThrough := c.next != 0 && c.disorder(c.next) <= c.disorder(c.start)
	if c.finishesLeft > 0 || c.drillsLeft > 0 || !isThrough && c.drillsLeft > -spareTries {
		c.beginDrill(l)
	} else {
		c.enter(l, c.next)
	}
}
