package ui

import (
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/playtest"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/uitest"
)

// BenchmarkSeek reports the time to jump in the replay of a long game, against that in a short one.
func BenchmarkSeek(b *testing.B) {
	a, long, random := start(b, "", nil), playtest.Long(b, 120_000), rand.New(rand.NewPCG(1, 1))
	var spent [2]time.Duration
	for b.Loop() {
		for i, moves := range []int{1200, 120_000} {
			a.openReplay(long.Along(long.Record().Moves[:moves]))
			a.finishTurn()
			if a.Says("Reviewing") {
				a.tap("Cancel")
			}
			chart := uitest.First[*kit.Scrubber](a.View)
			begun := time.Now()
			for range 50 {
				chart.Tapped(&fyne.PointEvent{Position: fyne.NewPos(random.Float32()*chart.Size().Width, 0)})
			}
			spent[i] += time.Since(begun)
			a.window.Back()
		}
	}
	b.ReportMetric(float64(spent[1])/float64(50*b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "long/short")
}

// BenchmarkStart reports the time to build the window with 10,000 saved games, against that with one.
func BenchmarkStart(b *testing.B) {
	apps := [2]*testApp{start(b, "", nil), start(b, "", nil)}
	playtest.Fill(b, apps[1].dir, 10_000)
	var spent [2]time.Duration
	for b.Loop() {
		for i, a := range apps {
			apps[0].quit()
			apps[1].quit()
			begun := time.Now()
			a.open(nil)
			spent[i] += time.Since(begun)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "many/one")
}
