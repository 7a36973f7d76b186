package chance

import (
	"math"

	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Network has two layers of rectified units and a logistic output. All its weights are rows.
type Network []Row

// The rows of a network, in their order.
const (
	// HiddenRows lead from each unit of the first layer to the second, whose bias follows them.
	HiddenRows = 0
	biasRow    = Width
	// OutputRow leads from the second layer to the chance.
	OutputRow = biasRow + 1
	// InputRows are all the rest. Some input is always on, so the first layer needs no bias.
	InputRows = OutputRow + 1
)

// NewNetwork returns one with all weights zero.
func NewNetwork(size int) Network { return make(Network, InputRows+inputRows(size)) }

// Pass holds what a network works out on its way to a chance, which learning retraces.
type Pass struct {
	Inputs []Term
	// Active are the units of the first layer that are on, and then the bias.
	Active        []Term
	First, Second Row

	active [Width + 1]Term
}

// Estimate returns the chance of a goal, from 0 to 1, for a board that has moved and waits for its new tile.
func (n Network) Estimate(p *Pass, after *wideboard.Board, goal Goal, odds twenty48.Odds) float32 {
	p.Inputs = describe(p.Inputs[:0], after, goal, odds)
	return n.Forward(p)
}

// Forward returns the chance, from 0 to 1, for the inputs of a pass.
func (n Network) Forward(p *Pass) float32 {
	Gather(&p.First, n[InputRows:], p.Inputs)
	count := 0
	for unit, level := range &p.First {
		// Each unit is written, and kept only if it is on: a branch on the sign would be mispredicted.
		p.active[count] = Term{Row: HiddenRows + int32(unit), Weight: level}
		count += int(^math.Float32bits(level) >> 31)
	}
	p.active[count] = Term{Row: biasRow, Weight: 1}
	p.Active = p.active[:count+1]
	Gather(&p.Second, n, p.Active)
	// The order of this sum is part of the training: any other gives other weights in the end.
	var logit float32
	for unit, level := range &p.Second {
		logit += float32(rectify(level) * n[OutputRow][unit])
	}
	return float32(1 / (1 + math.Exp(-float64(logit))))
}

// rectify is max(0, level), without a branch.
func rectify(level float32) float32 {
	bits := math.Float32bits(level)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}
