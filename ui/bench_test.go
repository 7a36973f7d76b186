package ui

import (
	"math/rand/v2"
	"testing"
	"time"

	"tilewise/internal/playtest"
)

// BenchmarkSeek reports the time to jump in the replay of a long game, against that in a short one.
func BenchmarkSeek(b *testing.B) {
	d, long, random := sitDown(b, "", nil), playtest.Long(b, 120_000), rand.New(rand.NewPCG(1, 1))
	var spent [2]time.Duration
	for b.Loop() {
		for i, moves := range []int{1200, 120_000} {
			s := d.openReplay(long.Along(long.Record().Moves[:moves]), d.closeSheet)
			begun := time.Now()
			for range 50 {
				s.jump(random.IntN(moves))
			}
			spent[i] += time.Since(begun)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(50*b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "long/short")
}

// BenchmarkStart reports the time to build the window with 10,000 saved games, against that with one.
func BenchmarkStart(b *testing.B) {
	desks := [2]*desk{sitDown(b, "", nil), sitDown(b, "", nil)}
	playtest.Fill(b, desks[1].dir, 10_000)
	var spent [2]time.Duration
	for b.Loop() {
		for i, d := range desks {
			desks[0].quit()
			desks[1].quit()
			begun := time.Now()
			d.open(nil)
			spent[i] += time.Since(begun)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "many/one")
}
