package habit

import (
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Each of these figures is the simplest that kept its habit's gain, for scripted players who forget it one
// move in twenty. Tiles are exponents.
const (
	// A board is crowded if no push would leave more than crowded cells free, and enoughRoom is all that is asked of it.
	crowded, enoughRoom = 4, 3
	// largeTile is 32: the least that is worth a corner, or is in the way in the middle.
	largeTile = 5
	// LeastLink is 4: the smallest tile of a chain.
	LeastLink = 2
)

// Marks returns those of a habit, for some of the legal moves.
func (e *Eye[B]) Marks(h Habit, among Moves) (marks Marks) {
	for dir := range among.Each {
		switch h {
		case Room:
			marks[dir] = e.markRoom(e.After[dir])
		case Hold:
			marks[dir] = e.markHold(e.unpacked(dir))
		case Spare:
			marks[dir] = e.markSpare(dir)
		case Three:
			marks[dir] = markOf(dir != e.lift())
		case Chain:
			marks[dir] = e.markChain(e.unpacked(dir))
		case Merge:
			marks[dir] = e.markMerge(dir)
		case Edge:
			marks[dir] = -int64(max(largeTile-1, e.unpacked(dir).TopInMiddle(e.size)))
		default:
			marks[dir] = -e.countWalledIn(e.unpacked(dir))
		}
	}
	return marks
}

func markOf(isKept bool) int64 {
	if isKept {
		return 1
	}
	return 0
}

func (e *Eye[B]) unpacked(dir grid.Direction) *wideboard.Board {
	e.rules.unpack(e.After[dir], &e.after)
	return &e.after
}

// markRoom puts first the move that is least likely to end the game.
func (e *Eye[B]) markRoom(after B) int64 {
	return int64(e.SureRoom(after)) - (enoughRoom+1)*int64(e.Risk(after))
}

// SureRoom returns the room that the next move can leave on a board that has moved, after a 2 in the worst
// place. It counts no further than is enough.
func (e *Eye[B]) SureRoom(after B) int {
	if e.Pairs(after).Room() > crowded {
		return enoughRoom
	}
	e.spawns = e.rules.Spawns(after, e.spawns[:0])
	least := enoughRoom
	for two := 0; two < len(e.spawns); two += 2 {
		least = e.roomAfterNextMove(e.spawns[two], least)
	}
	return least
}

// roomAfterNextMove stops looking once it has found enough.
func (e *Eye[B]) roomAfterNextMove(b B, enough int) (room int) {
	e.rules.Push(b, &e.next)
	for _, next := range &e.next {
		if next != b && room < enough {
			room = max(room, e.Pairs(next).Room())
		}
	}
	return min(room, enough)
}

// Risk returns the odds that the new tile leaves no move, on a board that has moved.
func (e *Eye[B]) Risk(after B) (risk twenty48.Odds) {
	if e.Pairs(after).Free > 1 {
		return 0
	}
	e.spawns = e.rules.Spawns(after, e.spawns[:0])
	for i, weight := range [...]int64{e.Odds.Twos(), e.Odds.Fours()} {
		if e.Pairs(e.spawns[i]).Count == 0 {
			risk += twenty48.Odds(weight)
		}
	}
	return risk
}

// markHold asks no more than that nothing is lost. Once the corner is, any will do, and the player's own best.
func (e *Eye[B]) markHold(after *wideboard.Board) int64 {
	home, wasHeld := e.Home()
	if !e.before.Reaches(largeTile) {
		return 0
	}
	if !wasHeld {
		corner, isHeld := e.homeOf(after)
		return markOf(isHeld) + markOf(isHeld && corner == home)
	}
	if after.Reaches(e.tileIn(after, home) + 1) {
		return 0
	}
	row, col := home.place(e.size)
	return min(e.before.Chain(e.size, row, col, largeTile), after.Chain(e.size, row, col, largeTile))
}

// markSpare puts a corner that may be lost before one that is.
func (e *Eye[B]) markSpare(dir grid.Direction) int64 {
	if e.rules.unpack(e.Board, &e.before); !e.before.Reaches(largeTile) {
		return 0
	}
	if _, isHeld := e.homeOf(e.unpacked(dir)); !isHeld {
		return -1
	}
	e.spawns = e.rules.Spawns(e.After[dir], e.spawns[:0])
	return markOf(!slices.ContainsFunc(e.spawns, e.IsForcedOut))
}

// IsForcedOut reports whether a board has a move, and each one leaves the largest tile in no corner.
func (e *Eye[B]) IsForcedOut(b B) (isForced bool) {
	e.rules.Push(b, &e.next)
	for _, next := range &e.next {
		if next == b {
			continue
		}
		e.rules.unpack(next, &e.after)
		if _, isHeld := e.homeOf(&e.after); isHeld {
			return false
		}
		isForced = true
	}
	return isForced
}

// lift returns the direction that leads away from the heavier edge of the corner.
func (e *Eye[B]) lift() grid.Direction {
	home, _ := e.Home()
	row, col := home.place(e.size)
	var rowLead int64
	for i := range e.size {
		rowLead += 1<<e.before.At(row, i)&^1 - 1<<e.before.At(i, col)&^1
	}
	if rowLead < 0 {
		return home.Symmetry().Direction(grid.Right)
	}
	return home.Symmetry().Direction(grid.Down)
}

// markChain takes any corner, which is what lets a player go on after a slip.
func (e *Eye[B]) markChain(after *wideboard.Board) (longest int64) {
	home, isHeld := e.homeOf(after)
	if !isHeld {
		return 0
	}
	for corner := range Corners {
		if e.tileIn(after, corner) == e.tileIn(after, home) {
			row, col := corner.place(e.size)
			longest = max(longest, after.Chain(e.size, row, col, LeastLink))
		}
	}
	return longest
}

// markMerge goes by the size of the merge, and then by how soon it comes.
func (e *Eye[B]) markMerge(dir grid.Direction) int64 {
	tile, moves := e.NextMerge(dir)
	return int64(tile)*sightMoves - int64(moves)
}

// sightMoves is how many moves off a merge can be seen: it is made, or lined up, or one slide from that.
const sightMoves = 3

// NextMerge returns the exponent of the largest pair that a direction leaves in sight, and the move that would
// merge it, counting from this one as the first. It takes no account of new tiles.
func (e *Eye[B]) NextMerge(dir grid.Direction) (tile uint8, moves int) {
	tile, moves = e.Merged(dir).Top, 1
	if linedUp := e.Pairs(e.After[dir]).Top; linedUp > tile {
		tile, moves = linedUp, 2
	}
	e.rules.Push(e.After[dir], &e.next)
	for _, next := range &e.next {
		if near := e.Pairs(next).Top; near > tile {
			tile, moves = near, sightMoves
		}
	}
	return tile, moves
}

func (e *Eye[B]) countWalledIn(after *wideboard.Board) (count int64) {
	for row := range e.size {
		for col := range e.size {
			count += markOf(after.IsWalledIn(e.size, row, col))
		}
	}
	return count
}
