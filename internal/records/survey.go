package records

import (
	"context"
	"slices"

	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/course"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// Overview is what Learn shows of the games. It never changes.
type Overview struct {
	// Puzzles and Home are those of the recent games.
	Puzzles []puzzle.Puzzle
	Home    *puzzle.Home
	// Slot is that of the latest real game of 2048. That is 4×4 while there is none.
	Slot  play.Slot
	Games course.Games
}

// Survey reviews the recent games that need it and confirms their puzzles, the latest first. It calls show
// before that, and after each game.
func Survey(ctx context.Context, st *store.Store, coach Coach, show func(*Overview)) {
	table := loadCoached(ctx, st)
	waiting := table.Recent().where(func(e Entry) bool { return e.needsReview() || e.needsConfirming() })
	for ; ctx.Err() == nil; waiting = waiting[1:] {
		show(table.overview())
		if len(waiting) == 0 {
			return
		}
		// The store tells of a game that cannot be read.
		id := waiting[0].ID
		if reviewed, err := Review(ctx, st, id, coach); err == nil {
			e := &table[slices.IndexFunc(table, func(e Entry) bool { return e.ID == id })]
			e.Accuracy, e.findings = reviewed.Accuracy, confirm(ctx, st, reviewed)
		}
	}
}

// Glance returns the overview as it stands, and reviews nothing.
func Glance(ctx context.Context, st *store.Store) *Overview { return loadCoached(ctx, st).overview() }

func loadCoached(ctx context.Context, st *store.Store) Table {
	table := Load(ctx, st).where(func(e Entry) bool { return e.Game.Traits().HasCoach })
	table.Sort(ByDate)
	return table
}

func (e Entry) needsConfirming() bool {
	return e.findings != nil && len(e.findings.Puzzles) > 0 && !e.findings.AreConfirmed
}

// confirm returns a game's findings with only the puzzles that can be asked, and keeps that with its review.
func confirm(ctx context.Context, st *store.Store, e Entry) *puzzle.Findings {
	if !e.needsConfirming() {
		return e.findings
	}
	confirmed, err := coaching.Confirmed(ctx, e.findings.Puzzles, twenty48.StandardFourChance)
	if err != nil {
		return e.findings
	}
	kept := learning.Review{Accuracy: *e.Accuracy, Method: review.Method, Moves: e.Moves, Score: e.Score}
	kept.Findings = e.findings.Keeping(confirmed)
	_ = st.PutReview(e.ID, kept) // They are confirmed again when they are next needed.
	return kept.Findings
}

// overview is of games of 2048, the latest first.
func (t Table) overview() *Overview {
	recent := t.Recent()
	overview := &Overview{Home: recent.Home(), Slot: dailyRules.Slot()}
	for _, e := range recent {
		if e.findings != nil && e.findings.AreConfirmed {
			overview.Puzzles = append(overview.Puzzles, e.findings.Puzzles...)
		}
	}
	if latest := slices.IndexFunc(t, filterTests[Real]); latest >= 0 {
		overview.Slot = t[latest].slot
	}
	overview.Games = t.Of("", dailyRules.Slot()).course()
	overview.Games.WasHelped = len(recent) > 0 && !recent[0].IsUnaided()
	if costs := recent.costs(); len(costs) > 0 {
		overview.Games.Costliest = costs[0].Reason
	}
	return overview
}

// course is of games of 4×4, the latest first.
func (t Table) course() (games course.Games) {
	var stats Stats
	for _, e := range slices.Backward(t.Only(Real)) {
		games.TopTiles = append(games.TopTiles, e.TopTile)
		stats.addHabits(e)
	}
	for h, samples := range stats.Habits {
		for _, sample := range samples {
			games.Kept[h] = append(games.Kept[h], int64(sample.Value))
		}
	}
	return games
}
