package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math"
	"os"
	"unsafe"

	"github.com/natefinch/atomic"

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

// export rounds the weights to what ships.
func (c *checkpoint) export(path string) error {
	network := new(ntuple.Network)
	for i, weight := range &c.weights {
		network[i] = int16(math.Round(float64(weight) * ntuple.Safe))
	}
	var packed bytes.Buffer
	if err := network.Write(&packed); err != nil {
		return err
	}
	log.Printf("%s: %.1f MB", path, float64(packed.Len())/1e6)
	return atomic.WriteFile(path, &packed)
}
