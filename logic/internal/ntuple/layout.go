// Package ntuple is the network that values a 4×4 board: a sum of weights, each looked up by the tiles on
// a few cells.
package ntuple

import "tilewise/logic/grid"

// view gives each exponent a code. No tuple of six cells sees all sixteen: one view tells small tiles
// apart and another large ones. What is learned about small tiles then holds beside any large ones, and
// the tables are a fraction of the size.
type view [16]uint8

var (
	small = view{0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8, 8, 8}
	large = view{0, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	whole = view{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
)

// shapes are the tuples, with cells counted in reading order. Changing them calls for new weights.
var shapes = [...]struct {
	view  view
	cells []uint8
}{
	{small, []uint8{0, 1, 2, 3, 4, 5}},
	{small, []uint8{4, 5, 6, 7, 8, 9}},
	{small, []uint8{0, 1, 2, 4, 5, 6}},
	{small, []uint8{4, 5, 6, 8, 9, 10}},
	{small, []uint8{2, 3, 4, 5, 6, 9}},
	{small, []uint8{0, 1, 2, 5, 9, 10}},
	// Training meets nearly all that these can hold, so they carry a board whose larger tuples are new.
	{whole, []uint8{0, 1, 2, 3}},
	{whole, []uint8{4, 5, 6, 7}},
	{whole, []uint8{0, 1, 4, 5}},
	{whole, []uint8{1, 2, 5, 6}},
	{large, []uint8{0, 1, 2, 3, 4, 5}},
	{large, []uint8{4, 5, 6, 7, 8, 9}},
	{large, []uint8{0, 1, 2, 4, 5, 6}},
	{large, []uint8{4, 5, 6, 8, 9, 10}},
}

const (
	symmetries = int(grid.Symmetries)
	// stagedShapes is how many shapes, from the first, have weights for each stage.
	stagedShapes = 10

	// StageSize is the number of weights that one stage has to itself. The stages' come first, in their order.
	StageSize  = 6*9*9*9*9*9*9 + 4*16*16*16*16
	sharedSize = 4 * 11 * 11 * 11 * 11 * 11 * 11
	// OpeningStart is where the opening's weights follow the shared ones.
	OpeningStart = int(Stages)*StageSize + sharedSize
	// Size is the number of all weights.
	Size = OpeningStart + StageSize
)

// Places are the weights that a board's value is the sum of.
type Places [len(shapes) * symmetries]uint32

// tuple is a shape in all its symmetries, laid out as the assembly reads it. A place is start plus
// a number whose six digits are the codes of the tiles.
type tuple struct {
	codes [2]view
	// head has the first four digits' cells in each symmetry, and tail the last two and then two that read as zero.
	head, tail [symmetries][4]uint8
	// digits weigh the two codes of a pair, and pairs the first two pairs.
	digits [2 * symmetries][2]uint8
	pairs  [symmetries][2]uint16
	start  [symmetries]uint32
}

// readsAsZero stands for a cell. The assembly goes by its top bit.
const readsAsZero = 0x80

type layout [len(shapes)]tuple

var layouts = func() (all [Stages]layout) {
	for stage := range Stages {
		all[stage] = layOut(int(stage) * StageSize)
	}
	return all
}()

// layOut takes the place of the first weight that is not shared.
func layOut(first int) (laid layout) {
	start := uint32(first)
	for i, shape := range shapes {
		if i == stagedShapes {
			start = uint32(Stages) * StageSize
		}
		t := &laid[i]
		radix := shape.view[len(shape.view)-1] + 1
		pair := uint16(radix) * uint16(radix)
		t.codes = [2]view{shape.view, shape.view}
		for s := range symmetries {
			c := [6]uint8{readsAsZero, readsAsZero}
			for k, cell := range shape.cells {
				c[len(c)-len(shape.cells)+k] = uint8(grid.Symmetry(s).Index(int(cell), 4))
			}
			t.head[s], t.tail[s] = [4]uint8(c[:4]), [4]uint8{c[4], c[5], readsAsZero, readsAsZero}
			t.digits[2*s], t.digits[2*s+1] = [2]uint8{radix, 1}, [2]uint8{radix, 1}
			t.pairs[s], t.start[s] = [2]uint16{pair * pair, pair}, start
		}
		size := uint32(1)
		for range shape.cells {
			size *= uint32(radix)
		}
		start += size
	}
	return laid
}
