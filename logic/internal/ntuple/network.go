package ntuple

import (
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"

	"tilewise/internal/base/pause"
	"tilewise/logic/internal/bitboard"
)

const (
	// Safe is the value of a board on which nothing can go wrong.
	Safe = 1 << 13
	// Largest is the exponent of the largest tile that the network plays with.
	Largest = 14
	// Horizon is how many moves ahead a value looks, on average.
	Horizon = 1000
)

// Network is the weights as they ship. They are whole numbers, so mirrored boards get exactly equal values.
type Network [Size]int16

// Value returns the chance, out of Safe, of living to the horizon from a board that has moved and waits
// for its new tile. It is an estimate, and may lie a little beyond 0 or Safe.
func (n *Network) Value(b bitboard.Board) int64 {
	var (
		places Places
		sum    int64
	)
	StageOf(Stretch(b)).Locate(b, &places)
	for i := 0; i < len(places); i += 4 {
		sum += int64(n[places[i]]) + int64(n[places[i+1]]) + int64(n[places[i+2]]) + int64(n[places[i+3]])
	}
	return sum
}

// earlier returns the same weight of the stage before, if there is one.
func (n *Network) earlier(place int) int16 {
	if place < StageSize || place >= int(Stages)*StageSize {
		return 0
	}
	return n[place-StageSize]
}

// Write stores the weights as gzipped varints, which suits them as most are zero or small.
func (n *Network) Write(to io.Writer) error {
	var plain []byte
	for place, weight := range n {
		plain = binary.AppendVarint(plain, int64(weight-n.earlier(place)))
	}
	packed, _ := gzip.NewWriterLevel(to, gzip.DefaultCompression)
	if _, err := packed.Write(plain); err != nil {
		return err
	}
	return packed.Close()
}

// Read loads what Write stored.
func Read(from io.Reader) (*Network, error) {
	const weightsPerPause = 1 << 16
	packed, err := gzip.NewReader(from)
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(packed)
	if err != nil {
		return nil, err
	}
	n := new(Network)
	for place := range n {
		if place%weightsPerPause == 0 {
			pause.Offer()
		}
		change, length := binary.Varint(plain)
		if length <= 0 {
			return nil, fmt.Errorf("weight %d is missing", place)
		}
		n[place] = n.earlier(place) + int16(change)
		plain = plain[length:]
	}
	return n, nil
}
