package endgame

// mostInHalf is the most cells of a half.
const mostInHalf = widest / 2

// half lists every way to fill some of a formation's free cells. Two halves number a whole table's positions
// with no gaps, and so with no keys.
type half struct {
	// first is the first of its free cells, and largest has the largest exponent for each.
	first   int
	largest []uint8
	// unit is what a 2 in the first cell adds to a number.
	unit outcome
	// bySum has the fillings of each half sum, in the order of their ranks.
	bySum [][]filling
	// places go by a filling's number, over the unit.
	places []place
}

// place is a filling's half sum, and its rank among those of that sum.
type place uint32

const rankBits = 20

func (p place) halfSum() int { return int(p >> rankBits) }
func (p place) rank() int    { return int(p % (1 << rankBits)) }

type filling struct {
	free          freeTiles
	number        outcome
	rows, columns lineNumbers
	empties       int
	// dealt has the ranks with a 2 and with a 4, for each empty cell.
	dealt [mostInHalf][2]uint16
}

// newHalf leaves out the fillings from some half sum up.
func newHalf(m *mover, first int, largest []uint8, unit outcome, halfSums int) *half {
	h := &half{first: first, largest: largest, unit: unit, bySum: make([][]filling, halfSums)}
	all := h.allTiles()
	h.places = make([]place, len(all))
	for i, free := range all {
		if sum := free.halfSum(); sum < halfSums {
			h.places[i] = place(sum<<rankBits | len(h.bySum[sum]))
			f := filling{free: free, number: outcome(i) * unit}
			f.rows, f.columns = m.rows.numbers(free), m.columns.numbers(free)
			h.bySum[sum] = append(h.bySum[sum], f)
		}
	}
	for _, fillings := range h.bySum {
		for i := range fillings {
			h.deal(&fillings[i])
		}
	}
	return h
}

// allTiles come in the order of their numbers.
func (h *half) allTiles() []freeTiles {
	all := []freeTiles{0}
	for i, most := range h.largest {
		shorter := all
		for exponent := freeTiles(1); exponent <= freeTiles(most); exponent++ {
			for _, free := range shorter {
				all = append(all, free|exponent<<(4*(h.first+i)))
			}
		}
	}
	return all
}

// number has a digit for each of the half's cells. It fails if a tile is too large for its cell.
func (h *half) number(free freeTiles) (number outcome, fits bool) {
	unit := h.unit
	for i, most := range h.largest {
		exponent := free.at(h.first + i)
		if exponent > most {
			return 0, false
		}
		number += outcome(exponent) * unit
		unit *= outcome(most) + 1
	}
	return number, true
}

func (h *half) deal(f *filling) {
	for cell := h.first; cell < h.first+len(h.largest); cell++ {
		if f.free.at(cell) != 0 {
			continue
		}
		for i := range f.dealt[f.empties] {
			number, _ := h.number(f.free | freeTiles(i+1)<<(4*cell))
			f.dealt[f.empties][i] = uint16(h.places[number/h.unit].rank())
		}
		f.empties++
	}
}
