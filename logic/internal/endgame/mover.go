package endgame

import "tilewise/logic/grid"

// mover plays the free tiles of one formation.
type mover struct {
	rows, columns *lines
	// twos has a 2 in every free cell.
	twos freeTiles
}

func newMover(f Formation) mover {
	return mover{
		rows:    newLines(f, 1, side),
		columns: newLines(f, side, 1),
		twos:    0x1111_1111_1111_1111 >> (4 * (cells - f.freeCells())),
	}
}

// outcomes returns the pushes of some free tiles, by the directions of the table.
func (m *mover) outcomes(free freeTiles) [4]outcome {
	across := m.rows.push(m.rows.numbers(free))
	along := m.columns.push(m.columns.numbers(free))
	return [...]outcome{
		grid.Up: along.first, grid.Down: along.last,
		grid.Left: across.first, grid.Right: across.last,
	}
}

// onBoard returns the pushes of a position, by the directions of its board.
func (m *mover) onBoard(p *Position) (pushed [4]outcome) {
	inTable := m.outcomes(p.free)
	for dir, turned := range p.turned {
		pushed[dir] = inTable[turned]
	}
	return pushed
}

// empties returns a 2 for each free cell that is empty.
func (m *mover) empties(free freeTiles) freeTiles {
	free |= free >> 2
	return ^(free | free>>1) & m.twos
}

// keepsFormation reports whether a push makes the merge, or else moves free tiles and no held one.
func (after outcome) keepsFormation(before freeTiles) bool {
	return after >= merged || after < broke && freeTiles(after) != before
}

func (after outcome) free() freeTiles { return freeTiles(after % broke) }

// untidy reports whether a merge has shifted a held tile.
func (after outcome) untidy() bool { return after%merged >= broke }

// halfSum numbers the layer that some free tiles are in.
func (free freeTiles) halfSum() (sum int) {
	for ; free != 0; free >>= 4 {
		sum += 1 << (free & 0xf) / 2
	}
	return sum
}

// sums counts the layers that a formation can have.
func (f Formation) sums() int { return f.freeCells()<<f.target/2 + 1 }
