package records

import (
	"cmp"
	"context"
	"slices"

	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// Table is games in an Order.
type Table []Entry

// Load reads every game in a store that has a move, or came from another app. They are ByScore.
func Load(ctx context.Context, st *store.Store) (table Table) {
	st.Scan(ctx, table.add)
	table = table.withoutReturned()
	table.markRetries(marksIn(st.Progress()))
	table.markRealGames(st.Index())
	table.Sort(ByScore)
	return table
}

func (t *Table) add(record *play.Record, notes store.Notes) {
	if isListed(record) {
		*t = append(*t, entryOf(record, notes))
	}
}

// withoutReturned leaves out a game that came as a friend's, once the player's own record of it has come too.
func (t Table) withoutReturned() Table {
	type original struct {
		id    play.ID
		begun int64
	}
	scores := map[original]int64{}
	for _, e := range t {
		scores[original{e.ID, e.begun.UnixMilli()}] = e.Score
	}
	return slices.DeleteFunc(t, func(e Entry) bool {
		score, isHere := scores[original{e.copyOf, e.begun.UnixMilli()}]
		return e.Origin == play.Friend && isHere && !e.copyOf.IsFromElsewhere() && score >= e.Score
	})
}

// Order is a way to sort a table.
type Order string

// The orders.
const (
	// ByScore has the best first, and those that stand apart after the rest.
	ByScore Order = "score"
	// ByDate has the latest first.
	ByDate Order = "date"
)

// Orders lists them all.
var Orders = []Order{ByScore, ByDate}

// Sort puts a table in an order.
func (t Table) Sort(order Order) {
	rank := map[bool]int{true: 1}
	slices.SortFunc(t, func(a, b Entry) int {
		if order == ByDate {
			return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(b.ID, a.ID))
		}
		return cmp.Or(rank[a.Apart]-rank[b.Apart], cmp.Compare(b.Score, a.Score), a.Played.Compare(b.Played))
	})
}

// Filter names some of the games.
type Filter string

// The filters.
const (
	All Filter = "all"
	// Real games are those that the statistics count.
	Real Filter = "real"
	Won  Filter = "won"
	// Unfinished games are the player's own that can go on.
	Unfinished Filter = "unfinished"
	Dailies    Filter = "daily"
	// Others are the friends' games and the replays that are not the player's.
	Others Filter = "others"
)

// Filters lists them all.
var Filters = []Filter{All, Real, Won, Unfinished, Dailies, Others}

var filterTests = map[Filter]func(Entry) bool{
	All:        func(Entry) bool { return true },
	Real:       func(e Entry) bool { return e.Counts },
	Won:        func(e Entry) bool { return e.Won },
	Unfinished: func(e Entry) bool { return !e.Over && !e.Origin.IsFromElsewhere() },
	Dailies:    func(e Entry) bool { return e.Daily != Date{} },
	Others:     func(e Entry) bool { return !e.IsPlayers() },
}

// Only returns the games that a filter names.
func (t Table) Only(filter Filter) Table { return t.where(filterTests[filter]) }

// Of returns the games of a kind and of a slot. Either may be "" for all.
func (t Table) Of(kind play.Kind, slot play.Slot) Table {
	return t.where(func(e Entry) bool {
		return (kind == "" || e.Game == kind) && (slot == "" || e.slot == slot)
	})
}

func (t Table) where(isWanted func(Entry) bool) Table {
	return slices.DeleteFunc(slices.Clone(t), func(e Entry) bool { return !isWanted(e) })
}
