// Train makes the coach's networks, by temporal-difference learning from the model player's games.
//
//	go run ./logic/review/train
//
// The late one reads the solver's network, so it is made after that.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"
)

func main() {
	out := flag.String("out", filepath.Join("resources", "coach"), "write the weights to this `folder`")
	share := flag.Float64("share", 1, "play this `share` of each course's rounds")
	flag.Parse()
	log.SetFlags(0)
	chosen, err := coursesNamed(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	var all errgroup.Group
	for _, c := range chosen {
		c.rounds = int(float64(c.rounds) * *share)
		all.Go(func() error { return train(c, *out) })
	}
	if err := all.Wait(); err != nil {
		log.Fatal(err)
	}
}

// coursesNamed returns all courses if it is given no name.
func coursesNamed(names []string) ([]course, error) {
	var (
		chosen []course
		known  []string
	)
	for _, c := range courses {
		known = append(known, string(c.subject))
		if len(names) == 0 || slices.Contains(names, string(c.subject)) {
			chosen = append(chosen, c)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%q is not a network: use %s", name, strings.Join(known, ", "))
		}
	}
	return chosen, nil
}

func train(c course, dir string) error {
	var packed bytes.Buffer
	if err := c.run().Write(&packed); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(dir, c.subject.FileName()), &packed)
}
