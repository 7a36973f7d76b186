package main

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"tilewise/logic/solver/internal/bitboard"
	"tilewise/logic/solver/internal/ntuple"
)

// Games are lost in the few hundred moves before a large merge, when the board is full of large tiles.
// Whole games would spend little time there, so most games are short drills from such positions.
const (
	drillShare   = 0.88
	drillMoves   = 900
	mostDrills   = 20_000
	fewestDrills = 200
	// earlyShare thins out the stretches before the last and hardest one.
	earlyShare = 0.2
	// upgradeShare of the drills before 8192 have their largest tiles doubled, to show the network what lies beyond its reach.
	upgradeShare = 0.15
)

// start is where a game begins, and how long it may run.
type start struct {
	board bitboard.Board
	limit int
	fresh bool
}

// curriculum chooses the starts, and may take new ones from the games that are played.
type curriculum interface {
	next() start
	collect(path []step)
}

// raceDrills chooses the starts of the race.
type raceDrills struct {
	source *rand.PCG
	random *rand.Rand
	drills []bitboard.Board
}

func top(b bitboard.Board) int { return bits.Len16(b.Present()) - 1 }

func (c *raceDrills) next() start {
	if len(c.drills) < fewestDrills || c.random.Float64() >= drillShare {
		return start{bitboard.Board(0).Spawn(c.source).Spawn(c.source), math.MaxInt, true}
	}
	b := c.drills[c.random.IntN(len(c.drills))]
	if top(b) < int(ntuple.Race.Largest()) && c.random.Float64() < upgradeShare {
		b = doubled(b, uint8(top(b)-c.random.IntN(3)))
	}
	return start{board: b.Spawn(c.source), limit: drillMoves}
}

// doubled doubles every tile from an exponent up.
func doubled(b bitboard.Board, least uint8) bitboard.Board {
	for cell := range 16 {
		if b.At(cell) >= least {
			b += 1 << (4 * cell)
		}
	}
	return b
}

// collect keeps a game's positions that lead up to a hard stretch, unless the end was near.
func (c *raceDrills) collect(path []step) {
	for i := 100; i < len(path)-100; i += 150 {
		b, sum := path[i].after, 0
		for cell := range 16 {
			sum += 1 << b.At(cell) &^ 1
		}
		switch {
		case sum < 4096 || top(b) > int(ntuple.Race.Largest()) || sum%4096 < 2560 || sum%4096 >= 3584:
		case sum < 12288 && c.random.Float64() >= earlyShare:
		case len(c.drills) < mostDrills:
			c.drills = append(c.drills, b)
		default:
			c.drills[c.random.IntN(mostDrills)] = b
		}
	}
}
