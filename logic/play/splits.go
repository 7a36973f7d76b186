package play

import (
	"sort"
	"time"

	"tilewise/logic/twenty48"
)

// FirstSplit is the smallest tile whose time is worth telling.
const FirstSplit = 256

// Split is the time from a game's start to the move that first made a tile.
type Split struct {
	Tile int64
	Took time.Duration
}

// FirstNewTile returns the smallest, from one on, that is larger than all which a game of 2048 began with.
func (g *Game) FirstNewTile(least int64) int64 {
	return max(least, 2*twenty48.TopTile(g.At(0).Board()))
}

// MovesTo counts those of a game of 2048 that first made a tile, or else all up to the cursor.
func (g *Game) MovesTo(tile int64) int {
	hasIt := func(moves int) bool { return twenty48.TopTile(g.At(moves).Board()) >= tile }
	return sort.Search(g.record.Cursor, hasIt)
}

// Splits returns one for each large tile up to the cursor, for as long as every move was timed.
func (g *Game) Splits() (splits []Split) {
	r := &g.record
	top := r.Rules.Summarise(r.Outcome).TopTile
	if top < FirstSplit {
		return nil
	}
	for tile := g.FirstNewTile(FirstSplit); tile <= top; tile *= 2 {
		moves := g.MovesTo(tile)
		if !r.Times.Cover(moves) {
			break
		}
		splits = append(splits, Split{tile, r.Times.First(moves).Total()})
	}
	return splits
}
