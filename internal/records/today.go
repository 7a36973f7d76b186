package records

import (
	"context"
	"slices"
	"time"

	"tilewise/internal/learn/progress"
	"tilewise/internal/levels"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// Today is how a date stands for the player.
type Today struct {
	Date Date
	// Streak counts the days in a row on which they answered one of the date's puzzles, or moved in its daily
	// game of any kind. Today does not break it before it is over.
	Streak int
	// Games has the first try at the date's game of each kind.
	Games map[play.Kind]FirstTry
}

// LoadToday reads the progress, and the games of a few days. It marks each day of the streak that has no mark yet,
// so that its games need not be read again, and no change of time zone can take it away.
func LoadToday(ctx context.Context, st *store.Store, date Date) Today {
	d := openDiary(st)
	today := Today{Date: date, Games: d.firstTries(ctx, date)}
	var unmarked []progress.Attempt
	isKept := func(day Date) bool {
		if d.marks.kept[day] {
			return true
		}
		if !d.hasUnmarkedTry(ctx, day) {
			return false
		}
		unmarked = append(unmarked, keptMark(day))
		return true
	}
	for isKept(date.Add(-1 - today.Streak)) {
		today.Streak++
	}
	if isKept(date) {
		today.Streak++
	}
	if len(unmarked) > 0 {
		st.Note(unmarked...)
	}
	return today
}

// LoadFirstTry returns that at any date's game of a kind.
func LoadFirstTry(ctx context.Context, st *store.Store, date Date, kind play.Kind) FirstTry {
	return openDiary(st).firstTries(ctx, date)[kind]
}

// diary finds the daily games of a date, without reading all others.
type diary struct {
	games *store.Listing
	marks marks
}

func openDiary(st *store.Store) diary { return diary{st.List(), marksIn(st.Progress())} }

func (d diary) firstTries(ctx context.Context, date Date) map[play.Kind]FirstTry {
	tries, firsts := d.tries(ctx, date), map[play.Kind]FirstTry{}
	for _, kind := range play.Kinds() {
		firsts[kind] = d.marks.firstTry(dailyGame{date, kind}, tries.Of(kind, ""))
	}
	return firsts
}

// tries returns those at a date's games, byStart, and the deals that have no move yet. They were begun around that
// date, or at a time that a mark gives, or else just now.
func (d diary) tries(ctx context.Context, date Date) Table {
	from, to := date.span()
	tries := d.between(ctx, date, from, to)
	elsewhen := func(first, last time.Time) {
		for _, try := range d.between(ctx, date, first, last) {
			if !slices.ContainsFunc(tries, func(known Entry) bool { return known.ID == try.ID }) {
				tries = append(tries, try)
			}
		}
	}
	for _, kind := range play.Kinds() {
		for _, marked := range d.marks.tries[dailyGame{date, kind}] {
			if begun := time.UnixMilli(marked.begun); begun.Before(from) || begun.After(to) {
				elsewhen(begun, begun.Add(time.Millisecond))
			}
		}
	}
	if now := time.Now(); now.Before(from) || now.After(to) {
		elsewhen(DateOf(now).span())
	}
	slices.SortFunc(tries, byStart)
	return tries
}

// lateTries returns those that an earlier release dealt from a link after its date. Having no marks, they are found
// only by reading every game since.
func (d diary) lateTries(ctx context.Context, game dailyGame) Table {
	_, end := game.date.span()
	if now := time.Now(); now.After(end) {
		return d.between(ctx, game.date, end, now).Of(game.kind, "").where(func(e Entry) bool { return e.Moves > 0 })
	}
	return nil
}

func (d diary) hasUnmarkedTry(ctx context.Context, date Date) bool {
	from, to := date.span()
	return slices.ContainsFunc(d.between(ctx, date, from, to), d.marks.keepsDate)
}

func (d diary) between(ctx context.Context, date Date, from, to time.Time) (tries Table) {
	d.games.ScanSeed(ctx, levels.DailySeed(date.Number()), from, to, func(record *play.Record, notes store.Notes) {
		if DailyDate(record.Setup) != date || record.IsUntriedBranch() {
			return
		}
		if e := entryOf(record, notes); e.isTry() {
			tries = append(tries, e)
		}
	})
	return tries
}
