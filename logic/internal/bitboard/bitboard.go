// Package bitboard plays 4×4 on one machine word.
package bitboard

import (
	"math/bits"
	"math/rand/v2"
	"sync"

	"tilewise/logic/grid"
	"tilewise/logic/internal/search"
)

// Board holds an exponent in each four bits, the top left cell lowest.
type Board uint64

// MaxExponent is the most that a cell holds. Two such tiles do not merge.
const MaxExponent = 15

const lowBits Board = 0x1111_1111_1111_1111

// At returns the exponent in a cell, counted in reading order.
func (b Board) At(cell int) uint8 { return uint8(b >> (4 * cell) & 0xf) }

// With returns the board with an exponent in a cell.
func (b Board) With(cell int, exponent uint8) Board {
	return b&^(0xf<<(4*cell)) | Board(exponent)<<(4*cell)
}

// pairSums holds the sum of the two tiles in each byte.
var pairSums = func() (sums [256]uint32) {
	for pair := range sums {
		sums[pair] = 1<<(pair&0xf)&^1 + 1<<(pair>>4)&^1
	}
	return sums
}()

// Sum adds up the tiles.
func (b Board) Sum() int {
	s := &pairSums
	low := s[uint8(b)] + s[uint8(b>>8)] + s[uint8(b>>16)] + s[uint8(b>>24)]
	high := s[uint8(b>>32)] + s[uint8(b>>40)] + s[uint8(b>>48)] + s[uint8(b>>56)]
	return int(low + high)
}

// Points is the score of a game that made all of a board's tiles from 2s. A move adds to it what it scores.
func Points(b Board) (points int64) {
	for ; b != 0; b >>= 4 {
		points += max(0, int64(b&0xf)-1) << (b & 0xf)
	}
	return points
}

// Empties returns a board with a 2 in each cell that is empty on b.
func (b Board) Empties() Board {
	b |= b >> 2
	return ^(b | b>>1) & lowBits
}

// Count returns how many cells a result of Empties holds.
func (b Board) Count() int { return bits.OnesCount64(uint64(b)) }

// Spawn adds a tile at the standard odds. The board must have room. It takes a single draw and no division,
// as training calls it over a billion times.
func (b Board) Spawn(random *rand.PCG) Board { return b.SpawnWith(1<<32/10, random) }

// SpawnWith is Spawn for a tile that is a 4 so many times in 2³².
func (b Board) SpawnWith(fours uint64, random *rand.PCG) Board {
	draw, empties := random.Uint64(), b.Empties()
	for range (draw >> 32) * uint64(empties.Count()) >> 32 {
		empties &= empties - 1
	}
	tile := empties & -empties
	if uint64(uint32(draw)) < fours {
		tile <<= 1
	}
	return b | tile
}

// Transpose swaps the rows and the columns.
func (b Board) Transpose() Board {
	swapped := (b ^ b>>12) & 0x0000_f0f0_0000_f0f0
	b ^= swapped | swapped<<12
	swapped = (b ^ b>>24) & 0x0000_0000_ff00_ff00
	return b ^ (swapped | swapped<<24)
}

// pushed is a row after a push each way.
type pushed struct{ left, right uint16 }

// Rows holds the result of pushing every possible row. It implements search.Rules.
type Rows [1 << 16]pushed

// Table returns the rows, which are worked out on first use.
var Table = sync.OnceValue(func() *Rows {
	rows := new(Rows)
	for row := range rows {
		left := pushLeft(uint16(row))
		rows[row].left = left
		rows[mirror(uint16(row))].right = mirror(left)
	}
	return rows
})

func mirror(row uint16) uint16 { return row<<12 | row<<4&0xf00 | row>>4&0xf0 | row>>12 }

func pushLeft(row uint16) (result uint16) {
	var shift, unmerged uint16
	for ; row != 0; row >>= 4 {
		switch tile := row & 0xf; {
		case tile == 0:
		case tile == unmerged && tile < MaxExponent:
			result += 1 << (shift - 4)
			unmerged = 0
		default:
			result |= tile << shift
			shift, unmerged = shift+4, tile
		}
	}
	return result
}

// Push fills in the board after each direction. A blocked one leaves it as it was.
func (t *Rows) Push(b Board, into *[4]Board) {
	into[grid.Left], into[grid.Right] = t.both(b)
	up, down := t.both(b.Transpose())
	into[grid.Up], into[grid.Down] = up.Transpose(), down.Transpose()
}

func (t *Rows) both(b Board) (left, right Board) {
	r0, r1, r2, r3 := &t[uint16(b)], &t[uint16(b>>16)], &t[uint16(b>>32)], &t[uint16(b>>48)]
	return Board(r0.left) | Board(r1.left)<<16 | Board(r2.left)<<32 | Board(r3.left)<<48,
		Board(r0.right) | Board(r1.right)<<16 | Board(r2.right)<<32 | Board(r3.right)<<48
}

// Spawns appends the board with a 2 and then with a 4, for each empty cell.
func (*Rows) Spawns(b Board, into []Board) []Board {
	for empties := b.Empties(); empties != 0; empties &= empties - 1 {
		two := empties & -empties
		into = append(into, b|two, b|two<<1)
	}
	return into
}

// Hash is for a cache.
func (*Rows) Hash(b Board) uint64 { return search.Mix(uint64(b)) }

// Present returns a set with bit n for each exponent n on the board.
func (b Board) Present() (set uint16) {
	for cell := range 16 {
		set |= 1 << b.At(cell)
	}
	return set
}

// Holds reports whether some cell has this exponent.
func (b Board) Holds(exponent Board) bool { return (b ^ exponent*lowBits).Empties() != 0 }
