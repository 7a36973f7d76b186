package twin

import (
	"context"
	"maps"
	"math"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// Chance is the player's own, from 0 to 100, of making a tile.
type Chance struct {
	Tile   int64
	Points float32
}

// usualTile returns the largest that the twin makes in at least half of its games.
func (t *Twin) usualTile() int64 {
	tops := make([]uint8, len(t.usual))
	for i, end := range t.usual {
		tops[i] = topOf(end)
	}
	slices.Sort(tops)
	return twenty48.Value(grid.Piece(tops[len(tops)/2]))
}

// Chances returns the player's own in each position of a game, the last included. Some positions are played
// out, more of them where the chance moves, and the rest lie between those. It fails only if ctx ends.
//
// They are of the next tile. But the small ones are all but sure, so the first is the player's usual tile, or the
// game's goal if that has been set lower than 2048.
func (t *Twin) Chances(ctx context.Context, game *play.Game) ([]Chance, error) {
	const evenPoints, refinements = 32, 5
	first := game.Record().Rules.Goal
	if first >= play.WinningTile {
		first = t.usualTile()
	}
	turns := turnsOf(game, math.MaxInt)
	end := game.At(len(turns))
	turns = append(turns, turn{index: len(turns), board: packed(end.Board())})
	c := curve{twin: t, turns: turns, chances: make([]Chance, len(turns)), isKnown: map[int]bool{}}

	wanted := []int{len(turns) - 1}
	for i := range turns {
		c.chances[i].Tile = max(first, 2*twenty48.Value(grid.Piece(topOf(turns[i].board))))
		switch {
		case i > 0 && c.chances[i].Tile != c.chances[i-1].Tile:
			wanted = append(wanted, i-1, i)
		case i%(len(turns)/evenPoints+1) == 0:
			wanted = append(wanted, i)
		}
	}
	for range refinements + 1 {
		c.playOut(ctx, wanted)
		wanted = c.steepest()
	}
	c.calm()
	c.fillIn()
	return c.chances, ctx.Err()
}

// curve is the chances of a game, as far as they are known.
type curve struct {
	twin    *Twin
	turns   []turn
	chances []Chance
	isKnown map[int]bool
}

func (c *curve) playOut(ctx context.Context, indices []int) {
	slices.Sort(indices)
	indices = slices.Compact(indices)
	inParallel(len(indices), func(job int) {
		if i := indices[job]; ctx.Err() == nil {
			player := c.twin.newPlayer(uint64(i))
			c.chances[i].Points = player.chanceOf(c.chances[i].Tile, c.turns[i].mirrored(c.twin.Corner))
		}
	})
	for _, i := range indices {
		c.isKnown[i] = true
	}
}

// gaps yields the ends of each stretch that has not been played out.
func (c *curve) gaps(yield func(from, to int) bool) {
	known := slices.Sorted(maps.Keys(c.isKnown))
	for i, to := range known[1:] {
		if from := known[i]; to > from+1 && !yield(from, to) {
			return
		}
	}
}

// isLevel reports whether two chances are of one tile, and differ by no more than luck would make them.
func (c *curve) isLevel(a, b int) bool {
	const steep = 18
	rise := c.chances[b].Points - c.chances[a].Points
	return c.chances[a].Tile == c.chances[b].Tile && max(rise, -rise) < steep
}

// calm averages out some of that luck, and leaves each real fall as it is.
func (c *curve) calm() {
	known, rough, calmed := slices.Sorted(maps.Keys(c.isKnown)), c.chances, slices.Clone(c.chances)
	for ; len(known) >= 3; known = known[1:] {
		if before, at, after := known[0], known[1], known[2]; c.isLevel(before, at) && c.isLevel(at, after) {
			calmed[at].Points = (rough[before].Points + rough[at].Points + rough[after].Points) / 3
		}
	}
	c.chances = calmed
}

// steepest returns the middles of the gaps that are not level.
func (c *curve) steepest() (middles []int) {
	const most = 8
	for from, to := range c.gaps {
		if !c.isLevel(from, to) {
			middles = append(middles, (from+to)/2)
		}
	}
	return middles[max(0, len(middles)-most):] // A game's end tells most.
}

func (c *curve) fillIn() {
	for from, to := range c.gaps {
		rise := (c.chances[to].Points - c.chances[from].Points) / float32(to-from)
		for i := from + 1; i < to; i++ {
			c.chances[i].Points = c.chances[from].Points + rise*float32(i-from)
		}
	}
}

// chanceOf plays from a position until the board has settled, and lets the twin's usual games say the rest.
// That is both quicker and less noisy than to play on.
func (p *player) chanceOf(tile int64, from turn) float32 {
	const games, settlingMoves = 80, 150
	// A new tile adds a little over 2.
	settled := sumOf(from.board) + int64(settlingMoves*(2+2*p.twin.odds.FourChance()))
	rest, isKnown := p.twin.usual.shareMaking(tile, settled)
	var made float32
	for range games {
		last := p.moves + settlingMoves
		end, isAlive := p.playOn(from.board, from.last, func(after bitboard.Board) bool {
			return hasTile(after, tile) || isKnown && p.moves >= last
		})
		switch {
		case hasTile(end, tile):
			made++
		case isAlive:
			made += rest
		}
	}
	return 100 * made / games
}

// shareMaking returns how many of the games whose tiles reached a sum made a tile, if enough did reach it.
func (s sample) shareMaking(tile, sum int64) (share float32, isKnown bool) {
	const enough = 30
	var reached, made float32
	for _, end := range s {
		if sumOf(end) >= sum {
			reached++
			made += oneIf(hasTile(end, tile))
		}
	}
	// Once the sum is near the tile, a game that has not made it is no longer a usual one.
	return made / max(1, reached), reached >= enough && sum < tile
}

func hasTile(b bitboard.Board, tile int64) bool { return int64(1)<<topOf(b) >= tile }

func sumOf(b bitboard.Board) (sum int64) {
	for cell := range side * side {
		sum += twenty48.Value(grid.Piece(b.At(cell)))
	}
	return sum
}
