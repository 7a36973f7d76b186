package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"unsafe"

	"github.com/natefinch/atomic"

	"tilewise/internal/base/asset"
	"tilewise/logic/internal/ntuple"
)

// checkpoint is all that one round hands to the next.
type checkpoint struct {
	weights [ntuple.Size]float32
	// rounds counts those that are done.
	rounds int64
}

func (c *checkpoint) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(c)), unsafe.Sizeof(*c))
}

// load leaves the checkpoint as it is if there is no file yet.
func (c *checkpoint) load(path string) error {
	saved, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case len(saved) != len(c.bytes()):
		return fmt.Errorf("%s is not a checkpoint of this network", path)
	}
	copy(c.bytes(), saved)
	return nil
}

func (c *checkpoint) save(path string) error {
	return atomic.WriteFile(path, bytes.NewReader(c.bytes()))
}

// export rounds the weights to what ships, and returns the network's files by their paths under resources.
func (c *checkpoint) export() (map[string][]byte, error) {
	weights := new(ntuple.Weights)
	for i, weight := range &c.weights {
		weights[i] = int16(math.Round(float64(weight) * ntuple.Safe))
	}
	files := map[string][]byte{}
	for part := range ntuple.Parts {
		var packed bytes.Buffer
		if err := weights.Write(part, &packed); err != nil {
			return nil, err
		}
		files[asset.Solver+part.Name()] = packed.Bytes()
	}
	return files, nil
}
