package ui

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/charts"
)

// BenchmarkSeek reports the time to jump in the replay of a long game, against that in a short one.
func BenchmarkSeek(b *testing.B) {
	a, long, random := start(b, "", nil), playtest.Long(b, 120_000), rand.New(rand.NewPCG(1, 1))
	var spent [2]time.Duration
	for b.Loop() {
		for i, moves := range []int{1200, 120_000} {
			a.openReplay(long.Along(long.Record().Moves[:moves]))
			a.FinishTurn()
			if a.Says("Reviewing") {
				a.Tap("Cancel")
			}
			chart := uitest.First[*charts.Scrubber](a.View)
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
	playtest.Fill(b, apps[1].Dir, 10_000)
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

// BenchmarkOpenLearn reports the time until Learn and the statistics are on show with 10,000 saved games,
// against that with none, and how long each then takes to fill in.
func BenchmarkOpenLearn(b *testing.B) {
	screens := map[string]func(*testApp){
		"learn":      func(a *testApp) { a.openLearn() },
		"statistics": func(a *testApp) { a.screens.records().OpenStatistics("") },
	}
	apps := [2]*testApp{newFolder(b), newFolder(b)}
	playtest.Fill(b, apps[1].Dir, 10_000)
	spent := map[string]time.Duration{}
	for b.Loop() {
		for name, open := range screens {
			for i, a := range apps {
				a.open(nil) // Each is the first visit, which builds the screen.
				begun := time.Now()
				open(a)
				spent[fmt.Sprint(name, i)] += time.Since(begun)
				a.FinishJobs()
				spent[fmt.Sprint(name, "-filled", i)] += time.Since(begun)
				a.quit()
			}
		}
	}
	for name := range screens {
		b.ReportMetric(spent[name+"1"].Seconds()*1000/float64(b.N), name+"-ms")
		b.ReportMetric(spent[name+"-filled1"].Seconds()*1000/float64(b.N), name+"-filled-ms")
		b.ReportMetric(float64(spent[name+"1"])/float64(spent[name+"0"]), name+"-many/none")
	}
}

// BenchmarkVerdict reports the time from a game's end to its verdict with 10,000 saved games, against that with none.
func BenchmarkVerdict(b *testing.B) {
	apps := [2]*testApp{newFolder(b), newFolder(b)}
	playtest.Fill(b, apps[1].Dir, 10_000)
	var spent [2]time.Duration
	for seed := uint64(1); b.Loop(); seed++ {
		for i, a := range apps {
			a.open(playtest.Dealt(b, 4, seed))
			a.Lose()
			begun := time.Now()
			a.PlayUntil("the verdict", func() bool { return !a.Says("The coach is looking") })
			spent[i] += time.Since(begun)
			a.quit()
		}
	}
	b.ReportMetric(float64(spent[1])/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "many/none")
}
