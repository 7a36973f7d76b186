package chance

import (
	"math"
	"math/bits"

	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// How many rows of weights each kind of input chooses among. Changing any calls for new weights.
const (
	tileCodes = 18
	// A pair of neighbours is seen as its smaller tile, and the step to the other.
	pairLows, pairReach = 10, 3
	pairCodes           = pairLows * (2*pairReach + 1)

	// goalCodes run from 2048 to 131072.
	goalCodes     = 7
	progressSteps = 64
	// progressCodes reach past the goal, as tiles may add up to it and still not merge.
	progressCodes = 2 * progressSteps
	phaseCodes    = 64
	countCodes    = 32
	oddsCodes     = 11
	riskCodes     = 16

	wholeBoardRows = goalCodes*progressCodes + goalCodes + phaseCodes + 3*countCodes + oddsCodes + riskCodes
)

func inputRows(size int) int {
	pairRows := 2 * size * (size - 1) * pairCodes
	if size > 4 {
		return size*size*largeTileCodes + pairRows + clutterRows
	}
	return size*size*tileCodes + pairRows + wholeBoardRows
}

// Inputs collects the rows that describe a board.
type Inputs struct {
	Terms []Term
	// next is the first row of the next kind of input.
	next int
}

// add takes a row of the next kind of input.
func (in *Inputs) add(code int) {
	in.Terms = append(in.Terms, Term{Row: int32(in.next + code), Weight: 1})
}

// Choose takes one of the next so many rows.
func (in *Inputs) Choose(code, codes int) {
	in.add(min(code, codes-1))
	in.next += codes
}

// blend takes the two rows on either side of a share from 0 to 1.
func (in *Inputs) blend(share float64, codes int) {
	place := share * float64(codes-1)
	below := min(int(place), codes-2)
	row, beyond := int32(in.next+below), float32(place)-float32(below)
	in.Terms = append(in.Terms, Term{Row: row, Weight: 1 - beyond}, Term{Row: row + 1, Weight: beyond})
	in.next += codes
}

// describe appends the inputs for a board that has moved and waits for its new tile. It describes the
// canonical image, so that all mirror images have the very same chance.
func describe(terms []Term, after *wideboard.Board, goal Goal, odds twenty48.Odds) []Term {
	in, size := Inputs{Terms: terms}, goal.Size
	b := after.Canonical(size)
	if size > 4 {
		in.describeCells(&b, size, largeTileCodes)
		in.describeClutter(&b, goal, odds)
		return in.Terms
	}
	in.describeCells(&b, size, tileCodes)
	in.describeProgress(b.Sum(), goal.Tile)
	in.Choose(b.Empties(size), countCodes)
	in.blend(odds.FourChance(), oddsCodes)
	if goal.Subject() == Late {
		in.blend(math.Sqrt(solversRisk(&b)), riskCodes)
	}
	return in.Terms
}

func (in *Inputs) describeCells(b *wideboard.Board, size, codes int) {
	var above uint64
	for row, cells := range b[:size] {
		var left uint8
		for col := range size {
			tile := uint8(cells)
			in.Choose(int(tile), codes)
			if col > 0 {
				in.Choose(pairCode(left, tile), pairCodes)
			}
			if row > 0 {
				in.Choose(pairCode(uint8(above), tile), pairCodes)
			}
			left, cells, above = tile, cells>>8, above>>8
		}
		above = b[row]
	}
}

func pairCode(first, second uint8) int {
	step := min(pairReach, max(-pairReach, int(second)-int(first)))
	return min(int(min(first, second)), pairLows-1)*(2*pairReach+1) + pairReach + step
}

// describeProgress says how far off the goal is. The sum of the tiles also foretells how crowded the way is.
func (in *Inputs) describeProgress(sum int64, tile uint8) {
	const phaseSum, wallSum = 1024, 256
	stage := min(int(tile-FirstTile), goalCodes-1)
	progress := int(min(progressCodes-1, sum*progressSteps>>tile))
	in.Choose(stage, goalCodes)
	in.Choose(stage*progressCodes+progress, goalCodes*progressCodes)
	in.Choose(int(sum%phaseSum*phaseCodes/phaseSum), phaseCodes)
	in.Choose(bits.OnesCount64(uint64(sum/wallSum)), countCodes)
	in.Choose(bits.Len64(uint64(sum)), countCodes)
}

// solversRisk is from 0 to 1. Late games turn on finer points than a network of this size could learn.
func solversRisk(b *wideboard.Board) float64 {
	small, fits := ntuple.Downgrade(b)
	if !fits {
		return 1
	}
	return min(1, max(0, 1-float64(ntuple.Shipped().Value(small))/ntuple.Safe))
}
