package play

import (
	"fmt"
	"slices"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

// Restore replays a record, and fails unless all that it claims comes true.
// The game takes over the record's slices.
func Restore(record Record) (*Game, error) {
	if err := record.checkHead(); err != nil {
		return nil, err
	}
	first, err := record.first()
	if err != nil {
		return nil, err
	}
	if record.Start.Dealt && first.String() != record.Start.Board {
		return nil, refusal.New("refusal.seed")
	}
	g := &Game{record: record, line: newTimeline(first), weight: len(record.Moves)}
	for _, kept := range record.Kept {
		g.weight += len(kept.Moves) + lineWeight
	}
	if g.weight > grid.MaxMoves {
		return nil, grid.ErrTooMany
	}
	if err := g.line.branch(nil, 0, record.Moves); err != nil {
		return nil, err
	}
	if err := g.checkKept(); err != nil {
		return nil, err
	}
	if err := g.checkStatus(); err != nil {
		return nil, err
	}
	return g, nil
}

// ApplyEdit makes an edit that was read from a file, and checks it as Restore does.
// After an error the game must not be used.
func (g *Game) ApplyEdit(e Edit) error {
	if len(e.Moves) > 0 {
		if e.Keep != nil && *e.Keep != outcomeOf(g.line.end) {
			return refusal.New("refusal.kept_end").Number("Line", len(g.record.Kept)+1)
		}
		if g.weight = g.weightAfter(e); g.weight > grid.MaxMoves {
			return grid.ErrTooMany
		}
		if err := g.line.branch(g.record.Moves, e.At, e.Moves); err != nil {
			return err
		}
	}
	g.record.Apply(e)
	return g.checkStatus()
}

func (r *Record) checkHead() error {
	switch {
	case r.Format > TimedFormat:
		return ErrNewer
	case !r.HasSoundFormat():
		return refusal.New("refusal.not_record")
	case !r.ID.Valid() || r.Previous != "" && !r.Previous.Valid():
		return refusal.New("refusal.id")
	case !r.Origin.Valid():
		return refusal.New("refusal.origin").Quoting(string(r.Origin))
	case len(r.Times) > len(r.Moves), slices.ContainsFunc(r.Kept, Line.hasSpareTimes):
		return refusal.New("refusal.times")
	}
	return nil
}

func (l Line) hasSpareTimes() bool { return len(l.Times) > len(l.Moves) }

func (g *Game) checkKept() error {
	if len(g.record.Kept) == 0 {
		return nil
	}
	line, moves := g.line.clone(), slices.Clone(g.record.Moves)
	for i, kept := range slices.Backward(g.record.Kept) {
		if err := line.branch(moves, kept.At, kept.Moves); err != nil {
			return fmt.Errorf("kept line %d: %w", i+1, err)
		}
		if outcomeOf(line.end) != kept.Outcome {
			return refusal.New("refusal.kept_end").Number("Line", i+1)
		}
		moves = append(moves[:kept.At], kept.Moves...)
	}
	return nil
}

func (g *Game) checkStatus() error {
	r := &g.record
	if r.Cursor < 0 || r.Cursor > len(r.Moves) {
		return refusal.New("refusal.cursor").Number("Move", r.Cursor).Number("Total", len(r.Moves))
	}
	if min(r.Undos, r.Hints, r.SolverMoves) < 0 {
		return refusal.New("refusal.count")
	}
	g.state = g.line.at(r.Moves, r.Cursor)
	statesEnd := r.End != Outcome{}
	if outcomeOf(g.state) != r.Outcome || statesEnd && outcomeOf(g.line.end) != r.End {
		return refusal.New("refusal.outcome")
	}
	if !g.bearsOutScores() {
		return refusal.New("refusal.peak")
	}
	return nil
}

// bearsOutScores reports whether the moves agree with the peak that a record states, and with the score that it
// says it has earned.
func (g *Game) bearsOutScores() bool {
	r := &g.record
	if r.Peak < max(g.line.end.Score(), r.Earned) {
		return false
	}
	// Once the solver has moved, no line need end on the score that the player had earned.
	claimsNewBest := r.SolverMoves == 0 && g.Best() > r.BestBefore
	return !claimsNewBest || g.reaches(r.Earned)
}

// reaches reports whether some line ends on the score, as one that set the best always does.
func (g *Game) reaches(score int64) bool {
	return g.line.end.Score() == score ||
		slices.ContainsFunc(g.record.Kept, func(kept Line) bool { return kept.Score == score })
}
