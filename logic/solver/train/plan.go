package main

import (
	"cmp"
	"math/bits"
	"slices"
)

// lesson is how a round is played.
type lesson struct {
	moves int
	// staged is false while all stages learn on the first one's weights.
	staged bool
	// isOpening is true if only the opening's weights learn.
	isOpening bool
	// pace is the share of an error that the weights take at most.
	pace float32
	// strayCost is the share of a move's reward that each large tile out of place takes away.
	strayCost float32
	// arrangedShare of the games begin at some later stretch.
	arrangedShare float64
	// wreckedShare of the drills begin from a position that has been spoilt.
	wreckedShare float64
	// mergeShare of the drills are only a chain of merges, in any formation.
	mergeShare float64
	drills     *drillCounts
	// finishes follow each drill that ends in a long chain of merges.
	finishes int
}

// finishesFor says how often the end of a stretch is played again. The tables play most of a crowded one, and
// leave the network only its chain of merges, which is where a block breaks.
func (l *lesson) finishesFor(stretch int) int {
	const fewestWalls, shortestChain = 4, 2
	if bits.OnesCount(uint(stretch)) < fewestWalls || bits.TrailingZeros(^uint(stretch)) < shortestChain {
		return 0
	}
	return l.finishes
}

// roundMoves is the work between checkpoints.
const roundMoves = 15_000_000

// plan has a lesson for each round. The first settle the style, the next learn the crowded stages, and then
// the roomier ones have their turn. The opening comes last, as it leads to them. A falling pace lets the weights settle.
var plan = slices.Concat(
	repeat(4, lesson{pace: 0.5, strayCost: 0.25, arrangedShare: 0.6, wreckedShare: 0.08}),
	repeat(8, lesson{pace: 0.3, strayCost: 0.15, arrangedShare: 0.3, wreckedShare: 0.1}),
	repeat(2, byStage(0.25, 0)),
	repeat(6, byStage(0.15, 0.1)),
	repeat(4, byStage(0.08, 0.1)),
	repeat(3, byStage(0.03, 0.1)),
	repeat(53, polish(0.15)),
	repeat(14, polish(0.08)),
	repeat(10, polish(0.035)),
	repeat(6, polish(0.012)),
	repeat(5, opening(0.5)),
	repeat(4, opening(0.25)),
	repeat(3, opening(0.1)),
	repeat(2, opening(0.02)),
)

func byStage(pace float32, mergeShare float64) lesson {
	return lesson{
		staged: true, pace: pace, strayCost: 0.08,
		arrangedShare: 0.2, wreckedShare: 0.15, mergeShare: mergeShare,
	}
}

func polish(pace float32) lesson {
	return lesson{
		staged: true, pace: pace, strayCost: 0.15,
		arrangedShare: 0.3, wreckedShare: 0.12, mergeShare: 0.05, drills: &evenDrills, finishes: 5,
	}
}

func opening(pace float32) lesson { return lesson{isOpening: true, pace: pace, strayCost: 0.02} }

func repeat(rounds int, l lesson) []lesson {
	l.moves = roundMoves
	l.drills = cmp.Or(l.drills, &crowdedDrills)
	return slices.Repeat([]lesson{l}, rounds)
}

// drillCounts say how often a stretch is played, by the large tiles that it carries. Games are lost in the
// few crowded ones, where whole games would spend little time.
type drillCounts [9]int

var (
	crowdedDrills = drillCounts{1, 1, 1, 1, 2, 4, 5, 10, 4}
	evenDrills    = drillCounts{1, 1, 1, 2, 3, 3, 3, 3, 1}
)
