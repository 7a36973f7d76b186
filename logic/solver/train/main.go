// Train makes what the 4×4 solver ships with: its network, by temporal-coherence learning from its own
// games, and its digests of endgame tables.
//
//	go run ./logic/solver/train
//
// It saves a checkpoint after each round and each digest, and takes up from there when it is run again.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"
)

func main() {
	rounds := flag.Int("rounds", len(plan), "stop after this many `rounds`")
	dir := flag.String("checkpoints", ".train", "keep the progress in this `folder`")
	out := flag.String("out", "resources", "write weights.bin and digests.bin to this `folder`")
	flag.Parse()
	log.SetFlags(0)
	if err := os.MkdirAll(*dir, 0o700); err != nil {
		log.Fatal(err)
	}
	if err := train(min(*rounds, len(plan)), *dir, filepath.Join(*out, "weights.bin")); err != nil {
		log.Fatal(err)
	}
	// The tables take gigabytes, so garbage must not pile up beside them.
	debug.SetGCPercent(20)
	if err := distil(chain, *dir, filepath.Join(*out, "digests.bin")); err != nil {
		log.Fatal(err)
	}
}

func train(rounds int, dir, out string) error {
	m, err := newMemory()
	if err != nil {
		return err
	}
	path := filepath.Join(dir, "network")
	if err := m.load(path); err != nil {
		return err
	}
	for int(m.rounds) < rounds {
		begun := time.Now()
		seen := m.playRound(plan[m.rounds])
		log.Printf("round %d of %d, %.0f s: %s", m.rounds, rounds, time.Since(begun).Seconds(), seen)
		if err := m.save(path); err != nil {
			return err
		}
	}
	return m.export(out)
}
