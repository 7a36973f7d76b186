package records

import (
	"slices"
	"time"

	"tilewise/logic/play"
)

// Standing is how far the first try at a daily game has come.
type Standing int

// The standings.
const (
	NotBegun Standing = iota
	Open
	// Over is also that of a try which has been deleted.
	Over
)

// FirstTry is the try at a daily game that counts.
type FirstTry struct {
	Standing Standing
	// Entry has no ID if there is no such try, or if it has been deleted.
	Entry Entry
}

// Is reports whether the game that was begun at a time is this try, or would be with a move.
func (f FirstTry) Is(begun time.Time) bool {
	return f.Standing == NotBegun || f.Entry.begun.UnixMilli() == begun.UnixMilli()
}

// Counts is Is for the game in play, which need not be saved yet.
func (f FirstTry) Counts(begun time.Time, origin play.Origin) bool {
	return f.Is(begun) && (f.Standing != NotBegun || origin != play.Branch)
}

// isTry reports whether a game is the player's own try at a daily one.
func (e Entry) isTry() bool { return e.Daily != Date{} && e.IsPlayers() && e.Origin != play.Imported }

func (e Entry) dailyGame() dailyGame { return dailyGame{e.Daily, e.Game} }

// firstTry takes the saved tries at a game, byStart. The first is the one that had a move first.
func (m marks) firstTry(game dailyGame, saved Table) FirstTry {
	all := slices.Clone(m.tries[game])
	for _, try := range saved {
		if try.Moves > 0 && !m.has(try) {
			all = append(all, attempt{try.begun.UnixMilli(), try.begun})
		}
	}
	if len(all) == 0 {
		return FirstTry{}
	}
	first := all[0]
	for _, other := range all {
		if other.isBefore(first) {
			first = other
		}
	}
	lines := saved.where(func(try Entry) bool { return try.begun.UnixMilli() == first.begun })
	// What was dealt as tried again is no first try, even if nothing is left of an earlier one.
	if !slices.ContainsFunc(lines, func(try Entry) bool { return try.Origin != play.Branch }) {
		return FirstTry{Standing: Over}
	}
	furthest := lines[0]
	if furthest.isOpen && !furthest.Origin.IsFromElsewhere() {
		return FirstTry{Open, furthest}
	}
	return FirstTry{Over, furthest}
}

// markRetries sorts the table byStart.
func (t Table) markRetries(m marks) {
	slices.SortFunc(t, byStart)
	tries := map[dailyGame]Table{}
	for _, e := range t {
		if e.isTry() {
			tries[e.dailyGame()] = append(tries[e.dailyGame()], e)
		}
	}
	firsts := map[dailyGame]FirstTry{}
	for game, saved := range tries {
		firsts[game] = m.firstTry(game, saved)
	}
	for i := range t {
		e := &t[i]
		e.isRetry = e.isTry() && !firsts[e.dailyGame()].Is(e.begun)
	}
}
