// Package pause lets a browser draw during long work. There Go has one thread, which it shares with the
// page and never takes away from a goroutine.
package pause

import "io"

// Reader offers a pause before each read.
func Reader(from io.Reader) io.Reader { return reader{from} }

type reader struct{ io.Reader }

func (r reader) Read(into []byte) (int, error) {
	Offer()
	return r.Reader.Read(into)
}
