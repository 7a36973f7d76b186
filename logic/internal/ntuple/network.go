package ntuple

import (
	"io"
	"sync"

	"tilewise/logic/internal/bitboard"
)

const (
	// Safe is the value of a board on which nothing can go wrong.
	Safe = 1 << 13
	// Horizon is how many moves ahead a value looks, on average.
	Horizon = 1000
)

// Network reads the weights of a stage when it first values a board of that stage, which takes a moment.
// Any goroutine may use it.
type Network struct {
	weights *Weights
	open    func(name string) io.Reader
	stages  [Stages]sync.Once
	opening sync.Once
}

// New takes a way to open a file by a part's name.
func New(open func(name string) io.Reader) *Network {
	return &Network{weights: new(Weights), open: open}
}

// Value returns the chance, out of Safe, of living to the horizon from a board that has moved and waits
// for its new tile. It is an estimate, and may lie a little beyond 0 or Safe.
func (n *Network) Value(b bitboard.Board) int64 {
	var places Places
	stage := StageOf(Stretch(b))
	n.need(stage)
	stage.Locate(b, &places)
	return n.weights.sum(places[:])
}

func (w *Weights) sum(places []uint32) (sum int64) {
	for ; len(places) >= 4; places = places[4:] {
		sum += int64(w[places[0]]) + int64(w[places[1]]) + int64(w[places[2]]) + int64(w[places[3]])
	}
	return sum
}

func (n *Network) need(s Stage) { n.stages[s].Do(func() { n.load(s) }) }

func (n *Network) load(s Stage) {
	var beside sync.WaitGroup
	defer beside.Wait()
	if s == 0 {
		beside.Go(func() { n.read(shared) })
	} else {
		n.need(s - 1)
	}
	n.read(Part(s))
}

func (n *Network) read(p Part) {
	if err := n.weights.read(p, n.open(p.Name())); err != nil {
		panic(err) // The weights ship with the app, and a test reads them all.
	}
}
