package selfplay

import (
	"math/bits"
	"slices"

	"tilewise/logic/twenty48"
)

// stretchBits cuts each doubling of the sum of the tiles into eight stretches.
const stretchBits = 3

// Deaths counts where games of 2048 end, by the sum of their tiles.
type Deaths struct {
	// dead has the sum of each game that ran out of moves, and stopped that of each other game.
	dead, stopped []int64
}

// Stretch is a range of sums in which games died.
type Stretch struct {
	From  int64 `json:"from"`
	To    int64 `json:"to"`
	Games int   `json:"games"`
	// Share is Games divided by the number of games that came as far as From.
	Share float64 `json:"share"`
}

// Add counts a game. A game that was stopped with moves left is no death, but it does count toward the
// Share of each stretch that it reached.
func (d *Deaths) Add(game Result) {
	var sum int64
	board := game.Last.Board()
	for _, tile := range board.All {
		sum += twenty48.Value(tile)
	}
	if game.Last.Over() {
		d.dead = append(d.dead, sum)
	} else {
		d.stopped = append(d.stopped, sum)
	}
}

// Stretches returns the stretches in which any game died, the earliest first.
func (d *Deaths) Stretches() []Stretch {
	slices.Sort(d.dead)
	slices.Sort(d.stopped)
	var stretches []Stretch
	for rest := d.dead; len(rest) > 0; {
		s := stretchAround(rest[0])
		s.Games, _ = slices.BinarySearch(rest, s.To+1)
		stoppedBefore, _ := slices.BinarySearch(d.stopped, s.From)
		cameSoFar := len(rest) + len(d.stopped) - stoppedBefore
		s.Share = float64(s.Games) / float64(cameSoFar)
		stretches = append(stretches, s)
		rest = rest[s.Games:]
	}
	return stretches
}

// stretchAround centres a stretch on a round sum, because games die on both sides of a large merge.
func stretchAround(sum int64) Stretch {
	width := widthAt(sum)
	centre := (sum + width/2) / width * width
	return Stretch{From: centre - widthAt(centre-1)/2, To: centre + widthAt(centre)/2 - 1}
}

// widthAt returns the width of the stretches between the two powers of two that a sum lies between.
func widthAt(sum int64) int64 { return 1 << max(1, bits.Len64(uint64(sum))-1-stretchBits) }
