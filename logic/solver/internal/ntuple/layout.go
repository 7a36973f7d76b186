// Package ntuple is the network that values a 4×4 board: a sum of weights, each looked up by the tiles on six cells.
package ntuple

import "tilewise/logic/solver/internal/bitboard"

// view gives each exponent a code. No tuple sees all sixteen: one view tells small tiles apart and
// the other large ones. What is learned about small tiles then holds beside any large ones, and the
// tables are a fraction of the size.
type view [16]uint8

var (
	small = view{0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8, 8, 8}
	large = view{0, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10}
	// larger is large for tiles of twice the value.
	larger = view{0, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10}
)

// shapes are the tuples, with cells counted in reading order. Changing them calls for new weights.
var shapes = [...]struct {
	view  view
	cells [6]uint8
}{
	{small, [6]uint8{0, 1, 2, 3, 4, 5}},
	{small, [6]uint8{4, 5, 6, 7, 8, 9}},
	{small, [6]uint8{0, 1, 2, 4, 5, 6}},
	{small, [6]uint8{4, 5, 6, 8, 9, 10}},
	{small, [6]uint8{2, 3, 4, 5, 6, 9}},
	{small, [6]uint8{0, 1, 2, 5, 9, 10}},
	{large, [6]uint8{0, 1, 2, 3, 4, 5}},
	{large, [6]uint8{4, 5, 6, 7, 8, 9}},
	{large, [6]uint8{0, 1, 2, 4, 5, 6}},
	{large, [6]uint8{4, 5, 6, 8, 9, 10}},
}

const (
	symmetries = 8
	// Size is the number of weights.
	Size = 6*9*9*9*9*9*9 + 4*11*11*11*11*11*11
)

// Places are the weights that a board's value is the sum of.
type Places [len(shapes) * symmetries]uint32

// tuple is a shape in all its symmetries, laid out as the assembly reads it. A place is start plus
// a number whose six digits are the codes of the tiles.
type tuple struct {
	codes [2]view
	// head has the first four cells of each symmetry, and tail the last two and then two that read as zero.
	head, tail [symmetries][4]uint8
	// digits weigh the two codes of a pair, and pairs the first two pairs.
	digits [2 * symmetries][2]uint8
	pairs  [symmetries][2]uint16
	start  [symmetries]uint32
}

const readsAsZero = 0x80

type layout [len(shapes)]tuple

var layouts = [...]layout{Race: layOut(large), Summit: layOut(larger)}

func layOut(high view) (laid layout) {
	var start uint32
	for i, shape := range shapes {
		if shape.view == large {
			shape.view = high
		}
		t, radix := &laid[i], shape.view[len(shape.view)-1]+1
		pair := uint16(radix) * uint16(radix)
		t.codes = [2]view{shape.view, shape.view}
		for s := range symmetries {
			var c [6]uint8
			for k, cell := range shape.cells {
				c[k] = mirrored(cell, s)
			}
			t.head[s], t.tail[s] = [4]uint8(c[:4]), [4]uint8{c[4], c[5], readsAsZero, readsAsZero}
			t.digits[2*s], t.digits[2*s+1] = [2]uint8{radix, 1}, [2]uint8{radix, 1}
			t.pairs[s], t.start[s] = [2]uint16{pair * pair, pair}, start
		}
		start += uint32(pair) * uint32(pair) * uint32(pair)
	}
	return laid
}

func mirrored(cell uint8, symmetry int) uint8 {
	row, col := cell/4, cell%4
	if symmetry&1 != 0 {
		row = 3 - row
	}
	if symmetry&2 != 0 {
		col = 3 - col
	}
	if symmetry&4 != 0 {
		row, col = col, row
	}
	return row*4 + col
}

// Stage is a part of the game that has a network of its own.
type Stage int

const (
	// Race is the way to 16384. A board with larger tiles is seen downgraded, as the same race over again.
	Race Stage = iota
	// Summit is the way from 16384 and 8192 to 32768, which leaves less room than any race.
	Summit
	// Stages counts them.
	Stages
)

// Largest returns the exponent of the largest tile that a stage's network knows.
func (s Stage) Largest() bitboard.Board { return 13 + bitboard.Board(s) }

// SummitWorth is the value of a board that has made 32768.
const SummitWorth = 350_000

// Locate finds the weights of a board.
func (s Stage) Locate(b bitboard.Board, into *Places) {
	if s == Race && b.Holds(Race.Largest()+1) {
		b = b.Downgrade()
	}
	layouts[s].locate(b, into)
}

func (tuples *layout) locateInGo(b bitboard.Board, into *Places) {
	var codes [16]uint32
	for i := range tuples {
		t := &tuples[i]
		if i == 0 || t.codes != tuples[i-1].codes {
			for cell := range codes {
				codes[cell] = uint32(t.codes[0][b.At(cell)])
			}
		}
		radix := uint32(t.digits[0][0])
		for s := range symmetries {
			head, tail := &t.head[s], &t.tail[s]
			place := ((codes[head[0]&15]*radix+codes[head[1]&15])*radix+codes[head[2]&15])*radix + codes[head[3]&15]
			into[i*symmetries+s] = t.start[s] + (place*radix+codes[tail[0]&15])*radix + codes[tail[1]&15]
		}
	}
}
