package main

import (
	"math/rand/v2"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

// options are the moves from a board, with the places of their weights.
type options struct {
	board  bitboard.Board
	moves  [4]bitboard.Board
	places [4]ntuple.Places
}

// look finds the weights of each move.
func (o *options) look(l *learner, b bitboard.Board) {
	o.board = b
	bitboard.Table().Push(b, &o.moves)
	for dir, after := range o.moves {
		if after != b {
			l.locate(after, &o.places[dir])
		}
	}
}

// best returns the board after the best move, and its value. Both are 0 if there is no move.
func (o *options) best(l *learner) (best bitboard.Board, bestValue float32) {
	if dir, taught := taughtMove(o.board); taught {
		return o.moves[dir], l.value(&o.places[dir])
	}
	for dir, after := range o.moves {
		if after == o.board {
			continue
		}
		if value := l.value(&o.places[dir]); best == 0 || value > bestValue {
			best, bestValue = after, value
		}
	}
	return best, bestValue
}

// drill is one stretch of a game, played by the learner's own values with no search.
type drill struct {
	options
	stretch int
	// leastMoves keeps a drill going past the end of its stretch.
	leastMoves int
	// path has the board after each move.
	path []bitboard.Board
}

func (d *drill) begin(l *learner, b bitboard.Board, leastMoves int) {
	d.stretch = ntuple.Stretch(b)
	d.leastMoves = leastMoves
	d.path = d.path[:0]
	d.look(l, b)
}

// result is how a drill stands.
type result int

const (
	playing result = iota
	died
	passed
)

// move makes the best move. A drill that ends is learned from.
func (d *drill) move(l *learner, dice *rand.PCG) result {
	after, value := d.best(l)
	switch {
	case after == 0:
		l.learn(d.path, 0)
		return died
	case ntuple.Stretch(after) > d.stretch && len(d.path) >= d.leastMoves:
		l.learn(d.path, value)
		return passed
	}
	d.path = append(d.path, after)
	d.look(l, after.Spawn(dice))
	return playing
}
