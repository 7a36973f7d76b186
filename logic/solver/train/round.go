package main

import (
	"fmt"
	"math/rand/v2"

	"tilewise/logic/solver/internal/ntuple"
)

const (
	// roundMoves is the work between checkpoints. Each round has its own seed, so a run that was stopped goes on exactly as it would have.
	roundMoves = 100_000_000
	// guidedMoves is how long the first round's play is nudged toward a corner.
	guidedMoves = 20_000_000
	guidance    = 3
)

// progress sums up a round's whole races, or all its drills of the summit.
type progress struct{ games, points, won float64 }

func (p *progress) add(path []step, goal float32) {
	var largest float32
	for _, s := range path {
		p.points, largest = p.points+float64(s.gained), max(largest, s.gained)
	}
	if p.games++; largest >= goal {
		p.won++
	}
}

func (p *progress) String() string {
	return fmt.Sprintf("%.0f games, mean %.0f, %.1f%% got there", p.games, p.points/p.games, 100*p.won/p.games)
}

// playRound plays two games in turn, so that one's weights arrive from memory while the other moves.
func (l *learner) playRound(moves int, lessons func(*rand.PCG) curriculum) *progress {
	source := rand.NewPCG(uint64(l.rounds+1), 2048)
	starts, seen := lessons(source), &progress{}
	var games [2]game
	restart := func(g *game) {
		g.start, g.path = starts.next(), g.path[:0]
		g.look(l)
	}
	restart(&games[0])
	restart(&games[1])
	for played := range moves {
		g, nudge := &games[played%2], float32(0)
		if l.rounds == 0 && played < guidedMoves {
			nudge = guidance * (1 - float32(played)/guidedMoves)
		}
		alive := g.move(l, nudge, source)
		if alive && len(g.path) < g.limit {
			continue
		}
		l.learn(g.path, alive)
		if starts.collect(g.path); g.fresh || l.stage == ntuple.Summit {
			seen.add(g.path, float32(int(2)<<l.stage.Largest()))
		}
		restart(g)
	}
	l.rounds++
	return seen
}
