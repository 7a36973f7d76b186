package main

import (
	"math/rand/v2"

	"tilewise/logic/solver/internal/bitboard"
	"tilewise/logic/solver/internal/ntuple"
)

// game is played by the learner's own values, with no search.
type game struct {
	start
	path   []step
	moves  bitboard.Moves
	boards [4]ntuple.Places
}

// look finds the weights of each move, which arrive while another game takes its turn.
func (g *game) look(l *learner) {
	bitboard.Table().Push(g.board, &g.moves)
	for dir, after := range g.moves.After {
		if after != g.board {
			l.locate(after, &g.boards[dir])
		}
	}
}

// move makes the best move, and reports whether the game goes on.
func (g *game) move(l *learner, guidance float32, random *rand.PCG) bool {
	best, bestValue := -1, float32(0)
	for dir, after := range g.moves.After {
		if after == g.board {
			continue
		}
		value := l.value(&g.boards[dir]) + float32(g.moves.Gained[dir])
		if l.crowns(after) {
			value = 2 * ntuple.SummitWorth
		}
		if guidance > 0 {
			value += guidance * cornered(after)
		}
		if best < 0 || value > bestValue {
			best, bestValue = dir, value
		}
	}
	if best < 0 {
		return false
	}
	after := g.moves.After[best]
	if g.path = append(g.path, step{after, float32(g.moves.Gained[best])}); l.crowns(after) {
		return false
	}
	if after.Holds(l.stage.Largest() + 1) {
		after = after.Downgrade()
	}
	g.board = after.Spawn(random)
	g.look(l)
	return true
}

// cornered favours large tiles along the top. Left to itself, a young network often settles on a style that never reaches 16384.
func cornered(b bitboard.Board) (worth float32) {
	for cell, weight := range [...]float32{1, 0.8, 0.64, 0.5, 0.4, 0.3, 0.22, 0.16, 0.1, 0.07, 0.05, 0.03} {
		worth += weight * float32(int(1)<<b.At(cell))
	}
	return worth
}
