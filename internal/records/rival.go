package records

import (
	"context"
	"slices"

	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// deal is the same for games that one seed deals alike.
type deal struct {
	slot       play.Slot
	seed       uint64
	board      string
	fourChance float64
	variant    bests.Variant
}

func dealOf(setup play.Setup) deal {
	if !setup.Start.Dealt {
		return deal{}
	}
	return deal{setup.Rules.Slot(), setup.Seed, setup.Start.Board, setup.Rules.FourChance, bests.VariantOf(setup.Rules)}
}

// Rival returns the game to set beside another of the same deal, or "". For the player's own that is the
// best friend's, and for a friend's the player's first try.
func Rival(ctx context.Context, st *store.Store, record *play.Record) play.ID {
	wanted := dealOf(record.Setup)
	if wanted == (deal{}) {
		return ""
	}
	var tries Table
	note := func(other *play.Record, notes store.Notes) {
		// An imported copy of a friend's game has the friend's moves.
		isOtherSide := other.Origin.IsFromElsewhere() != record.Origin.IsFromElsewhere() && other.Origin != play.Imported
		if isOtherSide && dealOf(other.Setup) == wanted {
			tries.add(other, notes)
		}
	}
	if record.Origin.IsFromElsewhere() {
		st.Scan(ctx, note)
		slices.SortFunc(tries, byStart)
	} else {
		st.ScanFriends(ctx, note)
		tries.Sort(ByScore)
	}
	if len(tries) == 0 {
		return ""
	}
	return tries[0].ID
}
