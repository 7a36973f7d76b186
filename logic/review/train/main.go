// Train makes the coach's networks: four by temporal-difference learning from the model player's games, and
// the likenesses of the tables of a block and of a snake.
//
//	go run ./logic/review/train
//
// The late one reads the solver's network, so it is made after that. Each saves a checkpoint now and then, and
// takes up from there when it is run again.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/likeness"
)

// trainer makes a network with a share of its rounds, and keeps its progress in a folder.
type trainer func(share float64, dir string) (chance.Network, error)

func main() {
	out := flag.String("out", filepath.Join("resources", "coach"), "write the weights to this `folder`")
	dir := flag.String("checkpoints", ".train", "keep the progress in this `folder`")
	share := flag.Float64("share", 1, "play this `share` of each network's rounds")
	flag.Parse()
	log.SetFlags(0)
	// The tables take gigabytes, so garbage must not pile up beside them.
	debug.SetGCPercent(20)
	chosen, err := trainersNamed(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	if err := os.MkdirAll(*dir, 0o700); err != nil {
		log.Fatal(err)
	}
	var all errgroup.Group
	for name, train := range chosen {
		all.Go(func() error {
			network, err := train(*share, *dir)
			if err != nil {
				return err
			}
			return write(network, filepath.Join(*out, chance.FileName(name)))
		})
	}
	if err := all.Wait(); err != nil {
		log.Fatal(err)
	}
}

// trainersNamed returns all if it is given no name.
func trainersNamed(names []string) (map[string]trainer, error) {
	all := map[string]trainer{}
	for _, c := range courses {
		all[string(c.subject)] = c.run
	}
	for _, shape := range endgame.Shapes {
		all[likeness.Name(shape)] = func(share float64, dir string) (chance.Network, error) {
			return learnLikeness(shape, share, dir)
		}
	}
	for _, name := range names {
		if all[name] == nil {
			known := strings.Join(slices.Sorted(maps.Keys(all)), ", ")
			return nil, fmt.Errorf("%q is not a network: use %s", name, known)
		}
	}
	if len(names) > 0 {
		maps.DeleteFunc(all, func(name string, _ trainer) bool { return !slices.Contains(names, name) })
	}
	return all, nil
}

func write(network chance.Network, path string) error {
	var packed bytes.Buffer
	if err := network.Write(&packed); err != nil {
		return err
	}
	return atomic.WriteFile(path, &packed)
}
