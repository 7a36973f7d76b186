package ntuple

import (
	"math/rand/v2"
	"testing"

	"tilewise/logic/internal/bitboard"
)

// BenchmarkLocate compares this processor's way with the one in Go, which phones and browsers run.
func BenchmarkLocate(b *testing.B) {
	for name, locate := range map[string]func(bitboard.Board, *Places){
		"native": layouts[0].locate,
		"go":     layouts[0].locateInGo,
	} {
		b.Run(name, func(b *testing.B) {
			var places Places
			for dice := rand.NewPCG(1, 1); b.Loop(); {
				locate(bitboard.Board(dice.Uint64()), &places)
			}
		})
	}
}
