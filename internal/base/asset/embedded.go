//go:build !js

package asset

import (
	"io"

	"tilewise/resources"
)

// Open returns a file by its path under resources. There must be one.
func Open(path string) io.Reader {
	file, err := resources.Learned.Open(path)
	if err != nil {
		panic(err) // Any test would meet this.
	}
	return file
}

// Try is Open, as nothing can be missing.
func Try(path string) (io.Reader, bool) { return Open(path), true }

// Read returns a translation or a font by its path under resources. There must be one.
func Read(path string) []byte {
	content, err := resources.Languages.ReadFile(path)
	if err != nil {
		panic(err) // Any test would meet this.
	}
	return content
}

// Missing returns none of some translations and fonts, as all are at hand.
func Missing(...string) []string { return nil }

// Stalled is never ready, as nothing is downloaded.
func Stalled() <-chan struct{} { return nil }
