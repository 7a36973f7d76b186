//go:build !amd64

package ntuple

import "tilewise/logic/internal/bitboard"

func (tuples *layout) locate(b bitboard.Board, into *Places) { tuples.locateInGo(b, into) }

// Prefetch does nothing on this processor.
func Prefetch[T comparable](*[Size]T, *Places) {}
