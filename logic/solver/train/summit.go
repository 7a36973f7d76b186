package main

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/solver/internal/bitboard"
	"tilewise/logic/solver/internal/ntuple"
)

// A network that never makes 32768 sees no reason to try. So the summit's starts as a copy of the race's, and
// practises on the ends of races that were won, with their chains of tiles doubled.
const (
	// forkRound is the round of the race after which it is copied.
	forkRound = 7
	// summitFirstRound is what the copy's count of rounds starts from.
	summitFirstRound = 3
	summitStarts     = 200_000
	summitMoves      = 700
	// lastMoves is about how long the race takes from its 4096 to its 16384.
	lastMoves = 2000
)

// summitDrills chooses the starts of the summit.
type summitDrills struct {
	source *rand.PCG
	random *rand.Rand
	starts []bitboard.Board
}

func (c *summitDrills) next() start {
	return start{board: c.starts[c.random.IntN(len(c.starts))].Spawn(c.source), limit: summitMoves}
}

func (*summitDrills) collect([]step) {}

func findSummitStarts(race *learner) (starts []bitboard.Board) {
	source, largest := rand.NewPCG(1, 1), ntuple.Race.Largest()
	random := rand.New(source)
	for len(starts) < summitStarts {
		g := game{start: start{board: bitboard.Board(0).Spawn(source).Spawn(source)}}
		g.look(race)
		for alive := true; alive; {
			alive = g.move(race, 0, source)
		}
		for i, s := range g.path {
			for n := 0; s.gained >= 16384 && i >= lastMoves && n < lastMoves; n++ {
				// Most are near the end, where there is most to learn.
				back := int(lastMoves * math.Pow(random.Float64(), 2.5))
				if b := g.path[i-1-back].after; top(b) == int(largest) && b.Holds(largest-1) {
					starts = append(starts, doubled(b, uint8(3+random.IntN(6))))
				}
			}
		}
	}
	return starts
}
