// Package selfplay has a program play many games of either kind, on all cores.
package selfplay

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// Player chooses a move, or returns false if the game is over. It is for one goroutine.
type Player func(grid.State) (grid.Move, bool)

// Plan says what to play. Game n has the seed Seed+n, so the results do not depend on the cores.
type Plan struct {
	Rules     play.Rules
	Seed      uint64
	Games     int
	MaxMoves  int
	NewPlayer func() Player
}

// Result is one game.
type Result struct {
	Setup play.Setup
	Moves grid.Moves
	Last  grid.State
	// Thought is the time that the player took.
	Thought time.Duration
}

// Run plays the games and hands each to done, one at a time and in no order.
func (p Plan) Run(done func(Result)) error {
	// Rules that cannot be played are refused even if there are no games to play.
	if _, err := play.New(p.setup(0), ""); err != nil {
		return err
	}
	var (
		workers   sync.WaitGroup
		begun     atomic.Int64
		reporting sync.Mutex
		failure   error
	)
	report := func(result Result, err error) {
		reporting.Lock()
		defer reporting.Unlock()
		if err != nil {
			failure = err
			return
		}
		done(result)
	}
	for range min(p.Games, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			player := p.NewPlayer()
			for {
				n := begun.Add(1) - 1
				if n >= int64(p.Games) {
					return
				}
				report(p.playOne(player, uint64(n)))
			}
		})
	}
	workers.Wait()
	return failure
}

func (p Plan) setup(n uint64) play.Setup {
	return play.Setup{Rules: p.Rules, Seed: p.Seed + n, Start: play.Start{Dealt: true}}
}

func (p Plan) playOne(player Player, n uint64) (Result, error) {
	result := Result{Setup: p.setup(n)}
	game, err := play.New(result.Setup, "")
	if err != nil {
		return result, err
	}
	result.Last = game.State()
	for len(result.Moves) < p.MaxMoves {
		begun := time.Now()
		m, ok := player(result.Last)
		result.Thought += time.Since(begun)
		if !ok {
			break
		}
		result.Last, _ = result.Last.Next(m)
		result.Moves = append(result.Moves, m)
	}
	return result, nil
}

// Game returns the result as a game with a record, all of whose moves are the solver's.
func (r Result) Game() (*play.Game, error) {
	game, err := play.New(r.Setup, "")
	for i := 0; err == nil && i < len(r.Moves); i++ {
		_, err = game.PlayForSolver(r.Moves[i])
	}
	return game, err
}
