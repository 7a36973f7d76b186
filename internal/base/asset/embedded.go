//go:build !js

package asset

import (
	"bytes"
	"io"

	"tilewise/resources"
)

// Open returns a file by its path under resources. There must be one.
func Open(path string) io.Reader {
	switch path {
	case Weights:
		return bytes.NewReader(resources.Weights)
	case Digests:
		return bytes.NewReader(resources.Digests)
	}
	file, err := resources.Coach.Open(path)
	if err != nil {
		panic(err) // Any test would meet this.
	}
	return file
}

// Stalled is never ready, as nothing is downloaded.
func Stalled() <-chan struct{} { return nil }
