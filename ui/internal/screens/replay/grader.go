package replay

import (
	"context"
	"slices"
	"sync/atomic"

	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/tasks"
)

// grader runs a game's review in the background, and keeps the result.
type grader struct {
	tasks                           *tasks.Runner
	tutor                           Tutor
	onProgress, onReport, onPuzzles func()

	// work makes the report. confirming then tests its puzzles, while the report is already on show.
	work, confirming tasks.Latest
	percent          int64

	findings
}

// findings are empty until a review has ended.
type findings struct {
	report *review.Report
	// keyMoves are the key moments and all mistakes, in the order of play.
	keyMoves []int
	learned  *puzzle.Findings
	// puzzles are the confirmed ones among those of learned and the turning point.
	puzzles []puzzle.Puzzle
	counts  map[review.Grade]int
}

func (g *grader) isRunning() bool { return g.work.IsRunning() }

func (g *grader) start(game *play.Game) {
	ctx := g.work.Restart()
	g.percent = 0
	g.tasks.Go(ctx, func() func() {
		report, err := review.Coach(ctx, game, g.counter(ctx, len(game.Record().Moves)))
		if err != nil {
			return nil // It was cancelled.
		}
		learned := coaching.Find(game, report)
		if report, err = g.tutor.ForItsPlayer(ctx, game, report); err != nil {
			return nil
		}
		found := sumUp(report)
		found.learned = learned
		candidates := coaching.WithTurningPoint(found.learned.Puzzles, game, report)
		return func() {
			g.work.Stop()
			g.findings = found
			g.confirm(candidates, game.Record().Rules.FourChance)
			g.onReport()
		}
	})
}

func (g *grader) confirm(candidates []puzzle.Puzzle, fourChance float64) {
	if len(candidates) == 0 {
		return
	}
	ctx := g.confirming.Restart()
	g.tasks.Go(ctx, func() func() {
		confirmed, _ := coaching.Confirmed(ctx, candidates, fourChance) // It fails only if it is dropped.
		return func() {
			g.confirming.Stop()
			g.puzzles, g.learned = confirmed, g.learned.Keeping(confirmed)
			g.onPuzzles()
		}
	})
}

// counter returns a function for any goroutine, which counts graded moves and shows each new percent.
func (g *grader) counter(ctx context.Context, total int) func(moves int) {
	var graded atomic.Int64
	percentOf := func(moves int64) int64 { return 100 * moves / int64(total) }
	return func(moves int) {
		done := graded.Add(int64(moves))
		percent := percentOf(done)
		if percent == percentOf(done-int64(moves)) {
			return
		}
		g.tasks.Post(ctx, func() {
			g.percent = max(g.percent, percent)
			g.onProgress()
		})
	}
}

func sumUp(report *review.Report) findings {
	found := findings{report: report, keyMoves: report.Faults(review.Mistake), counts: map[review.Grade]int{}}
	for _, moment := range report.Moments {
		found.keyMoves = append(found.keyMoves, moment.Move)
	}
	slices.Sort(found.keyMoves)
	found.keyMoves = slices.Compact(found.keyMoves)
	for i := range report.Moves {
		found.counts[report.Moves[i].Grade()]++
	}
	return found
}

func (g *grader) forget() {
	g.work.Stop()
	g.confirming.Stop()
	g.findings = findings{}
}

// verdict returns the review of the move that was played from a position, or nil.
func (f *findings) verdict(at int) *review.Move {
	if f.report == nil || at == len(f.report.Moves) {
		return nil
	}
	return &f.report.Moves[at]
}
