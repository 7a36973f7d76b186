package twin

import (
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/play"
)

// Breach is a move that broke a habit, beside one that would have kept it.
type Breach struct {
	// Move is an index of the game's moves.
	Move           int
	Played, Better grid.Direction
}

// PlainestBreach returns the move of a game that best shows what a habit is for, if any broke it to some harm.
func (t *Twin) PlainestBreach(game *play.Game, h habit.Habit) (plainest Breach, isFound bool) {
	var highest float32
	s, swap := t.newSight(), t.Corner.Symmetry()
	for _, c := range t.choicesIn(turnsOf(game, mostTurns)) {
		kept, _ := t.asks(h, &c)
		if kept.Has(c.played) || c.marks[h][c.played] >= c.marks[h][kept.First()] {
			continue
		}
		s.Look(c.board)
		for better := range kept.Each {
			if plainness := s.plainness(h, c.played, better); plainness > highest {
				highest, plainest = plainness, Breach{
					c.index,
					swap.Direction(c.played),
					swap.Direction(better),
				}
			}
		}
	}
	return plainest, highest > 0
}

// plainness is above 0 if the better move is better. A full board hides the point of any habit but Room. A merge
// is plainest when it is lined up, and hard to see before that.
func (s sight) plainness(h habit.Habit, played, better grid.Direction) float32 {
	const enoughHarm, enoughFree = 1.5, 5
	harm := min(enoughHarm, s.hunch.Value(s.After[better])-s.hunch.Value(s.After[played]))
	if h == habit.Room {
		return harm * (1 + oneIf(s.Risk(s.After[played]) > s.Risk(s.After[better])))
	}
	tile := topOf(s.Board)
	if h == habit.Spare && topInCorners(s.After[played]) < tile {
		harm /= 4 // That shows Hold better.
	}
	if h == habit.Merge {
		var moves int
		tile, moves = s.NextMerge(better)
		harm *= [...]float32{1: 0.7, 2: 1, 3: 0.01}[moves]
	}
	return harm * float32(tile*min(enoughFree, s.Pairs(s.After[played]).Free))
}
