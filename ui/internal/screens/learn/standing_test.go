package learn

import (
	"testing"
	"time"

	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/rated"
	"tilewise/internal/records"
)

// BenchmarkStanding reports what opening Learn waits for after 36,500 answers, and that against 365.
func BenchmarkStanding(b *testing.B) {
	today := records.DateOf(time.Now())
	log := make(progress.Log, 36_500)
	for i := range log {
		at := today.Noon().Add(time.Duration(i-len(log)) * time.Hour)
		task := rated.All()[i%len(rated.All())].Task
		log[i] = progress.Attempt{At: at, Lesson: rated.Lesson, Task: task, Solved: i%3 != 0}
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, answers := range []progress.Log{log[:365], log} {
			begun := time.Now()
			standingOf(answers, &records.Overview{}, today)
			spent[i] += time.Since(begun)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "many/few")
}
