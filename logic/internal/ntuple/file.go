package ntuple

import (
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"

	"tilewise/internal/base/pause"
)

// Weights are as they ship. They are whole numbers, so mirrored boards get exactly equal values.
type Weights [Size]int16

// Part is the weights of one file: those of a stage, by its number, those that all stages share, or the opening's.
type Part int

const (
	shared = Part(Stages) + iota
	opening
	// Parts counts them.
	Parts
)

// Name is that of the part's file.
func (p Part) Name() string {
	switch p {
	case shared:
		return "network-shared.bin"
	case opening:
		return "network-opening.bin"
	}
	return fmt.Sprintf("network-stage-%d.bin", p)
}

func (w *Weights) of(p Part) []int16 {
	switch p {
	case shared:
		return w[int(p)*StageSize : OpeningStart]
	case opening:
		return w[OpeningStart:]
	}
	return w[int(p)*StageSize:][:StageSize]
}

// isDifference reports whether a part is stored as its differences from the stage before.
func (p Part) isDifference() bool { return p > 0 && p < shared }

// Write stores a part as gzipped varints, which suits weights that are mostly zero or small.
func (w *Weights) Write(p Part, to io.Writer) error {
	var plain []byte
	for i, weight := range w.of(p) {
		if p.isDifference() {
			weight -= w.of(p - 1)[i]
		}
		plain = binary.AppendVarint(plain, int64(weight))
	}
	packed := gzip.NewWriter(to)
	if _, err := packed.Write(plain); err != nil {
		return err
	}
	return packed.Close()
}

// read loads what Write stored. A stage needs the one before it.
func (w *Weights) read(p Part, from io.Reader) error {
	const weightsPerPause = 1 << 16
	packed, err := gzip.NewReader(from)
	if err != nil {
		return err
	}
	plain, err := io.ReadAll(packed)
	if err != nil {
		return err
	}
	weights := w.of(p)
	if p.isDifference() {
		copy(weights, w.of(p-1))
	}
	for i := range weights {
		if i%weightsPerPause == 0 {
			pause.Offer()
		}
		// Most are zero, and a page that is never written takes no memory.
		if len(plain) > 0 && plain[0] == 0 {
			plain = plain[1:]
			continue
		}
		change, length := binary.Varint(plain)
		if length <= 0 {
			return fmt.Errorf("weight %d of %s is missing", i, p.Name())
		}
		weights[i], plain = weights[i]+int16(change), plain[length:]
	}
	return nil
}
