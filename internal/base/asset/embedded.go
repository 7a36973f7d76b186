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

// Keep returns a translation or a font by its path under resources. There must be one.
func Keep(path string) []byte {
	content, err := resources.Languages.ReadFile(path)
	if err != nil {
		panic(err) // Any test would meet this.
	}
	return content
}

// IsAtHand is true of all files.
func IsAtHand(string) bool { return true }

// Stalled is never ready, as nothing is downloaded.
func Stalled() <-chan struct{} { return nil }
