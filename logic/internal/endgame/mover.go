package endgame

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
)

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

// chancesBy rates each direction of a position's board that keeps the formation.
func (m *mover) chancesBy(p *Position, rate func(outcome) (Chance, bool)) (c Chances) {
	inTable := m.outcomes(p.free)
	for dir, turned := range p.turned {
		if after := inTable[turned]; after.keepsFormation(p.free) {
			c.Of[dir], c.Known[dir] = rate(after)
		}
	}
	return c
}

// empties returns a 2 for each free cell that is empty.
func (m *mover) empties(free freeTiles) freeTiles {
	return freeTiles(bitboard.Board(free).Empties()) & m.twos
}

// keepsFormation reports whether a push makes the merge, or else moves free tiles and no held one.
func (after outcome) keepsFormation(before freeTiles) bool {
	return after >= merged || after < broke && freeTiles(after) != before
}

func (after outcome) free() freeTiles { return freeTiles(after % broke) }

// untidy reports whether a merge has shifted a held tile.
func (after outcome) untidy() bool { return after%merged >= broke }

// halfSum numbers the layer that some free tiles are in.
func (free freeTiles) halfSum() int { return bitboard.Board(free).Sum() / 2 }

// sums counts the layers that a formation can have.
func (f Formation) sums() int { return f.freeCells()<<f.target/2 + 1 }

// at returns the exponent in one of the free cells.
func (free freeTiles) at(cell int) uint8 { return bitboard.Board(free).At(cell) }
