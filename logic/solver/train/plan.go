package main

import (
	"cmp"
	"slices"
)

// lesson is how a round is played.
type lesson struct {
	moves int
	// staged is false while all stages learn on the first one's weights.
	staged bool
	// pace is the share of an error that the weights take at most.
	pace float32
	// strayCost is the share of a move's reward that each large tile outside the snake takes away.
	strayCost float32
	// arrangedShare of the games begin at some later stretch.
	arrangedShare float64
	// wreckedShare of the drills begin from a position that has been spoilt.
	wreckedShare float64
	// mergeShare of the drills are only a chain of merges, in any formation.
	mergeShare float64
	drills     *drillCounts
}

// roundMoves is the work between checkpoints.
const roundMoves = 15_000_000

// plan has a lesson for each round. The first settle the style, the next learn the crowded stages, and the
// rest give the roomier ones their turn. A falling pace lets the weights settle.
var plan = slices.Concat(
	repeat(4, lesson{pace: 0.5, strayCost: 0.25, arrangedShare: 0.6, wreckedShare: 0.08}),
	repeat(8, lesson{pace: 0.3, strayCost: 0.15, arrangedShare: 0.3, wreckedShare: 0.1}),
	repeat(2, byStage(0.25, 0)),
	repeat(6, byStage(0.15, 0.1)),
	repeat(4, byStage(0.08, 0.1)),
	repeat(3, byStage(0.03, 0.1)),
	repeat(25, polish(0.15)),
	repeat(20, polish(0.08)),
	repeat(12, polish(0.04)),
	repeat(6, polish(0.015)),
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
		arrangedShare: 0.3, wreckedShare: 0.12, mergeShare: 0.05, drills: &evenDrills,
	}
}

func repeat(rounds int, l lesson) []lesson {
	l.moves = roundMoves
	l.drills = cmp.Or(l.drills, &crowdedDrills)
	return slices.Repeat([]lesson{l}, rounds)
}

// drillCounts say how often a stretch is played, by the large tiles that it carries. Games are lost in the
// few crowded ones, where whole games would spend little time.
type drillCounts [8]int

var (
	crowdedDrills = drillCounts{1, 1, 1, 1, 1, 5, 12, 45}
	evenDrills    = drillCounts{1, 1, 1, 1, 3, 5, 10, 12}
)
