// Train makes the coach's networks, by temporal-difference learning from the model player's games.
//
//	go run ./logic/review/train
//
// The late one reads the solver's network, so it is made after that.
package main

import (
	"bytes"
	"flag"
	"log"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"
)

func main() {
	out := flag.String("out", filepath.Join("resources", "coach"), "write the weights to this `folder`")
	share := flag.Float64("share", 1, "play this `share` of each course's rounds")
	flag.Parse()
	log.SetFlags(0)
	var all errgroup.Group
	for _, c := range courses {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), string(c.subject)) {
			c.rounds = int(float64(c.rounds) * *share)
			all.Go(func() error { return train(c, *out) })
		}
	}
	if err := all.Wait(); err != nil {
		log.Fatal(err)
	}
}

func train(c course, dir string) error {
	var packed bytes.Buffer
	if err := c.run().Write(&packed); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(dir, c.subject.FileName()), &packed)
}
