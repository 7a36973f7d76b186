package records

import (
	"context"
	"slices"

	"tilewise/internal/coaching"
	"tilewise/internal/puzzle"
	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// Overview is what Learn shows of the games. It never changes.
type Overview struct {
	// Puzzles and Home are those of the recent games, of which so many are still Unreviewed.
	Puzzles    []puzzle.Puzzle
	Home       *puzzle.Symmetry
	Unreviewed int
	// Stats are of the Slot of the latest real game of 2048. That is 4×4 while there is none.
	Slot  play.Slot
	Stats Stats
}

// survey is the games of 2048, the latest first, and the confirmed puzzles of some.
type survey struct {
	table   Table
	puzzles map[play.ID][]puzzle.Puzzle
}

// Survey reviews the recent games that need it, the latest first. It calls show before that, and after each.
func Survey(ctx context.Context, st *store.Store, coach Coach, show func(*Overview)) {
	s := survey{Load(ctx, st).Of(play.Twenty48, ""), map[play.ID][]puzzle.Puzzle{}}
	s.table.Sort(ByDate)
	waiting := s.table.Recent().where(Entry.needsReview)
	for ; ctx.Err() == nil; waiting = waiting[1:] {
		show(s.overview(len(waiting)))
		if len(waiting) == 0 {
			return
		}
		// The store tells of a game that cannot be read.
		id := waiting[0].ID
		if reviewed, err := Review(ctx, st, id, coach); err == nil {
			e := &s.table[slices.IndexFunc(s.table, func(e Entry) bool { return e.ID == id })]
			e.Accuracy, e.findings = reviewed.Accuracy, reviewed.findings
		}
	}
}

func (s survey) overview(unreviewed int) *Overview {
	recent := s.table.Recent()
	overview := &Overview{Home: recent.Home(), Unreviewed: unreviewed, Slot: dailyRules.Slot()}
	for _, e := range recent {
		overview.Puzzles = append(overview.Puzzles, s.puzzlesOf(e)...)
	}
	if latest := slices.IndexFunc(s.table, filterTests[Real]); latest >= 0 {
		overview.Slot = s.table[latest].slot
	}
	overview.Stats = s.table.Of("", overview.Slot).Stats()
	return overview
}

func (s survey) puzzlesOf(e Entry) []puzzle.Puzzle {
	if _, isKnown := s.puzzles[e.ID]; !isKnown && e.findings != nil {
		s.puzzles[e.ID] = coaching.Confirmed(e.findings.Puzzles, twenty48.StandardFourChance)
	}
	return s.puzzles[e.ID]
}
