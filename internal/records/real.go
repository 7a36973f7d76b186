package records

import (
	"cmp"
	"slices"

	"tilewise/internal/saves/index"
	"tilewise/logic/play"
)

// start is the same for a game and the forks that two machines made of it. A retry has its own.
type start struct {
	deal  deal
	begun int64
}

func (e Entry) start() start { return start{e.deal, e.begun.UnixMilli()} }

// byStart puts the fork that went furthest first.
func byStart(a, b Entry) int {
	return cmp.Or(a.begun.Compare(b.begun), cmp.Compare(b.Score, a.Score), cmp.Compare(a.ID, b.ID))
}

// markRealGames sets Counts and IsFirst. Of several tries at one deal, only the first counts.
func (t Table) markRealGames(known *index.Index) {
	slices.SortFunc(t, byStart)
	t.crownFurthestLines()
	originals, left, tried := map[start]bool{}, t.left(known), map[deal]bool{}
	for _, e := range t {
		originals[e.start()] = originals[e.start()] || e.Origin != play.Branch
	}
	for i := range t {
		e := &t[i]
		hasResult := e.Over || e.isWin || left[e.ID] && e.isLongEnough()
		e.Counts = e.isFair() && originals[e.start()] && hasResult && !tried[e.deal] && !e.isRetry
		// A try with the solver shows the deal too, and a daily game's first try is its first, however short.
		hasSeenDeal := e.IsPlayers() && (e.Over || e.isLongEnough() || e.Daily != Date{})
		if hasSeenDeal && !e.isRetry && e.deal != (deal{}) {
			tried[e.deal] = true
		}
	}
	t.markFirsts()
}

// crownFurthestLines needs a table that is byStart. Of a game that was played two ways, it shows the line that went
// furthest as the game and the other as tried again, whichever of them a sync tool has left with the first name.
func (t Table) crownFurthestLines() {
	furthest := 0
	for i := range t {
		first, e := &t[furthest], &t[i]
		switch {
		case e.start() != first.start():
			furthest = i
		case first.Origin == play.Branch && first.Score > e.Score && (e.Origin == play.Fresh || e.Origin == play.Daily):
			first.Origin, e.Origin = e.Origin, first.Origin
		}
	}
}

// left needs a table that is byStart. It returns the games that have given way to a later one. The daily game
// only interrupts another.
func (t Table) left(known *index.Index) map[play.ID]bool {
	left, hasLater, hasLaterPlain := map[play.ID]bool{}, map[play.Slot]bool{}, map[play.Slot]bool{}
	for _, e := range slices.Backward(t) {
		if e.Origin.IsFromElsewhere() {
			left[e.ID] = true
			continue
		}
		isDaily := e.Daily != Date{}
		hasGivenWay := hasLaterPlain[e.slot] || isDaily && hasLater[e.slot]
		left[e.ID] = hasGivenWay && known.Slots[e.slot].Current != e.ID
		hasLater[e.slot], hasLaterPlain[e.slot] = true, hasLaterPlain[e.slot] || !isDaily
	}
	return left
}

// markFirsts goes by when the games were last played, as an old one may be taken up again.
func (t Table) markFirsts() {
	t.Sort(ByDate)
	topTiles := map[play.Slot]int64{}
	for i := range slices.Backward(t) {
		if e := &t[i]; e.Counts && e.TopTile >= play.WinningTile && e.TopTile > topTiles[e.slot] {
			e.IsFirst, topTiles[e.slot] = true, e.TopTile
		}
	}
}

// isFair reports whether the player played the game from a deal, by the usual rules.
func (e Entry) isFair() bool { return e.IsPlayers() && !e.Apart && !e.isToy }

// isLongEnough reports whether a game counts though it was left unfinished. Giving up a lost game is a loss,
// and a false start is nothing.
func (e Entry) isLongEnough() bool { return e.Moves >= e.Game.Traits().FalseStart }

// Pioneer returns the real game that first made the largest tile in a slot, if that is a win.
func (t Table) Pioneer(slot play.Slot) (pioneer Entry) {
	for _, e := range t {
		if e.IsFirst && e.slot == slot && e.TopTile > pioneer.TopTile {
			pioneer = e
		}
	}
	return pioneer
}
