package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime/debug"
	"sync"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/likeness"
)

// entryCounts say how many entries are drawn for each target. The chance varies most in the table of 512.
var entryCounts = [...]int{6: 2_000_000, 7: 8_000_000, 8: 10_000_000, 9: 20_000_000, 10: 10_000_000}

const (
	likenessRounds = 2000
	// A table's chances have no noise to even out, so they are learned at a higher pace than a course's.
	likenessPace  = 6
	likenessDecay = 0.01
)

// reading is a table's entries, and the way to describe them.
type reading struct {
	eye     *likeness.Eye
	entries []entry
}

// oneTable is held while a whole table is in memory, as that takes up to 12 GB.
var oneTable sync.Mutex

// readTable keeps the entries in a folder, and computes their table only if they are not there.
func readTable(shape endgame.Shape, target uint8, dir string) (reading, error) {
	oneTable.Lock()
	defer oneTable.Unlock()
	r := reading{eye: likeness.NewEye(shape.Whole(target))}
	path := filepath.Join(dir, fmt.Sprintf("%s-entries-%d", shape, 1<<target))
	if isSaved, err := load(path, &r.entries); isSaved || err != nil {
		return r, err
	}
	defer debug.FreeOSMemory()
	r.entries = drawEntries(shape.Whole(target), entryCounts[target])
	return r, save(path, &r.entries)
}

func learnLikeness(shape endgame.Shape, share float64, dir string) (chance.Network, error) {
	var tables []reading
	for target := uint8(endgame.FirstWideTarget); target <= endgame.LastWideTarget; target++ {
		table, err := readTable(shape, target, dir)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	r, err := resume(likeness.Name(shape), dir, likeness.NewNetwork(), likenessDecay, rand.NewPCG(1, 2048))
	if err != nil {
		return nil, err
	}
	l, rounds := r.learner, int(likenessRounds*share)
	return l.network, r.finish(rounds, func() (miss float64) {
		for range roundSamples / batchSize {
			for range batchSize {
				eye, e := pickEntry(tables, r.random)
				eye.Describe(&l.pass, e.After)
				miss += l.blame(l.network.Forward(&l.pass) - e.Chance)
			}
			l.adjust(likenessPace * paceIn(r.Rounds, rounds))
		}
		return miss / roundSamples
	})
}

func pickEntry(tables []reading, random *rand.Rand) (*likeness.Eye, entry) {
	var count int
	for _, r := range tables {
		count += len(r.entries)
	}
	at := random.IntN(count)
	for at >= len(tables[0].entries) {
		at, tables = at-len(tables[0].entries), tables[1:]
	}
	return tables[0].eye, tables[0].entries[at]
}
