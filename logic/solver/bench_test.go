package solver

import (
	"fmt"
	"testing"
	"time"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/twenty48"
)

// timeGames returns the milliseconds that a move takes in whole games, and the boards of the last one.
func timeGames(b *testing.B, strength Strength, size, games int) (ms float64, boards []grid.Board) {
	b.Helper()
	const mostMoves = 70_000
	var (
		thought time.Duration
		moves   int
	)
	s := New(strength)
	s.endgames.Shelf = &endgame.Shelf{MostBytes: endgame.Shared.MostBytes} // Making the tables counts.
	for seed := range games {
		boards = boards[:0]
		state := playtest.Dealt(b, size, uint64(1_000_000+seed)).State()
		for !state.Over() && len(boards) < mostMoves {
			boards = append(boards, state.Board())
			begun := time.Now()
			m, _ := s.Move(state)
			thought += time.Since(begun)
			state, _ = state.Next(m)
		}
		moves += len(boards)
	}
	return thought.Seconds() * 1000 / float64(moves), boards
}

// timeBaseline takes a sample of a game's boards, as the baseline is too slow for all.
func timeBaseline(boards []grid.Board) (ms float64) {
	const samples = 20
	s, begun := New(MonteCarlo), time.Now()
	for i := range samples {
		s.Choose(boards[(2*i+1)*len(boards)/(2*samples)])
	}
	return time.Since(begun).Seconds() * 1000 / samples
}

// BenchmarkMove reports the time for a move, and how many times the baseline takes as long.
func BenchmarkMove(b *testing.B) {
	timeGames(b, Normal, 4, 1) // It loads the network and most digests.
	for size, games := range map[int]int{4: 4, 5: 1, 6: 1} {
		b.Run(fmt.Sprintf("%dx%[1]d", size), func(b *testing.B) {
			for b.Loop() {
				normal, boards := timeGames(b, Normal, size, games)
				fast, _ := timeGames(b, Fast, size, games)
				deep, _ := timeGames(b, Deep, size, games)
				baseline := timeBaseline(boards)
				b.ReportMetric(baseline, "montecarlo-ms")
				for strength, ms := range map[Strength]float64{Fast: fast, Normal: normal, Deep: deep} {
					b.ReportMetric(ms, string(strength)+"-ms")
					b.ReportMetric(baseline/ms, "montecarlo/"+string(strength))
				}
			}
		})
	}
}

// BenchmarkFirstAnswer reports the time for the first answer in a formation, against that for a later one.
func BenchmarkFirstAnswer(b *testing.B) {
	for name, text := range map[string]string{
		"64 in a snake":  "8192,4096,2048,1024/64,128,256,512/2,0,0,0/0,0,0,2",
		"128 in a block": "16384,8192,1024,0/4096,2048,512,0/256,128,2,0/0,0,0,2",
		"256 in a block": "32768,4096,512,2/16384,2048,256,0/8192,1024,0,0/0,0,0,2",
	} {
		b.Run(name, func(b *testing.B) {
			position, _ := endgame.Find(new(playtest.Board(b, text)))
			for b.Loop() {
				reader := endgame.Reader{Shelf: &endgame.Shelf{}, Odds: twenty48.StandardOdds}
				begun := time.Now()
				reader.Chances(&position)
				first := time.Since(begun)
				reader.Chances(&position)
				later := time.Since(begun) - first
				b.ReportMetric(first.Seconds()*1000, "first-ms")
				b.ReportMetric(float64(first)/float64(later), "first/later")
			}
		})
	}
}
