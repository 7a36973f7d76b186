package solver

import (
	"math"

	"tilewise/logic/solver/internal/odds"
)

const (
	// maxDepth is the most new tiles that a search looks past.
	maxDepth = 8
	blocked  = math.MinInt64
)

// options are the four directions from a position.
type options[B comparable] struct {
	after  [4]B
	gained [4]int64
	// values are blocked for a direction that changes nothing.
	values [4]int64
}

// model is 2048 on some form of board, with a way to value a position.
type model[B comparable] interface {
	// push fills in the boards and what they gain, in the units of value.
	push(b B, into *options[B])
	// spawns appends the board with a 2 and then with a 4, for each empty cell.
	spawns(b B, into []B) []B
	// value rates a board that has moved and waits for its new tile. lost is the value of a board with no move.
	value(b B) int64
	lost() int64
	hash(b B) uint64
}

type cached[B comparable] struct {
	board B
	value int64
	// known is the depth plus one, so that an unused entry matches nothing.
	known int8
}

// breadth says which directions a search follows to its full depth.
type breadth int

const (
	// contenders are those that might still turn out best.
	contenders breadth = iota
	allDirections
)

// newTile is a 2 or a 4: how likely it is, and how much of the depth is used up by looking past it.
type newTile struct {
	weight int64
	plies  int
}

// tileOf spends less on what follows a rare tile.
func tileOf(weight int64) newTile {
	const rare = odds.Whole / 4
	if weight < rare {
		return newTile{weight, 2}
	}
	return newTile{weight, 1}
}

// search is expectimax. It adds whole numbers, and nothing in it depends on the order of cells or on
// what the cache holds. So a board always gets the same values, and a mirrored board their mirror.
type search[B comparable] struct {
	model   model[B]
	tiles   [2]newTile
	margins margins
	cache   []cached[B]
	frames  [maxDepth + 1]struct {
		options options[B]
		spawns  []B
	}
}

func newSearch[B comparable](m model[B], o odds.Odds, lags margins, cacheBits int) *search[B] {
	return &search[B]{
		model:   m,
		tiles:   [2]newTile{tileOf(o.Twos()), tileOf(o.Fours())},
		margins: lags,
		cache:   make([]cached[B], 1<<cacheBits),
	}
}

// root values each direction, looking past at most depth new tiles.
func (s *search[B]) root(b B, depth int, wanted breadth) [4]int64 {
	o := &s.frames[maxDepth].options
	s.glance(b, o)
	if wanted == allDirections {
		s.deepenAll(o, depth)
		return o.values
	}
	// Even a poor move deserves one look. After that, the search stops once a move is well ahead.
	s.deepenAll(o, min(1, depth))
	for d := 2; d <= depth && o.within(s.margins.root) > 1; d++ {
		s.deepen(o, d, s.margins.root)
	}
	return o.values
}

func (s *search[B]) deepenAll(o *options[B], depth int) {
	for dir, value := range o.values {
		if value != blocked {
			o.values[dir] = o.gained[dir] + s.expect(o.after[dir], depth)
		}
	}
}

func highest(values [4]int64) int64 { return max(values[0], values[1], values[2], values[3]) }

func (o *options[B]) best() int64 { return highest(o.values) }

func (o *options[B]) within(margin int64) (count int) {
	for _, value := range o.values {
		if value != blocked && value >= o.best()-margin {
			count++
		}
	}
	return count
}

// glance values the options with no search.
func (s *search[B]) glance(b B, o *options[B]) {
	s.model.push(b, o)
	for dir := range o.after {
		if o.values[dir] = blocked; o.after[dir] != b {
			o.values[dir] = o.gained[dir] + s.expect(o.after[dir], 0)
		}
	}
}

// deepen searches the options that are near the best. If those turn out worse than they looked, more come near.
func (s *search[B]) deepen(o *options[B], depth int, margin int64) {
	var done [4]bool
	for more := true; more; {
		more = false
		best := o.best()
		for dir, value := range o.values {
			if !done[dir] && value != blocked && value >= best-margin {
				o.values[dir], done[dir], more = o.gained[dir]+s.expect(o.after[dir], depth), true, true
			}
		}
	}
}

// expect averages over the new tiles.
func (s *search[B]) expect(after B, depth int) int64 {
	entry := &s.cache[(s.model.hash(after)+uint64(depth))&uint64(len(s.cache)-1)]
	if entry.known == int8(depth+1) && entry.board == after {
		return entry.value
	}
	var value int64
	if depth == 0 {
		value = s.model.value(after)
	} else {
		frame := &s.frames[depth-1]
		frame.spawns = s.model.spawns(after, frame.spawns[:0])
		for i, b := range frame.spawns {
			if tile := s.tiles[i%2]; tile.weight != 0 {
				value += tile.weight * s.choose(b, max(0, depth-tile.plies), &frame.options)
			}
		}
		value /= odds.Whole * int64(len(frame.spawns)/2)
	}
	*entry = cached[B]{after, value, int8(depth + 1)}
	return value
}

func (s *search[B]) choose(b B, depth int, o *options[B]) int64 {
	if s.glance(b, o); o.best() == blocked {
		return s.model.lost()
	}
	if depth > 0 {
		s.deepen(o, depth, s.margins.inner)
	}
	return o.best()
}
