package habit

import (
	"math"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Eye sees which moves of a position keep which habits. It is for one goroutine.
type Eye[B comparable] struct {
	// Corner is the player's own. While the largest tile lies in another, that one takes its place.
	Corner Corner
	Odds   twenty48.Odds

	// Board is the position that was last looked at, and After is that board after each direction.
	Board B
	After [4]B
	Legal Moves

	rules rules[B]
	size  int
	// The rest is room to work in, which would otherwise be allocated at each move.
	before, after wideboard.Board
	next          [4]B
	spawns        []B
}

// NewEye returns one for a size, and for the standard odds.
func NewEye(size int) *Eye[wideboard.Board] {
	rules := &wideRules{wideboard.Rules{Size: size}}
	return &Eye[wideboard.Board]{Odds: twenty48.StandardOdds, rules: rules, size: size}
}

// NewQuickEye is NewEye for 4×4, several times as fast.
func NewQuickEye() *Eye[bitboard.Board] {
	return &Eye[bitboard.Board]{Odds: twenty48.StandardOdds, rules: sharedSmallRules(), size: 4}
}

// Look takes up a position.
func (e *Eye[B]) Look(board B) {
	e.Board, e.Legal = board, 0
	e.rules.Push(board, &e.After)
	for dir := range e.After {
		if e.After[dir] != board {
			e.Legal |= 1 << dir
		}
	}
}

// Keeps returns the legal moves that keep some habits. There is always one, unless the game is over.
func (e *Eye[B]) Keeps(habits Set) Moves {
	kept := e.Legal
	for h := range habits.Each {
		if kept.Count() <= 1 {
			break
		}
		marks := e.Marks(h, kept)
		kept = marks.Best(kept)
	}
	return kept
}

// Pairs returns the merges that any board of the eye's size has lined up.
func (e *Eye[B]) Pairs(b B) Pairs {
	across, down := e.rules.pairs(b)
	return across.or(down)
}

// Merged returns the merges that a direction makes.
func (e *Eye[B]) Merged(dir grid.Direction) Pairs {
	across, down := e.rules.pairs(e.Board)
	if dir == grid.Left || dir == grid.Right {
		return across
	}
	return down
}

// Home returns the corner that holds the largest tile of the position. If none does, it is the player's own.
func (e *Eye[B]) Home() (corner Corner, isHeld bool) {
	e.rules.unpack(e.Board, &e.before)
	return e.homeOf(&e.before)
}

func (e *Eye[B]) homeOf(b *wideboard.Board) (corner Corner, isHeld bool) {
	// The order turns with the player's corner, so that a mirrored position has the mirrored answer.
	corner = e.Corner
	for turn := range Corners {
		if other := e.Corner ^ turn; e.tileIn(b, other) > e.tileIn(b, corner) {
			corner = other
		}
	}
	if b.Reaches(e.tileIn(b, corner) + 1) {
		return e.Corner, false
	}
	return corner, true
}

func (e *Eye[B]) tileIn(b *wideboard.Board, corner Corner) uint8 { return b.At(corner.place(e.size)) }

// Marks say how well each direction keeps a habit. Only their order counts.
type Marks [4]int64

// Best returns those of some moves that have the highest mark.
func (m *Marks) Best(among Moves) (best Moves) {
	var highest int64 = math.MinInt64
	for dir := range among.Each {
		if m[dir] > highest {
			highest, best = m[dir], 0
		}
		if m[dir] == highest {
			best = best.With(dir)
		}
	}
	return best
}
