// Package search is expectimax for 2048, on any form of board and with any way to value one.
package search

import (
	"math"
	"math/bits"

	"tilewise/internal/base/pause"
	"tilewise/logic/twenty48"
)

const (
	// maxDepth is the most new tiles that a search looks past.
	maxDepth = 8
	// Blocked is the value of a direction that changes nothing.
	Blocked = math.MinInt64
)

// options are the four directions from a position.
type options[B comparable] struct {
	after  [4]B
	values [4]int64
}

// Rules are 2048 on some form of board.
type Rules[B comparable] interface {
	// Push fills in the board after each direction. A blocked one leaves it as it was.
	Push(b B, into *[4]B)
	// Spawns appends the board with a 2 and then with a 4, for each empty cell. With none, its value is final.
	Spawns(b B, into []B) []B
	Hash(b B) uint64
}

// Model adds a way to value a position.
type Model[B comparable] interface {
	Rules[B]
	// Value rates a board that has moved and waits for its new tile.
	Value(b B) int64
	// Lost is the value of a board with no move.
	Lost() int64
}

type cached[B comparable] struct {
	board B
	value int64
	// known is the depth plus one, so that an unused entry matches nothing.
	known int8
}

// Breadth says which directions a search follows to its full depth.
type Breadth int

const (
	// Contenders are those that might still turn out best.
	Contenders Breadth = iota
	// AllDirections can then be compared.
	AllDirections
)

// Margins are how far a move may lag behind the best and still be searched deeper.
type Margins struct{ Inner, Root int64 }

// newTile is a 2 or a 4: how likely it is, and how much of the depth is used up by looking past it.
type newTile struct {
	weight int64
	plies  int
}

// tileOf spends less on what follows a rare tile.
func tileOf(weight int64) newTile {
	const rare = twenty48.WholeOdds / 4
	if weight < rare {
		return newTile{weight, 2}
	}
	return newTile{weight, 1}
}

// Search is expectimax. It adds whole numbers, and nothing in it depends on the order of cells or on
// what the cache holds. So a board always gets the same values, and a mirrored board their mirror.
type Search[B comparable] struct {
	model   Model[B]
	tiles   [2]newTile
	margins Margins
	cache   []cached[B]
	frames  [maxDepth + 1]struct {
		options options[B]
		spawns  []B
	}
}

// New returns a search whose cache has 2^cacheBits entries.
func New[B comparable](m Model[B], odds twenty48.Odds, lags Margins, cacheBits int) *Search[B] {
	return &Search[B]{
		model:   m,
		tiles:   [2]newTile{tileOf(odds.Twos()), tileOf(odds.Fours())},
		margins: lags,
		cache:   make([]cached[B], 1<<cacheBits),
	}
}

// Root values each direction, looking past at most depth new tiles.
func (s *Search[B]) Root(b B, depth int, wanted Breadth) [4]int64 {
	o := &s.frames[maxDepth].options
	s.glance(b, o)
	if wanted == AllDirections {
		s.deepenAll(o, depth)
		return o.values
	}
	// Even a poor move deserves one look. After that, the search stops once a move is well ahead.
	s.deepenAll(o, min(1, depth))
	for d := 2; d <= depth && o.within(s.margins.Root) > 1; d++ {
		s.deepen(o, d, s.margins.Root)
	}
	return o.values
}

func (s *Search[B]) deepenAll(o *options[B], depth int) {
	for dir, value := range o.values {
		if value != Blocked {
			o.values[dir] = s.Expect(o.after[dir], depth)
		}
	}
}

// Highest returns the value of the best direction.
func Highest(values [4]int64) int64 { return max(values[0], values[1], values[2], values[3]) }

func (o *options[B]) best() int64 { return Highest(o.values) }

func (o *options[B]) within(margin int64) (count int) {
	for _, value := range o.values {
		if value != Blocked && value >= o.best()-margin {
			count++
		}
	}
	return count
}

// glance values the options with no search.
func (s *Search[B]) glance(b B, o *options[B]) {
	s.model.Push(b, &o.after)
	for dir := range o.after {
		if o.values[dir] = Blocked; o.after[dir] != b {
			o.values[dir] = s.Expect(o.after[dir], 0)
		}
	}
}

// deepen searches the options that are near the best. If those turn out worse than they looked, more come near.
func (s *Search[B]) deepen(o *options[B], depth int, margin int64) {
	var done [4]bool
	for more := true; more; {
		more = false
		best := o.best()
		for dir, value := range o.values {
			if !done[dir] && value != Blocked && value >= best-margin {
				o.values[dir] = s.Expect(o.after[dir], depth)
				done[dir], more = true, true
			}
		}
	}
}

// Expect averages over the new tiles.
func (s *Search[B]) Expect(after B, depth int) int64 {
	entry := &s.cache[(s.model.Hash(after)+uint64(depth))&uint64(len(s.cache)-1)]
	if entry.known == int8(depth+1) && entry.board == after {
		return entry.value
	}
	var value int64
	if depth == 0 {
		value = s.model.Value(after)
	} else {
		value = s.average(after, depth)
	}
	*entry = cached[B]{after, value, int8(depth + 1)}
	return value
}

func (s *Search[B]) average(after B, depth int) (value int64) {
	pause.Offer()
	frame := &s.frames[depth-1]
	frame.spawns = s.model.Spawns(after, frame.spawns[:0])
	if len(frame.spawns) == 0 {
		return s.model.Value(after)
	}
	for i, b := range frame.spawns {
		if tile := s.tiles[i%2]; tile.weight != 0 {
			value += tile.weight * s.choose(b, max(0, depth-tile.plies), &frame.options)
		}
	}
	return value / (twenty48.WholeOdds * int64(len(frame.spawns)/2))
}

func (s *Search[B]) choose(b B, depth int, o *options[B]) int64 {
	if s.glance(b, o); o.best() == Blocked {
		return s.model.Lost()
	}
	if depth > 0 {
		s.deepen(o, depth, s.margins.Inner)
	}
	return o.best()
}

// Mix spreads the bits of a word, for a cache.
func Mix(x uint64) uint64 {
	high, low := bits.Mul64(x, 0x9e3779b97f4a7c15)
	return high ^ low
}
