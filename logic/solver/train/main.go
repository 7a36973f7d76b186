// Train makes the weights of the 4×4 solver, by temporal-coherence learning from its own games.
//
//	go run ./logic/solver/train
//
// It saves checkpoints as it goes, and takes up from them when it is run again.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"
	"unsafe"

	"github.com/natefinch/atomic"

	"tilewise/logic/solver/internal/ntuple"
)

func main() {
	raceRounds := flag.Int64("race", 13, "train the race for this many `rounds` of 100 million moves")
	summitRounds := flag.Int64("summit", 4, "train the summit for this many `rounds`")
	dir := flag.String("checkpoints", ".train", "keep the progress in this `folder`")
	out := flag.String("out", "resources/weights.bin", "write the weights to this `file`")
	flag.Parse()
	log.SetFlags(0)
	if err := train(*raceRounds, *summitRounds, *dir, *out); err != nil {
		log.Fatal(err)
	}
}

func train(raceRounds, summitRounds int64, dir, out string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	raceLessons := func(source *rand.PCG) curriculum { return &raceDrills{source: source, random: rand.New(source)} }
	fork, err := resume(ntuple.Race, filepath.Join(dir, "fork"), func(*memory) {})
	if err == nil {
		err = fork.train("race", forkRound, raceLessons)
	}
	if err != nil {
		return err
	}
	race, raceErr := resume(ntuple.Race, filepath.Join(dir, "race"), func(m *memory) { *m = *fork.memory })
	summit, summitErr := resume(ntuple.Summit, filepath.Join(dir, "summit"), func(m *memory) { m.weights, m.rounds = fork.weights, summitFirstRound })
	if err := errors.Join(raceErr, summitErr); err != nil {
		return err
	}

	raceDone := make(chan error)
	go func() { raceDone <- race.train("race", raceRounds, raceLessons) }()
	starts := findSummitStarts(fork.learner)
	err = summit.train("summit", summitFirstRound+summitRounds, func(source *rand.PCG) curriculum {
		return &summitDrills{source, rand.New(source), starts}
	})
	if err = errors.Join(err, <-raceDone); err != nil {
		return err
	}
	return export(out, race.learner, summit.learner)
}

// course is a learner with its checkpoint, which is its memory as it stands.
type course struct {
	*learner
	checkpoint string
}

func (c course) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(c.memory)), unsafe.Sizeof(*c.memory))
}

// resume loads a checkpoint or, if there is none yet, has begin set the memory up.
func resume(stage ntuple.Stage, checkpoint string, begin func(*memory)) (course, error) {
	m, err := newMemory()
	if err != nil {
		return course{}, err
	}
	c := course{&learner{stage, m}, checkpoint}
	switch saved, err := os.ReadFile(checkpoint); {
	case errors.Is(err, fs.ErrNotExist):
		begin(m)
	case err != nil:
		return c, err
	case len(saved) != len(c.bytes()):
		return c, fmt.Errorf("%s is not a checkpoint of this network", checkpoint)
	default:
		copy(c.bytes(), saved)
	}
	return c, nil
}

func (c course) train(name string, rounds int64, lessons func(*rand.PCG) curriculum) error {
	for c.rounds < rounds {
		begun := time.Now()
		seen := c.playRound(roundMoves, lessons)
		log.Printf("%s, %d rounds to go, %.0f s: %s", name, rounds-c.rounds, time.Since(begun).Seconds(), seen)
		if err := atomic.WriteFile(c.checkpoint, bytes.NewReader(c.bytes())); err != nil {
			return err
		}
	}
	return nil
}
