// Mine makes the bank of rated puzzles. It finds them in the games of scripted players, rates them by how often
// such players solve them, and keeps those whose wrong moves all prove costly when they are played out.
// Of the bank that ships, it replaces only the late puzzles with which the coach no longer agrees.
//
//	go run ./logic/bank/mine
package main

import (
	"flag"
	"log"
	"maps"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"tilewise/internal/base/storage"
	"tilewise/logic/bank"
)

// quotas say how many puzzles there are to be with each largest tile.
type quotas map[int64]int

var shipped = quotas{64: 150, 128: 300, 256: 400, 512: 400, 1024: 450, 2048: 300, 4096: 150, 8192: 100}

// oversupply is how many candidates are found for each puzzle, so that rare kinds can be preferred. A few puzzles
// need more, as only some candidates prove fair.
const oversupply, fewestCandidates = 4, 12

func main() {
	path := flag.String("file", filepath.Join("resources", bank.FileName), "renew the puzzles in this `file`")
	flag.Parse()
	if err := renewFile(*path); err != nil {
		log.Fatal(err)
	}
}

func renewFile(path string) error {
	old, err := read(path)
	if err != nil {
		return err
	}
	file, err := bank.Encode(renew(old, shipped))
	if err != nil {
		return err
	}
	return storage.Export(path, file)
}

func read(path string) ([]bank.Puzzle, error) {
	const mostBytes = 1 << 20
	file, err := storage.System().Read(path, mostBytes)
	if err != nil {
		return nil, err
	}
	return bank.Decode(file)
}

// mine has dice of its own, so its result does not depend on the cores.
func mine(wanted quotas, known []candidate) (puzzles []bank.Puzzle) {
	candidates := gather(wanted, known)
	log.Printf("found %d candidates", len(candidates))
	candidates = rate(candidates, known)
	log.Printf("%d of them tell weak players from strong ones", len(candidates))
	for _, tile := range slices.Sorted(maps.Keys(wanted)) {
		kept, tried := confirm(mixed(candidates, tile), wanted[tile])
		log.Printf("%d: playing out confirmed %d of %d", tile, len(kept), tried)
		puzzles = append(puzzles, kept...)
	}
	return puzzles
}

// workers are each lent to one job at a time.
type workers[T comparable] chan T

func newWorkers[T comparable](hire func() T) workers[T] {
	all := make(workers[T], runtime.GOMAXPROCS(0))
	for range cap(all) {
		all <- hire()
	}
	return all
}

// do shares some jobs out, and waits for them.
func (w workers[T]) do(jobs int, work func(worker T, job int)) {
	var running errgroup.Group
	for job := range jobs {
		worker := <-w
		running.Go(func() error {
			work(worker, job)
			w <- worker
			return nil
		})
	}
	_ = running.Wait() // No job can fail.
}
