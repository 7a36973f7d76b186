package match3

import (
	"math"

	"tilewise/logic/grid"
)

// These are in the time that a blast takes to cross one cell. They are for the eye, and no rule depends on them.
const (
	// fuseTime is from a special's being hit to its going off.
	fuseTime = 3
	rayTime  = 5
	// turnTime parts specials that are all set off at once.
	turnTime = 3

	never = math.MaxUint8
)

// hitTimes has when each cell is first hit.
type hitTimes [grid.MaxSide][grid.MaxSide]uint8

func (h *hitTimes) at(c grid.Cell) int { return int(h[c.Row][c.Col]) }

// lower reports whether a time is earlier than the cell's, which it then replaces.
func (h *hitTimes) lower(c grid.Cell, time int) bool {
	earlier := min(h[c.Row][c.Col], uint8(min(time, never-1)))
	isNew := earlier != h[c.Row][c.Col]
	h[c.Row][c.Col] = earlier
	return isNew
}

// pace sets the waits of a wave's steps: a blast spreads from its candy, a piece clears as the first one
// reaches it, and a special that is caught goes off after that. first has the cells that began the wave.
func pace(phase grid.Phase, first *cellSet) {
	times := firstHits(phase, first)
	for changed := true; changed; {
		changed = false
		rays := map[grid.Cell]int{}
		for i := range phase {
			step := &phase[i]
			origin := originOf(*step)
			if step.Kind.Holds() || step.Kind == grid.Peel || times.at(origin) == never {
				continue
			}
			start := times.at(origin)
			if !first.has(origin) {
				start += fuseTime
			}
			if step.Kind == grid.Ray {
				start += rays[origin]
				rays[origin] += rayGap(step.Piece)
			}
			step.Wait = uint8(min(start, never))
			changed = times.spread(*step) || changed
		}
	}
	for i, step := range phase {
		switch {
		case step.Kind == grid.Ray:
			// A rainbow stays until its last ray has left it.
			times[step.From.Row][step.From.Col] = step.Wait
		case step.Kind != grid.Blast:
			phase[i].Wait = uint8(times.at(step.At))
		}
	}
}

// firstHits is 0 for the cells that began a wave, but lets the specials among them go off in turn.
func firstHits(phase grid.Phase, first *cellSet) (times hitTimes) {
	for row := range times {
		for col := range times[row] {
			times[row][col] = never
		}
	}
	var lit cellSet
	next := 0
	for _, step := range phase {
		isEffect := step.Kind == grid.Blast || step.Kind == grid.Ray
		if origin := originOf(step); isEffect && first.has(origin) && lit.add(origin) {
			times.lower(origin, next)
			next += turnTime
		}
		// The effects come first in a phase.
		if step.Kind.Holds() && first.has(step.At) && !lit.has(step.At) {
			times.lower(step.At, 0)
		}
	}
	return times
}

// spread notes when an effect reaches its cells, and reports whether any is earlier than was known.
func (h *hitTimes) spread(effect grid.Step) (changed bool) {
	if effect.Kind == grid.Ray {
		return h.lower(effect.At, int(effect.Wait)+rayTime)
	}
	for cell := effect.From; cell.Row <= effect.At.Row; cell.Row++ {
		for cell.Col = effect.From.Col; cell.Col <= effect.At.Col; cell.Col++ {
			rows, cols := cell.Row-effect.Origin.Row, cell.Col-effect.Origin.Col
			distance := max(rows, -rows, cols, -cols)
			changed = h.lower(cell, int(effect.Wait)+int(distance)) || changed
		}
	}
	return changed
}

func originOf(effect grid.Step) grid.Cell {
	if effect.Kind == grid.Ray {
		return effect.From
	}
	return effect.Origin
}

// rayGap is the time from a rainbow's ray to its next.
func rayGap(target grid.Piece) int {
	if special(target) {
		return turnTime
	}
	return 1
}
