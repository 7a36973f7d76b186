package play

import (
	"errors"
	"fmt"
	"slices"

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
		return nil, errors.New("its seed does not deal its first board")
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
			return errors.New("a kept line does not end as stated")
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
	case r.Format > Format:
		return ErrNewer
	case r.Format < 1:
		return errors.New("it is not a Tilewise record")
	case !r.ID.Valid() || r.Previous != "" && !r.Previous.Valid():
		return errors.New("it has no valid ID")
	case !slices.Contains([]Origin{Fresh, Daily, Typed, Imported, Branch, Friend}, r.Origin):
		return fmt.Errorf("%.20q is not an origin", r.Origin)
	}
	return nil
}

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
			return fmt.Errorf("kept line %d does not end as stated", i+1)
		}
		moves = append(moves[:kept.At], kept.Moves...)
	}
	return nil
}

func (g *Game) checkStatus() error {
	r := &g.record
	if r.Cursor < 0 || r.Cursor > len(r.Moves) {
		return fmt.Errorf("its cursor is at move %d of %d", r.Cursor, len(r.Moves))
	}
	if min(r.Undos, r.Hints, r.SolverMoves) < 0 {
		return errors.New("it has a count below 0")
	}
	g.state = g.line.at(r.Moves, r.Cursor)
	if outcomeOf(g.state) != r.Outcome {
		return errors.New("its moves do not give its stated board and score")
	}
	if r.Peak < max(g.line.end.Score(), r.Earned) || r.SolverMoves == 0 && g.Best() > r.BestBefore && !g.reaches(r.Earned) {
		return errors.New("its moves do not give its stated peak score")
	}
	return nil
}

// reaches reports whether some line ends on the score, as one that set the best always does.
func (g *Game) reaches(score int64) bool {
	return g.line.end.Score() == score ||
		slices.ContainsFunc(g.record.Kept, func(kept Line) bool { return kept.Score == score })
}
