package records

import (
	"cmp"
	"slices"

	"tilewise/internal/store"
	"tilewise/logic/play"
)

const (
	// WinningTile is what the statistics of 2048 call a win, whatever a game's own goal was.
	WinningTile = 2048
	// leastGoal keeps out games that were set up to be won in a minute.
	leastGoal = 512
)

// leastMoves is how long a game that was left unfinished must be to count. Giving up a lost game is a loss,
// and a false start is nothing.
var leastMoves = map[play.Kind]int{play.Twenty48: 100, play.Match3: 10}

// markRealGames sets Counts and IsFirst. Of several tries at one deal of 2048, only the first counts.
func (t Table) markRealGames(shelves *store.Shelves) {
	slices.SortFunc(t, byStart)
	tried, topTiles := map[deal]bool{}, map[play.Slot]int64{}
	for i := range t {
		e := &t[i]
		isInPlay := shelves.Slots[e.slot].Current == e.ID
		isLeft := !isInPlay && e.isLongEnough()
		e.Counts = e.isFair() && (e.Over || e.isWin() || isLeft) && !tried[e.deal]
		// A try with the solver shows the deal too, and a daily game's first try is its first, however short.
		hasSeenDeal := e.IsPlayers() && (e.Over || e.isLongEnough() || e.Daily != Date{})
		if hasSeenDeal && e.Game == play.Twenty48 && e.deal != (deal{}) {
			tried[e.deal] = true
		}
		if e.Counts && e.TopTile >= WinningTile && e.TopTile > topTiles[e.slot] {
			e.IsFirst, topTiles[e.slot] = true, e.TopTile
		}
	}
}

func byStart(a, b Entry) int { return cmp.Or(a.begun.Compare(b.begun), cmp.Compare(a.ID, b.ID)) }

// isFair reports whether the player played the game from its deal, by the usual rules.
func (e Entry) isFair() bool {
	isToy := e.Game == play.Twenty48 && e.goal < leastGoal
	return e.IsPlayers() && !e.Apart && e.Origin != play.Branch && !isToy
}

func (e Entry) isLongEnough() bool { return e.Moves >= leastMoves[e.Game] }

func (e Entry) isWin() bool {
	if e.Game == play.Twenty48 {
		return e.TopTile >= WinningTile
	}
	return e.Won
}

// IsFirst reports whether a game is real, and the first to have made a tile.
func (t Table) IsFirst(id play.ID, tile int64) bool {
	return slices.ContainsFunc(t, func(e Entry) bool { return e.ID == id && e.IsFirst && e.TopTile == tile })
}
