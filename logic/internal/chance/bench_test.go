package chance

import (
	"testing"

	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// BenchmarkGather compares this processor's way with the one in Go, which browsers run.
func BenchmarkGather(b *testing.B) {
	var board wideboard.Board
	rows, terms := NewNetwork(4), describe(nil, &board, GoalOf(&board, 4), twenty48.StandardOdds)
	for name, gather := range map[string]func(*Row, []Row, []Term){"native": Gather, "go": gatherInGo} {
		b.Run(name, func(b *testing.B) {
			for sum := new(Row); b.Loop(); {
				gather(sum, rows, terms)
			}
		})
	}
}
