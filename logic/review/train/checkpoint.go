package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io/fs"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
)

// checkpoint is all that one round hands to the next, so a run that was stopped goes on exactly as it would have.
type checkpoint struct {
	Rounds, Batches       int
	Dice                  *rand.PCG
	Network, Mean, Square chance.Network
	// Only a course has these: the samples of its last rounds, the game that it may go back into, and
	// the champion's board.
	Kept     []sample
	Game     []turn
	Champion wideboard.Board
}

// run is the training of one network.
type run struct {
	checkpoint
	name, dir string
	learner   *learner
	random    *rand.Rand
}

// resume takes a network that is all zeros. It begins from the dice if a folder has no checkpoint of that name.
func resume(name, dir string, network chance.Network, decay float64, dice *rand.PCG) (*run, error) {
	r := &run{checkpoint: checkpoint{Dice: dice}, name: name, dir: dir, random: rand.New(dice)}
	l := newLearner(network, decay, r.random)
	r.learner, r.Network, r.Mean, r.Square = l, l.network, l.mean, l.square
	isSaved, err := load(r.path(), &r.checkpoint)
	if isSaved {
		l.network, l.mean, l.square, l.batches = r.Network, r.Mean, r.Square, r.Batches
		l.transpose()
	}
	return r, err
}

func (r *run) path() string { return filepath.Join(r.dir, r.name+".checkpoint") }

// finish plays the rounds that are left. Each returns the mean square of the network's misses.
func (r *run) finish(rounds int, play func() (miss float64)) error {
	const roundsBetween = 100
	for r.Rounds < rounds {
		miss := play()
		if r.Rounds++; r.Rounds%roundsBetween != 0 && r.Rounds < rounds {
			continue
		}
		log.Printf("%s: round %d of %d, off by %.2f points", r.name, r.Rounds, rounds, 100*math.Sqrt(miss))
		r.Batches = r.learner.batches
		if err := save(r.path(), &r.checkpoint); err != nil {
			return err
		}
	}
	return nil
}

// load leaves a value as it is if there is no file yet.
func load[T checkpoint | []entry](path string, into *T) (isSaved bool, err error) {
	saved, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return true, gob.NewDecoder(bytes.NewReader(saved)).Decode(into)
}

func save[T checkpoint | []entry](path string, value *T) error {
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(value); err != nil {
		return err
	}
	return atomic.WriteFile(path, &encoded)
}
