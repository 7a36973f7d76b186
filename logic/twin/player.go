package twin

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// newLapse is how often a player is expected to forget a new habit.
const newLapse = 0.05

// player plays as a twin does. It is for one goroutine.
type player struct {
	sight
	twin *Twin
	// trying is a habit that the twin is to take up, or none.
	trying habit.Set
	dice   *rand.PCG
	fours  uint64
	// moves counts all that it has made.
	moves int
}

// newPlayer has dice that go by the seed alone, so the same games always get the same verdict.
func (t *Twin) newPlayer(seed uint64) *player {
	fours := uint64(t.odds.FourChance() * (1 << 32))
	return &player{sight: t.newSight(), twin: t, dice: rand.NewPCG(seed, seed), fours: fours}
}

func (p *player) roll() float32 { return float32(p.dice.Uint64()>>40) / (1 << 24) }

func (p *player) spawn(after bitboard.Board) bitboard.Board { return after.SpawnWith(p.fours, p.dice) }

// choose needs a position with a move.
func (p *player) choose(last grid.Direction) (chosen grid.Direction) {
	var heeded habit.Set
	attention := p.roll()
	if attention >= p.twin.lapse {
		heeded |= p.twin.Held
	}
	if attention >= newLapse {
		heeded |= p.trying
	}
	kept := p.Keeps(heeded)
	if kept.Count() == 1 {
		return kept.First()
	}
	var likings [4]float32
	var seen features
	for dir := range kept.Each {
		p.see(dir, &seen)
		likings[dir] = p.twin.taste.liking(last, dir, &seen)
	}
	often, left := shares(&likings, kept), p.roll()
	for chosen = range kept.Each {
		if left -= often[chosen]; left < 0 {
			break
		}
	}
	return chosen
}

// playOn goes on from a position until the game ends, or a board that has moved is what it was played for.
// It returns the last board.
func (p *player) playOn(
	board bitboard.Board,
	last grid.Direction,
	isEnough func(after bitboard.Board) bool,
) (end bitboard.Board, isAlive bool) {
	const movesInPause = 256
	for p.Look(board); p.Legal != 0; p.Look(p.spawn(p.After[last])) {
		if p.moves++; p.moves%movesInPause == 0 {
			pause.Offer()
		}
		if last = p.choose(last); isEnough(p.After[last]) {
			return p.After[last], true
		}
	}
	return p.Board, false
}

// sample is the last boards of some whole games.
type sample []bitboard.Board

// playGames plays until it has made so many moves, and finishes the game that it is then in.
func (p *player) playGames(ctx context.Context, moves int) (ends sample) {
	never := func(bitboard.Board) bool { return false }
	for last := p.moves + moves; p.moves < last && ctx.Err() == nil; {
		end, _ := p.playOn(p.spawn(p.spawn(0)), grid.Up, never)
		ends = append(ends, end)
	}
	return ends
}

// scoreOf returns what a game has scored, by its tiles alone. A new 4 was never merged for its points.
func scoreOf(end wideboard.Board, odds twenty48.Odds) float64 {
	fours := odds.FourChance()
	tiles := float64(end.Sum()) / (2 + 2*fours)
	return max(0, float64(wideboard.Points(end))-4*fours*tiles)
}

// estimate is a mean score.
type estimate struct {
	mean float64
	// doubt is its standard error, as a share of it.
	doubt float64
}

func (t *Twin) estimateOf(ends sample) estimate {
	var sum, squares float64
	for _, end := range ends {
		var tiles wideboard.Board
		tiles.Unpack(end)
		score := scoreOf(tiles, t.odds)
		sum, squares = sum+score, squares+score*score
	}
	count := float64(max(1, len(ends)))
	mean := max(1, sum/count)
	return estimate{mean, math.Sqrt(max(0, squares/count-mean*mean)/count) / mean}
}

// inParallel does some jobs on all cores.
func inParallel(jobs int, do func(job int)) {
	var all errgroup.Group
	all.SetLimit(runtime.GOMAXPROCS(0))
	for job := range jobs {
		all.Go(func() error {
			do(job)
			return nil
		})
	}
	_ = all.Wait() // No job can fail.
}

// playSample has a twin make about so many moves, with a new habit or none.
func (t *Twin) playSample(ctx context.Context, trying habit.Set, moves int, seed uint64) (ends sample) {
	const parts = 4
	var samples [parts]sample
	inParallel(parts, func(part int) {
		p := t.newPlayer(seed*parts + uint64(part))
		p.trying = trying
		samples[part] = p.playGames(ctx, moves/parts)
	})
	for _, part := range samples {
		ends = append(ends, part...)
	}
	return ends
}
