package ntuple

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"tilewise/logic/internal/bitboard"
)

func (tuples *layout) locate(b bitboard.Board, into *Places) {
	if cpu.X86.HasAVX2 {
		locateAVX2(b, &tuples[0], len(tuples), into)
	} else {
		tuples.locateInGo(b, into)
	}
}

// Prefetch asks the processor to load a table's entries, which are soon to be used.
func Prefetch[T comparable](table *[Size]T, places *Places) {
	prefetch(unsafe.Pointer(table), unsafe.Sizeof(table[0]), places, len(places))
}

//go:noescape
func locateAVX2(b bitboard.Board, first *tuple, count int, into *Places)

//go:noescape
func prefetch(table unsafe.Pointer, stride uintptr, places *Places, count int)
