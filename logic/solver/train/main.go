// Train makes what the 4×4 solver ships with: its digests of endgame tables, and then its network, by
// temporal-coherence learning from games that the two play together.
//
//	go run ./logic/solver/train
//
// It saves a checkpoint after each digest and each round, and takes up from there when it is run again.
package main

import (
	"bytes"
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"tilewise/logic/internal/endgame"
)

func main() {
	rounds := flag.Int("rounds", len(plan), "stop after this many `rounds`")
	dir := flag.String("checkpoints", ".train", "keep the progress in this `folder`")
	out := flag.String("out", "resources", "write to solver and digests in this `folder`")
	flag.Parse()
	log.SetFlags(0)
	if err := run(min(*rounds, len(plan)), *dir, *out); err != nil {
		log.Fatal(err)
	}
}

func run(rounds int, dir, out string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	files, err := distil(endgame.Recipes, dir)
	if err != nil {
		return err
	}
	m, err := train(rounds, newTeacher(libraryOf(endgame.Recipes, files)), filepath.Join(dir, "network"))
	if err != nil {
		return err
	}
	network, err := m.export()
	if err != nil {
		return err
	}
	maps.Copy(files, network)
	return writeAll(files, out)
}

func train(rounds int, t *teacher, path string) (*memory, error) {
	m := newMemory()
	if err := m.load(path); err != nil {
		return nil, err
	}
	for int(m.rounds) < rounds {
		begun := time.Now()
		seen := m.playRound(plan[m.rounds], t)
		log.Printf("round %d of %d, %.0f s: %s", m.rounds, rounds, time.Since(begun).Seconds(), seen)
		if err := m.save(path); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func writeAll(files map[string][]byte, dir string) error {
	var size int
	for name, packed := range files {
		if err := atomic.WriteFile(filepath.Join(dir, name), bytes.NewReader(packed)); err != nil {
			return err
		}
		size += len(packed)
	}
	log.Printf("%s: %.1f MB", dir, float64(size)/1e6)
	return nil
}
