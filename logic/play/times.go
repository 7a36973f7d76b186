package play

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

// Time is how long a move took, to about one part in a hundred. It is a step on the scale of 2048verse's replays,
// counted from 1, so that those go out again as they came.
type Time uint16

// The ends of the scale. Longest is about 70 minutes.
const (
	Untimed Time = 0
	Longest Time = Time(len(timeRanges))*stepsInRange - 1
)

const stepsInRange = 256

// timeRanges are in milliseconds.
var timeRanges = [...]struct{ first, step int64 }{
	{0, 1}, {256, 3}, {1_024, 12}, {4_096, 48}, {16_384, 192}, {65_536, 768}, {266_734, 3_072}, {1_053_166, 12_288},
}

// TimeOf returns the nearest step, so that the errors of many moves cancel out.
func TimeOf(took time.Duration) Time {
	milliseconds, place := max(0, took.Milliseconds()), len(timeRanges)-1
	for timeRanges[place].first > milliseconds {
		place--
	}
	r := timeRanges[place]
	steps := min(stepsInRange, (milliseconds-r.first+r.step/2)/r.step)
	return min(Longest, Time(place*stepsInRange)+Time(steps)+1)
}

// Duration is 0 for a move that was not timed.
func (t Time) Duration() time.Duration {
	if t == Untimed {
		return 0
	}
	r, steps := timeRanges[(t-1)/stepsInRange], int64((t-1)%stepsInRange)
	return time.Duration(r.first+steps*r.step) * time.Millisecond
}

// Times are those of a line's moves. They may end before the moves do, and the rest are then not timed.
type Times []Time

// timeDigits write each time as two. They have no mark that a chat would change.
const timeDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"

// MarshalText implements encoding.TextMarshaler.
func (times Times) MarshalText() ([]byte, error) {
	const base = Time(len(timeDigits))
	text := make([]byte, 0, 2*len(times))
	for _, t := range times {
		text = append(text, timeDigits[t/base], timeDigits[t%base])
	}
	return text, nil
}

// UnmarshalText implements encoding.TextUnmarshaler. Along with an error it gives each time that can be read.
func (times *Times) UnmarshalText(text []byte) (err error) {
	if len(text) > 2*grid.MaxMoves {
		return grid.ErrTooMany
	}
	*times = make(Times, (len(text)+1)/2)
	for i := range *times {
		t, isSound := readTime(text[2*i:])
		(*times)[i] = t
		if !isSound && err == nil {
			err = refusal.New("refusal.move_time").Number("Move", i+1)
		}
	}
	return err
}

func readTime(text []byte) (t Time, isSound bool) {
	if len(text) < 2 {
		return Untimed, false
	}
	high, low := strings.IndexByte(timeDigits, text[0]), strings.IndexByte(timeDigits, text[1])
	if t = Time(high*len(timeDigits) + low); min(high, low) < 0 || t > Longest {
		return Untimed, false
	}
	return t, true
}

// At returns the time of a move.
func (times Times) At(move int) Time {
	if move >= len(times) {
		return Untimed
	}
	return times[move]
}

// First returns those of the first n moves.
func (times Times) First(n int) Times { return times[:min(n, len(times))] }

// Total adds them up.
func (times Times) Total() (total time.Duration) {
	for _, t := range times {
		total += t.Duration()
	}
	return total
}

// Cover reports whether each of the first n moves was timed.
func (times Times) Cover(n int) bool { return len(times) >= n && !slices.Contains(times[:n], Untimed) }

func (times Times) from(move int) Times { return times[min(max(0, move), len(times)):] }

// trimmed is nil if no move was timed.
func (times Times) trimmed() Times {
	for end := len(times); end > 0; end-- {
		if times[end-1] != Untimed {
			return times[:end]
		}
	}
	return nil
}

// spliced puts a tail in place of all from a move on. Like append, it may write to the same array.
func (times Times) spliced(at int, tail Times) Times {
	if len(tail) == 0 {
		return times.First(at).trimmed()
	}
	gap := make(Times, max(0, at-len(times)))
	return append(append(times.First(at), gap...), tail...)
}

// filledFrom returns new times, in which the moves that are not timed have those of others.
func (times Times) filledFrom(others Times) Times {
	filled := make(Times, max(len(times), len(others)))
	for move := range filled {
		filled[move] = cmp.Or(times.At(move), others.At(move))
	}
	return filled.trimmed()
}

// SetTimes takes those of the record's own moves, and drops any beyond them.
func (r *Record) SetTimes(times Times) {
	r.Times = times.First(len(r.Moves)).trimmed()
	r.Format = max(r.Format, r.EarliestFormat())
}

// Complete takes what another copy of the same game has and this one lacks: times for its own line and its best, and
// the name of the file that it came from. It reports whether there was any such thing.
func (r *Record) Complete(from *Record) (hasGained bool) {
	fill := func(times, offered Times) Times {
		filled := times.filledFrom(offered)
		hasGained = hasGained || !slices.Equal(filled, times.trimmed())
		return filled
	}
	if place, best := r.bestLine(cmp.Or(r.End, r.Outcome)); place < len(r.Kept) {
		r.Kept[place].Times = fill(best.Times, from.timesAlong(r.movesOf(place)).from(best.At))
	}
	r.SetTimes(fill(r.Times, from.timesAlong(r.Moves)))
	if r.File == "" && from.File != "" && r.Origin == from.Origin {
		r.File, hasGained = from.File, true
	}
	return hasGained
}

// timesAlong returns those of some moves, as far as they are the record's own or a kept line's.
func (r *Record) timesAlong(moves grid.Moves) Times {
	shared := SharedStart(r.Moves, moves)
	times := slices.Clone(r.Times.First(shared))
	for _, kept := range slices.Backward(r.Kept) {
		if kept.At >= 0 && kept.At <= shared && shared < len(moves) {
			further := SharedStart(kept.Moves, moves[kept.At:])
			shared, times = kept.At+further, times.spliced(kept.At, kept.Times.First(further))
		}
	}
	return times
}
