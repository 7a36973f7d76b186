package main

import (
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

// options are the moves from a board, with the places of their weights.
type options struct {
	board    bitboard.Board
	moves    [4]bitboard.Board
	places   [4]ntuple.Places
	taught   grid.Direction
	isTaught bool
}

func (o *options) look(l *learner, b bitboard.Board) {
	o.board = b
	bitboard.Table().Push(b, &o.moves)
	o.taught, o.isTaught = l.teacher.move(b)
}

func (o *options) locateAll(l *learner) {
	for dir, after := range o.moves {
		if after != o.board {
			l.locate(after, &o.places[dir])
			ntuple.Prefetch(&l.weights, &o.places[dir])
		}
	}
}

func (o *options) valueOf(l *learner, dir grid.Direction) float32 {
	l.locate(o.moves[dir], &o.places[dir])
	return l.value(&o.places[dir]) * styleShare(o.board, o.moves[dir])
}

// favourite returns the move with the highest value, or false if there is none.
func (o *options) favourite(l *learner) (best grid.Direction, isLive bool) {
	var highest float32
	for dir, after := range o.moves {
		if after == o.board {
			continue
		}
		if value := l.value(&o.places[dir]) * styleShare(o.board, after); !isLive || value > highest {
			best, highest, isLive = grid.Direction(dir), value, true
		}
	}
	return best, isLive
}

// drill is one stretch of a game, played by the teacher or else by the learner's own values, with no search.
type drill struct {
	options
	stretch int
	// leastMoves keeps a drill going past the end of its stretch.
	leastMoves, moved int
	// path has the board after each move.
	path []bitboard.Board
}

func (d *drill) begin(l *learner, b bitboard.Board, leastMoves int) {
	d.stretch = ntuple.Stretch(b)
	d.leastMoves, d.moved = leastMoves, 0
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

// ownShare of the moves that the teacher knows are left to the learner, or it would never find out what is
// wrong with those that it overrates.
const ownShare = 0.1

// move makes the best move. A drill that ends is learned from.
func (d *drill) move(l *learner, random *rand.Rand, dice *rand.PCG) result {
	dir, isLive := d.taught, d.isTaught
	if !d.isTaught || random.Float64() < ownShare {
		d.locateAll(l)
		dir, isLive = d.favourite(l)
	}
	after := d.moves[dir]
	switch {
	case !isLive:
		l.learn(d.path, 0)
		return died
	case ntuple.Stretch(after) > d.stretch && d.moved >= d.leastMoves:
		l.learn(d.path, d.valueOf(l, dir))
		return passed
	case d.isTaught && dir != d.taught:
		// The way so far is not to blame for this move.
		l.learn(d.path, d.valueOf(l, d.taught))
		d.path = d.path[:0]
	}
	d.path = append(d.path, after)
	d.moved++
	d.look(l, after.Spawn(dice))
	return playing
}
