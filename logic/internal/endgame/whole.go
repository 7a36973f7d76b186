package endgame

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tilewise/logic/grid"
	"tilewise/logic/internal/hugepage"
	"tilewise/logic/twenty48"
)

// Whole is a table of every position of a formation, at the standard odds. It is worked out backward from the
// largest sum, which is far quicker than to look for those that can be reached.
// With ten or more free cells it still takes gigabytes, so only training makes one.
type Whole struct {
	formation Formation
	mover
	low, high *half
	// These push straight to the numbers of the halves.
	numberedRows, numberedColumns *lines
	// layers go by half the sum of the free tiles.
	layers []wholeLayer
	// worth says what a merge is worth.
	worth func(merge outcome) Chance
}

type wholeLayer struct {
	// groups go by the half sum of the low half.
	groups []group
	// moved has the risk of each position once it has moved, and waits for its new tile.
	moved []risk
}

// group is where some positions lie in their layer: a run of the low half's fillings for each of the high half's.
type group struct{ start, run int }

func (g group) at(high, low int) int { return g.start + high*g.run + low }

const (
	// numberBits hold the number of a half.
	numberBits = 24
	// roomy is the fewest free cells with which the last row holds only tiles below the target. Play then seldom
	// puts one there, and such positions would double the table.
	roomy = 11
)

// newWhole counts a game as lost once its free tiles add up to a sum.
func newWhole(f Formation, sum int, worth func(merge outcome) Chance) *Whole {
	w := &Whole{formation: f, mover: newMover(f), layers: make([]wholeLayer, sum/2+2), worth: worth}
	largest := slices.Repeat([]uint8{f.target}, f.freeCells())
	if len(largest) >= roomy && f.target >= settledTarget {
		for cell := len(largest) - side; cell < len(largest); cell++ {
			largest[cell] = f.target - 1
		}
	}
	lowCells := len(largest) / 2
	w.low = newHalf(&w.mover, 0, largest[:lowCells], 1, len(w.layers))
	w.high = newHalf(&w.mover, lowCells, largest[lowCells:], 1<<numberBits, len(w.layers))
	w.numberedRows, w.numberedColumns = w.rows.mapped(w.numbered), w.columns.mapped(w.numbered)

	// These are the risks of the positions that are to move, in a layer and in the two above it.
	var toMove [3][]risk
	for halfSum := len(w.layers) - 1; halfSum >= 0; halfSum-- {
		size := w.layOut(halfSum)
		toMove = [3][]risk{toMove[2], toMove[0], toMove[1]}
		if len(toMove[0]) < size {
			toMove[0] = hugepage.Make[risk](2 * size)
		}
		if 2*halfSum >= sum {
			w.layers[halfSum].moved = slices.Repeat([]risk{lost}, size)
		} else {
			w.layers[halfSum].moved = hugepage.Make[risk](size)
			onAllCores(halfSum+1, func(lowSum int) { w.expect(halfSum, lowSum, toMove[1], toMove[2]) })
		}
		onAllCores(halfSum+1, func(lowSum int) { w.choose(halfSum, lowSum, toMove[0]) })
	}
	return w
}

// layOut returns how many positions a layer has.
func (w *Whole) layOut(halfSum int) (size int) {
	l := &w.layers[halfSum]
	for lowSum, lows := range w.low.bySum[:halfSum+1] {
		l.groups = append(l.groups, group{start: size, run: len(lows)})
		size += len(lows) * len(w.high.bySum[halfSum-lowSum])
	}
	return size
}

func onAllCores(jobs int, do func(job int)) {
	var (
		workers sync.WaitGroup
		begun   atomic.Int64
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for job := int(begun.Add(1)) - 1; job < jobs; job = int(begun.Add(1)) - 1 {
				do(job)
			}
		})
	}
	workers.Wait()
}

// expect averages over the new tiles, for a group of positions that have just moved.
func (w *Whole) expect(halfSum, lowSum int, withTwo, withFour []risk) {
	const twosPerFour = uint64((twenty48.WholeOdds - twenty48.StandardOdds) / twenty48.StandardOdds)
	here, twos, fours := &w.layers[halfSum], w.layers[halfSum+1].groups, w.layers[halfSum+2].groups
	lows, highs := w.low.bySum[lowSum], w.high.bySum[halfSum-lowSum]
	sums := make([]uint64, len(lows))
	for h := range highs {
		high := &highs[h]
		clear(sums)
		for _, ranks := range high.dealt[:high.empties] {
			two := withTwo[twos[lowSum].at(int(ranks[0]), 0):][:len(sums)]
			four := withFour[fours[lowSum].at(int(ranks[1]), 0):][:len(sums)]
			for l := range sums {
				sums[l] += twosPerFour*two[l].squared() + four[l].squared()
			}
		}
		two, four := withTwo[twos[lowSum+1].at(h, 0):], withFour[fours[lowSum+2].at(h, 0):]
		moved := here.moved[here.groups[lowSum].at(h, 0):]
		for l, sum := range sums {
			low := &lows[l]
			for _, ranks := range low.dealt[:low.empties] {
				sum += twosPerFour*two[ranks[0]].squared() + four[ranks[1]].squared()
			}
			// No move leaves a full board, so what this gives for one is never read.
			weight := int(twosPerFour+1) * max(1, low.empties+high.empties)
			moved[l] = risk(math.Sqrt(float64(int64(sum))/float64(weight)) + 0.5)
		}
	}
}

// choose takes the best move, for a group of positions.
func (w *Whole) choose(halfSum, lowSum int, into []risk) {
	l := &w.layers[halfSum]
	lows, highs := w.low.bySum[lowSum], w.high.bySum[halfSum-lowSum]
	// A run's moves are all listed before any is looked up, so that the waits for memory overlap.
	moves := make([]listedMove, 4*len(lows))
	for h := range highs {
		run := into[l.groups[lowSum].at(h, 0):][:len(lows)]
		listed := moves[:w.listMoves(&highs[h], lows, moves, run)]
		for i := range listed {
			listed[i].after = uint64(w.locate(l, outcome(listed[i].after)))
		}
		for _, m := range listed {
			run[m.low] = min(run[m.low], l.moved[m.after])
		}
	}
}

type listedMove struct {
	after uint64
	low   int
}

// listMoves counts the moves of a run that keep the formation. It sets each position's risk to that of its merges.
func (w *Whole) listMoves(high *filling, lows []filling, moves []listedMove, run []risk) (count int) {
	for i := range lows {
		low := &lows[i]
		across := w.numberedRows.push(low.rows + high.rows)
		along := w.numberedColumns.push(low.columns + high.columns)
		run[i] = lost
		if across.first|across.last|along.first|along.last >= merged {
			run[i] = w.bestMerge(low.free | high.free)
		}
		// Each move is written, and kept only if it counts: a branch on that would be mispredicted.
		before := low.number + high.number
		moves[count] = listedMove{uint64(across.first), i}
		count += counts(across.first, before)
		moves[count] = listedMove{uint64(across.last), i}
		count += counts(across.last, before)
		moves[count] = listedMove{uint64(along.first), i}
		count += counts(along.first, before)
		moves[count] = listedMove{uint64(along.last), i}
		count += counts(along.last, before)
	}
	return count
}

// counts is 1 for a push that moves free tiles and does nothing else.
func counts(after, before outcome) int {
	if (after^before)-1 < broke-1 {
		return 1
	}
	return 0
}

func (w *Whole) bestMerge(free freeTiles) risk {
	var best Chance
	for _, after := range w.outcomes(free) {
		if after >= merged {
			best = max(best, w.worth(after))
		}
	}
	return riskOf(best)
}

// numbered returns an outcome with the numbers of its halves in place of its free tiles.
func (w *Whole) numbered(after outcome) outcome {
	low, lowFits := w.low.number(after.free())
	high, highFits := w.high.number(after.free())
	if !lowFits || !highFits {
		return after&merged + broke
	}
	return after - after%broke + low + high
}

// locate finds a numbered outcome in its layer.
func (w *Whole) locate(l *wholeLayer, after outcome) int {
	low, high := w.low.places[after%(1<<numberBits)], w.high.places[after>>numberBits]
	return l.groups[low.halfSum()].at(high.rank(), low.rank())
}

// risk is that of an outcome that keeps the formation.
func (w *Whole) risk(after outcome) risk {
	if after >= merged {
		return riskOf(w.worth(after))
	}
	halfSum, numbered := after.free().halfSum(), w.numbered(after)
	if halfSum >= len(w.layers) || numbered >= broke {
		return lost
	}
	l := &w.layers[halfSum]
	return l.moved[w.locate(l, numbered)]
}

// Chances returns the chance of the merge after each direction, if a board is in the table's formation.
func (w *Whole) Chances(board *grid.Board) (Chances, bool) {
	c := takeCensus(board)
	p, found := c.in(w.formation)
	if !found {
		return Chances{}, false
	}
	return w.chances(&p), true
}

func (w *Whole) chances(p *Position) Chances {
	return w.chancesBy(p, func(after outcome) (Chance, bool) { return w.risk(after).chance(), true })
}

func (w *Whole) positions() (count int) {
	for _, l := range w.layers {
		count += len(l.moved)
	}
	return count
}
