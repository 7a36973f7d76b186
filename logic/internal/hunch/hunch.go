// Package hunch is a quick sense of how good a 4×4 board is, as a practised player has one. It is a small
// network of tuples, which loads in a few milliseconds and needs no search.
package hunch

import (
	"compress/gzip"
	"encoding/binary"
	"io"
	"math"
	"math/bits"
	"sync"

	"tilewise/internal/base/asset"
	"tilewise/internal/base/pause"
	"tilewise/logic/internal/bitboard"
)

// FileName is that of the weights, beside the coach's others.
const FileName = "hunch.bin"

const (
	// A board is seen from each of its sides, as the two nearest lines and the three squares in them.
	sides, tuples = 4, 5
	// stepsInOne is how finely a weight is stored.
	stepsInOne = 64
)

// Network has a weight for each way to fill each tuple.
type Network [tuples][1 << 16]float32

// halves returns the two lines that are nearest each side, the outer one lowest.
func halves(b bitboard.Board) [sides]uint32 {
	turned := b.Transpose()
	return [sides]uint32{
		uint32(b),
		bits.RotateLeft32(uint32(b>>32), 16),
		uint32(turned),
		bits.RotateLeft32(uint32(turned>>32), 16),
	}
}

func square(half uint32) uint16 { return uint16(half&0xff | half>>8&0xff00) }

// Value is the log of the odds that a board which has just moved will last about 200 more moves.
func (n *Network) Value(after bitboard.Board) (value float32) {
	for _, half := range halves(after) {
		value += n[0][uint16(half)] + n[1][uint16(half>>16)]
		value += n[2][square(half)] + n[3][square(half>>4)] + n[4][square(half>>8)]
	}
	return value
}

// Adjust adds to the value of a board.
func (n *Network) Adjust(after bitboard.Board, change float32) {
	each := change / (sides * tuples)
	for _, half := range halves(after) {
		n[0][uint16(half)] += each
		n[1][uint16(half>>16)] += each
		n[2][square(half)] += each
		n[3][square(half>>4)] += each
		n[4][square(half>>8)] += each
	}
}

// Write stores the weights as gzipped 16-bit numbers.
func (n *Network) Write(to io.Writer) error {
	steps := make([]int16, 0, tuples*len(n[0]))
	for tuple := range n {
		for _, weight := range &n[tuple] {
			steps = append(steps, int16(math.Round(float64(weight)*stepsInOne)))
		}
	}
	packed := gzip.NewWriter(to)
	if err := binary.Write(packed, binary.LittleEndian, steps); err != nil {
		return err
	}
	return packed.Close()
}

// Read returns what Write stored.
func Read(from io.Reader) (*Network, error) {
	packed, err := gzip.NewReader(from)
	if err != nil {
		return nil, err
	}
	n := new(Network)
	steps := make([]int16, len(n[0]))
	for tuple := range n {
		pause.Offer()
		if err := binary.Read(packed, binary.LittleEndian, steps); err != nil {
			return nil, err
		}
		for i, step := range steps {
			n[tuple][i] = float32(step) / stepsInOne
		}
	}
	return n, nil
}

// Shipped returns the network that is built in, which the first call loads.
var Shipped = sync.OnceValue(func() *Network {
	n, err := Read(asset.Open(asset.Coach + FileName))
	if err != nil {
		panic(err) // The weights ship with the app, and any test would meet this.
	}
	return n
})
