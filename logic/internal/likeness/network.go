package likeness

import (
	"math/bits"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
)

const (
	side, cells = 4, 16
	// tileCodes run from an empty cell to the largest target.
	tileCodes = endgame.LastWideTarget + 1
	targets   = endgame.LastWideTarget - endgame.FirstWideTarget + 1
	// The sum of the free tiles is seen in laps of 64, and by where it is in its lap.
	lapSum    = 64
	laps      = 1<<endgame.LastWideTarget/lapSum + 2
	lapCodes  = lapSum / 2
	freeCells = 10
	mostPairs = 32

	inputRows = freeCells*tileCodes + mostPairs*tileCodes*tileCodes + targets*laps + (freeCells+1)*lapCodes + cells
)

// NewNetwork returns one with all weights zero.
func NewNetwork() chance.Network { return make(chance.Network, chance.InputRows+inputRows) }

// Name is that of a shape's network.
func Name(s endgame.Shape) string { return "4x4-" + string(s) }

var shipped = map[endgame.Shape]func() chance.Network{
	endgame.Block: chance.LoadOnce(Name(endgame.Block), inputRows),
	endgame.Snake: chance.LoadOnce(Name(endgame.Snake), inputRows),
}

// Eye describes the positions of one formation to a network.
type Eye struct {
	target int
	held   bitboard.Board
	free   []int
	// pairs are the free cells that are seen together.
	pairs [][2]int
}

// NewEye takes a formation of ten free cells.
func NewEye(f endgame.Formation) *Eye {
	e := &Eye{target: f.Target(), held: f.Held()}
	for cell := range cells {
		if e.held.At(cell) != 0 {
			continue
		}
		for _, other := range e.free {
			if areRelated(other, cell) {
				e.pairs = append(e.pairs, [2]int{other, cell})
			}
		}
		e.free = append(e.free, cell)
	}
	return e
}

// areRelated reports whether two cells are in one line, or touch at a corner.
func areRelated(first, second int) bool {
	rows, columns := first/side-second/side, first%side-second%side
	return rows == 0 || columns == 0 || rows*rows+columns*columns == 2
}

// Describe sets the inputs for a table's board that has moved, and has not made the merge.
func (e *Eye) Describe(p *chance.Pass, after bitboard.Board) {
	in := chance.Inputs{Terms: p.Inputs[:0]}
	sum := (after &^ e.held).Sum()
	lap := min(laps-1, sum/lapSum)
	in.Choose((e.target-endgame.FirstWideTarget)*laps+lap, targets*laps)
	// Each lap that is done leaves a large tile, as a bit of its number.
	in.Choose(bits.OnesCount(uint(lap))*lapCodes+sum%lapSum/2, (freeCells+1)*lapCodes)
	in.Choose(after.Empties().Count(), cells)
	for _, cell := range e.free {
		in.Choose(int(after.At(cell)), tileCodes)
	}
	for _, pair := range e.pairs {
		in.Choose(int(after.At(pair[0])*tileCodes+after.At(pair[1])), tileCodes*tileCodes)
	}
	p.Inputs = in.Terms
}
