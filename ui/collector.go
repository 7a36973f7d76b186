package ui

import (
	"runtime/debug"
	"time"
)

const (
	// startTime covers the first frames.
	startTime = time.Second
	// startHeap is more than a start needs, unless it opens a game of a few hundred thousand moves.
	startHeap = 64 << 20
)

// pauseCollector spares a start the collections that each few megabytes set off while the heap is small.
// What it returns ends the pause once the first frames are drawn.
func pauseCollector() (resume func()) {
	usualGrowth, usualLimit := debug.SetGCPercent(-1), debug.SetMemoryLimit(startHeap)
	return func() {
		time.AfterFunc(startTime, func() {
			debug.SetGCPercent(usualGrowth)
			debug.SetMemoryLimit(usualLimit)
		})
	}
}
