package main

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// entry is a table's board that has moved, with its chance of the merge.
type entry struct {
	After  bitboard.Board
	Chance float32
}

// visitor draws entries from a whole table, along the ways that fallible players go.
type visitor struct {
	table   *endgame.Whole
	start   wideboard.Board
	random  *rand.Rand
	others  *others
	entries []entry
}

func drawEntries(f endgame.Formation, count int) []entry {
	random := rand.New(rand.NewPCG(uint64(f.Target()), 2048))
	v := &visitor{table: endgame.NewWhole(f), start: heldTiles(f), random: random}
	v.others = newOthers(4, random)
	v.others.areUnaided = true // The solver can then be trained anew without this.
	for len(v.entries) < count {
		v.playGame()
	}
	return v.entries[:count]
}

// heldTiles returns a board with nothing but a formation's held tiles, as a chain up from its target.
func heldTiles(f endgame.Formation) (b wideboard.Board) {
	const side = 4
	exponent := uint8(f.Target())
	for _, cell := range [...]int{6, 7, 5, 4, 3, 2, 1, 0} {
		if f.Held().At(cell) != 0 {
			b.Set(cell/side, cell%side, exponent)
			exponent++
		}
	}
	return b
}

// playGame plays well enough to come to the end of a table, and strays from there again and again.
func (v *visitor) playGame() {
	const mostStartTiles, strayShare, leastSlack, mostSlack = 8, 0.15, 1e-4, 0.03
	b := v.start
	for range 2 + v.random.IntN(mostStartTiles-1) {
		b.Spawn(4, twenty48.StandardOdds, v.random)
	}
	slack := v.others.between(leastSlack, mostSlack)
	for isLive := true; isLive; b, isLive = v.step(b, slack) {
		if v.random.Float64() < strayShare {
			v.stray(b)
		}
	}
}

// stray goes on for a while as a careless reader of the table does, or as one who has never seen it.
func (v *visitor) stray(b wideboard.Board) {
	const othersShare, mostMoves, leastSlack, mostSlack = 0.6, 30, 0.01, 1
	if v.random.Float64() < othersShare {
		for _, t := range v.others.play(b, twenty48.StandardOdds) {
			if _, isLive := v.step(t.Before, 0); !isLive {
				return
			}
		}
		return
	}
	slack := v.others.between(leastSlack, mostSlack)
	for moves, isLive := v.random.IntN(mostMoves), true; isLive && moves > 0; moves-- {
		b, isLive = v.step(b, slack)
	}
}

// step takes the entries of a position. It goes on by the move that looks best to a reader who misjudges each by
// about some share of the best chance, and fails once the game has left the table.
func (v *visitor) step(b wideboard.Board, slack float64) (wideboard.Board, bool) {
	board := b.Grid(4)
	chances, found := v.table.Chances(&board)
	if !found || chances.Best() == 0 {
		return b, false
	}
	v.take(&board, &chances)
	var chosen grid.Direction
	highest := math.Inf(-1)
	for dir, isKnown := range chances.Known {
		seen := float64(chances.Of[dir])/float64(chances.Best()) + slack*v.random.NormFloat64()
		if isKnown && seen > highest {
			chosen, highest = grid.Direction(dir), seen
		}
	}
	b = v.others.rules.After(b)[chosen]
	b.Spawn(4, twenty48.StandardOdds, v.random)
	return b, true
}

func (v *visitor) take(board *grid.Board, chances *endgame.Chances) {
	p, _, _ := endgame.FindWide(board)
	var options [4]bitboard.Board
	bitboard.Table().Push(p.Board(), &options)
	for dir, isKnown := range chances.Known {
		after := options[p.Turned(grid.Direction(dir))]
		if isKnown && !after.Holds(bitboard.Board(p.Target()+1)) {
			v.entries = append(v.entries, entry{after, float32(chances.Of[dir]) / float32(endgame.Sure)})
		}
	}
}
