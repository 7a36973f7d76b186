package solver

import (
	"fmt"
	"testing"
	"time"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
)

// BenchmarkMove reports the time for a move on the positions of one game, and how many times the baseline takes as long.
func BenchmarkMove(b *testing.B) {
	for size, moves := range map[int]int{4: 15_000, 5: 40_000, 6: 70_000} {
		var boards []grid.Board
		player, state := New(Normal), playtest.Dealt(b, size, 1).State()
		for m, live := player.Move(state); live && len(boards) < moves; m, live = player.Move(state) {
			boards = append(boards, state.Board())
			state, _ = state.Next(m)
		}
		perMove := func(strength Strength, every int) float64 {
			s, begun := New(strength), time.Now()
			for i := every / 2; i < len(boards); i += every {
				s.Advise(boards[i])
			}
			return time.Since(begun).Seconds() * 1000 / float64(len(boards)/every)
		}
		b.Run(fmt.Sprintf("%dx%[1]d", size), func(b *testing.B) {
			for b.Loop() {
				baseline := perMove(MonteCarlo, len(boards)/20)
				b.ReportMetric(baseline, "montecarlo-ms")
				for strength, every := range map[Strength]int{Fast: 1, Normal: 1, Deep: 7} {
					ms := perMove(strength, every)
					b.ReportMetric(ms, string(strength)+"-ms")
					b.ReportMetric(baseline/ms, "montecarlo/"+string(strength))
				}
			}
		})
	}
}
