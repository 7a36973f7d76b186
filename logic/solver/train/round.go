package main

import (
	"fmt"
	"math/rand/v2"

	"tilewise/logic/internal/ntuple"
)

// courses run side by side, so that the weights do not lean toward the layout of any one game.
const courses = 64

// playRound has its own seed, so a run that was stopped goes on exactly as it would have.
func (m *memory) playRound(settings lesson, t *teacher) *progress {
	clear(m.coherence[:])
	m.rounds++
	l, dice := &learner{m, settings, t}, rand.NewPCG(uint64(m.rounds), 2048)
	if l.isOpening {
		return l.playOpenings(rand.New(dice), dice)
	}
	return l.playCourses(rand.New(dice), dice)
}

func (l *learner) playCourses(random *rand.Rand, dice *rand.PCG) *progress {
	seen := &progress{}
	all := make([]course, courses)
	for i := range all {
		all[i] = course{random: random, dice: dice}
		all[i].enter(l, 0)
	}
	// A course plays for a spell, and so finds its weights still in the processor's cache.
	const spell = 256
	for move := range l.moves {
		pair := move / spell % (courses / 2)
		all[2*pair+move%2].advance(l, seen)
	}
	if !l.staged {
		l.copyFirstStage()
	}
	return seen
}

// progress counts a round's drills.
type progress struct {
	byStage                     [ntuple.Stages]tally
	wrecked, merging, finishing tally
}

type tally struct{ drills, deaths int }

func (t tally) deathRate() float64 { return float64(t.deaths) / float64(max(1, t.drills)) }

func (t tally) String() string { return fmt.Sprintf("%.1f%%", 100*t.deathRate()) }

func (p *progress) add(stretch int, kind startKind, ended result) {
	t := &p.byStage[ntuple.StageOf(stretch)]
	switch kind {
	case wrecked:
		t = &p.wrecked
	case merging:
		t = &p.merging
	case finishing:
		t = &p.finishing
	}
	t.drills++
	if ended == died {
		t.deaths++
	}
}

func (p *progress) String() string {
	return fmt.Sprintf("died by stage %v, when wrecked %v, in merges %v, in finishes %v",
		p.byStage, p.wrecked, p.merging, p.finishing)
}
