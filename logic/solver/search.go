package solver

import "math"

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

// search is expectimax. It adds whole numbers, and nothing in it depends on the order of cells or on
// what the cache holds. So a board always gets the same values, and a mirrored board their mirror.
type search[B comparable] struct {
	model   model[B]
	margins margins
	cache   []cached[B]
	frames  [maxDepth + 1]struct {
		options options[B]
		spawns  []B
	}
}

func newSearch[B comparable](m model[B], lags margins, cacheBits int) *search[B] {
	return &search[B]{model: m, margins: lags, cache: make([]cached[B], 1<<cacheBits)}
}

// root values each direction, looking past at most depth new tiles. It stops early once one move is well ahead.
func (s *search[B]) root(b B, depth int) [4]int64 {
	o := &s.frames[maxDepth].options
	s.glance(b, o)
	for d := 1; d <= depth; d++ {
		reach := s.margins.root
		if d == 1 {
			reach = math.MaxInt32 // Even a poor move deserves one look, as its value is shown.
		} else if o.within(reach) < 2 {
			break
		}
		s.deepen(o, d, reach)
	}
	return o.values
}

func (o *options[B]) best() int64 { return max(o.values[0], o.values[1], o.values[2], o.values[3]) }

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

// expect averages over the new tiles. A 4 is rare, so less is spent on what follows it.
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
		for i := 0; i < len(frame.spawns); i += 2 {
			value += 9*s.choose(frame.spawns[i], depth-1, &frame.options) + s.choose(frame.spawns[i+1], max(0, depth-2), &frame.options)
		}
		value /= int64(5 * len(frame.spawns))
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
