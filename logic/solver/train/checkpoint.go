package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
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
