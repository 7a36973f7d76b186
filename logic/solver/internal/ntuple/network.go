package ntuple

import (
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"

	"tilewise/logic/solver/internal/bitboard"
)

// Step is the points that a stored weight of 1 stands for.
const Step = 32

// Network is the weights as they ship. They are whole numbers, so mirrored boards get exactly equal values.
type Network [Stages][Size]int16

// Value returns the points still to come from a board that has moved and waits for its new tile.
func (n *Network) Value(stage Stage, b bitboard.Board) int64 {
	if stage == Summit && b.Holds(bitboard.MaxExponent) {
		return SummitWorth
	}
	var (
		places Places
		sum    int64
	)
	w := &n[stage]
	stage.Locate(b, &places)
	for i := 0; i < len(places); i += 4 {
		sum += int64(w[places[i]]) + int64(w[places[i+1]]) + int64(w[places[i+2]]) + int64(w[places[i+3]])
	}
	return sum * Step
}

// Write stores the weights as gzipped varints, which suits them as most are zero or small.
func (n *Network) Write(to io.Writer) error {
	var plain []byte
	for stage := range n {
		for _, weight := range &n[stage] {
			plain = binary.AppendVarint(plain, int64(weight))
		}
	}
	packed, _ := gzip.NewWriterLevel(to, gzip.BestCompression)
	if _, err := packed.Write(plain); err != nil {
		return err
	}
	return packed.Close()
}

// Read loads what Write stored.
func Read(from io.Reader) (*Network, error) {
	packed, err := gzip.NewReader(from)
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(packed)
	if err != nil {
		return nil, err
	}
	n := new(Network)
	for stage := range n {
		for i := range n[stage] {
			weight, length := binary.Varint(plain)
			if length <= 0 {
				return nil, fmt.Errorf("weight %d of stage %d is missing", i, stage)
			}
			n[stage][i], plain = int16(weight), plain[length:]
		}
	}
	return n, nil
}
