package ui

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// mostGarbage is about what Go allows a first board. WebAssembly never gives memory back, and a phone ends a
	// page that holds much. The solver's and the coach's tables would let as much garbage gather again.
	mostGarbage = 24 << 20
	// The bounds keep a small heap as it is, and a huge one from being collected all the time.
	leastGarbagePercent, usualGarbagePercent = 15, 100
)

// limitGarbage sets how much may gather before the next collection, and does so again after each.
func limitGarbage() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := 100 * mostGarbage / max(1, live[0].Value.Uint64())
	debug.SetGCPercent(int(min(usualGarbagePercent, max(leastGarbagePercent, percent))))
	// A value with no pointer could share its place with one that lives on.
	runtime.AddCleanup(new(*byte), func(struct{}) { limitGarbage() }, struct{}{})
}
