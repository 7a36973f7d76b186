package records

import (
	"context"
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// BestTimes have the player's shortest time to each large tile.
type BestTimes map[int64]time.Duration

// LoadBestTimes goes by the player's games in a slot that had no help, apart from one.
func LoadBestTimes(ctx context.Context, st *store.Store, slot play.Slot, apartFrom play.ID) BestTimes {
	bests := BestTimes{}
	st.Scan(ctx, func(record *play.Record, notes store.Notes) {
		if record.Rules.Slot() != slot || record.ID == apartFrom || len(record.Times) == 0 {
			return
		}
		if e := entryOf(record, notes); e.isFair() && e.IsUnaided() && e.TopTile >= play.FirstSplit {
			bests.add(record)
		}
	})
	return bests
}

func (b BestTimes) add(record *play.Record) {
	game, err := play.Restore(*record)
	if err != nil {
		return // The store tells of that when the game is opened.
	}
	for _, split := range game.Along(game.BestLine()).Splits() {
		if best, hasOne := b[split.Tile]; !hasOne || split.Took < best {
			b[split.Tile] = split.Took
		}
	}
}

// Compare says when a tile was made, and how that stands to the best time if there is one.
func (b BestTimes) Compare(text *words.Catalog, split play.Split) string {
	best, hasBest := b[split.Tile]
	lead := best.Truncate(time.Second) - split.Took.Truncate(time.Second)
	args := words.Args{
		"Tile":  words.Tile(split.Tile),
		"Value": words.Clock(split.Took),
		"Other": words.Clock(lead.Abs()),
	}
	switch {
	case !hasBest:
		return text.Fill("clock.split", args)
	case lead == 0:
		return text.Fill("clock.level", args)
	case lead > 0:
		return text.Fill("clock.ahead", args)
	}
	return text.Fill("clock.behind", args)
}
