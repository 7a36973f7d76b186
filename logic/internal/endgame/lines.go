package endgame

import (
	"math/bits"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
)

// outcome is the free tiles after a push, with counts above them of the lines that broke the formation
// and of those that made the merge. The outcomes of a board's lines add up to that of the board.
type outcome uint64

const (
	broke  outcome = 1 << 48
	merged outcome = 1 << 56
)

// pushes are the outcomes toward a line's first cell and toward its last.
type pushes struct{ first, last outcome }

// lineNumbers holds, in 16 bits for each of four lines, a number with a digit for each of its free tiles.
type lineNumbers uint64

// lines are a formation's four rows or its four columns, with every push worked out ahead.
type lines struct {
	// shares gives the part that each byte of the free tiles has in the lines' numbers.
	shares [widest / 2][256]lineNumbers
	pushes [side][]pushes
	// places says, for each free cell, which line it is in and what its digit is worth.
	places [widest]struct{ line, unit uint16 }
}

// newLines takes the steps between the cells of a line and between the lines.
func newLines(f Formation, cellStep, lineStep int) *lines {
	l := &lines{}
	radix := int(f.target) + 1
	for line := range side {
		var lineCells [side]int
		count := 1
		for i := range lineCells {
			cell := line*lineStep + i*cellStep
			lineCells[i] = cell
			if !f.holds(cell) {
				l.addPlace(f.freeIndex(cell), line, count)
				count *= radix
			}
		}
		l.pushes[line] = make([]pushes, count)
		for number := range count {
			l.pushes[line][number] = f.push(lineCells, number)
		}
	}
	return l
}

func (l *lines) addPlace(free, line, unit int) {
	l.places[free].line = uint16(line)
	l.places[free].unit = uint16(unit)
	for pair := range l.shares[free/2] {
		exponent := bitboard.Board(pair).At(free % 2)
		l.shares[free/2][pair] += lineNumbers(exponent) * lineNumbers(unit) << (16 * line)
	}
}

func (l *lines) numbers(free freeTiles) lineNumbers {
	return l.shares[0][uint8(free)] + l.shares[1][uint8(free>>8)] + l.shares[2][uint8(free>>16)] +
		l.shares[3][uint8(free>>24)] + l.shares[4][uint8(free>>32)] + l.shares[5][uint8(free>>40)]
}

// push returns the outcomes of pushing all four lines.
func (l *lines) push(numbers lineNumbers) pushes {
	a, b := &l.pushes[0][uint16(numbers)], &l.pushes[1][uint16(numbers>>16)]
	c, d := &l.pushes[2][uint16(numbers>>32)], &l.pushes[3][numbers>>48]
	return pushes{a.first + b.first + c.first + d.first, a.last + b.last + c.last + d.last}
}

// mapped returns the lines with each outcome in another form, which must add up as the first does.
func (l *lines) mapped(form func(outcome) outcome) *lines {
	other := *l
	for line, all := range l.pushes {
		other.pushes[line] = make([]pushes, len(all))
		for i, one := range all {
			other.pushes[line][i] = pushes{form(one.first), form(one.last)}
		}
	}
	return &other
}

// pushWith is push with a tile added to a free cell. Only that cell's line can differ from before.
func (l *lines) pushWith(before pushes, numbers lineNumbers, free int, tile uint16) pushes {
	place := l.places[free]
	number := uint16(numbers >> (16 * (place.line % side)))
	line := l.pushes[place.line%side]
	without, with := line[number], line[number+tile*place.unit]
	return pushes{before.first - without.first + with.first, before.last - without.last + with.last}
}

// freeIndex counts the free cells before a cell.
func (f Formation) freeIndex(cell int) int { return bits.OnesCount16(^f.held & (1<<cell - 1)) }

// push works out both pushes of the line that has a number.
func (f Formation) push(lineCells [side]int, number int) pushes {
	radix := int(f.target) + 1
	var row bitboard.Board
	for i, cell := range lineCells {
		tile := bitboard.MaxExponent // A wall never merges.
		switch {
		case !f.holds(cell):
			tile = number % radix
			number /= radix
		case cell == int(f.targetCell):
			tile = int(f.target)
		}
		row |= bitboard.Board(tile) << (4 * i)
	}
	var moves [4]bitboard.Board
	bitboard.Table().Push(row, &moves)
	return pushes{
		first: f.judge(lineCells, row, moves[grid.Left]),
		last:  f.judge(lineCells, row, moves[grid.Right]),
	}
}

// judge also counts a merge as a break, unless it lands on the target's cell and shifts no other held tile.
func (f Formation) judge(lineCells [side]int, before, after bitboard.Board) (result outcome) {
	if after.Holds(bitboard.Board(f.target) + 1) {
		result = merged
		at := slices.Index(lineCells[:], int(f.targetCell))
		if at < 0 || after.At(at) != f.target+1 {
			return merged + broke
		}
		before = before.With(at, f.target+1)
	}
	for i, cell := range lineCells {
		if !f.holds(cell) {
			result += outcome(after.At(i)) << (4 * f.freeIndex(cell))
		} else if after.At(i) != before.At(i) {
			return result&merged + broke
		}
	}
	return result
}
