package twin

import (
	"slices"

	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
)

// turn is a position, and what was played there.
type turn struct {
	// index counts the moves before it.
	index        int
	board        bitboard.Board
	last, played grid.Direction
}

// turnsOf returns up to so many turns of a game, evenly spread.
func turnsOf(game *play.Game, most int) (turns []turn) {
	moves := game.Record().Moves
	stride := (len(moves)-1)/most + 1
	state := game.At(0)
	for i := 0; i < len(moves); i += stride {
		pause.Offer()
		turns = append(turns, turn{i, packed(state.Board()), moves[max(0, i-1)].Dir, moves[i].Dir})
		if stride == 1 {
			state, _ = state.Next(moves[i])
		} else {
			state = game.At(min(i+stride, len(moves)))
		}
	}
	return turns
}

func turnsOfAll(games []*play.Game) (turns []turn) {
	for _, game := range games {
		turns = append(turns, turnsOf(game, max(1, mostTurns/len(games)))...)
	}
	return turns
}

// packed brings tiles beyond 32768 down to where a bitboard holds them.
func packed(board grid.Board) bitboard.Board {
	small, _ := ntuple.Downgrade(new(wideboard.Of(&board)))
	return small
}

// mirrored swaps a corner with the top left.
func mirrored(b bitboard.Board, corner habit.Corner) (image bitboard.Board) {
	for cell := range side * side {
		image = image.With(corner.Symmetry().Index(cell, side), b.At(cell))
	}
	return image
}

func (t turn) mirrored(corner habit.Corner) turn {
	swap := corner.Symmetry()
	return turn{t.index, mirrored(t.board, corner), swap.Direction(t.last), swap.Direction(t.played)}
}

// cornerOf returns the corner that most often held the largest tile.
func cornerOf(turns []turn) habit.Corner {
	var votes [habit.Corners]int
	for _, t := range turns {
		top := topOf(t.board)
		for corner := range habit.Corners {
			if t.board.At(corner.Symmetry().Index(0, side)) == top {
				votes[corner] += int(top)
			}
		}
	}
	return habit.Corner(slices.Index(votes[:], slices.Max(votes[:])))
}

// choice is a turn with more than one move, and all that can be seen in it.
type choice struct {
	turn
	legal habit.Moves
	marks [habit.Count]habit.Marks
	seen  [4]features
}

func (t *Twin) choicesIn(turns []turn) (choices []choice) {
	s := t.newSight()
	for _, original := range turns {
		pause.Offer()
		c := choice{turn: original.mirrored(t.Corner)}
		s.Look(c.board)
		if c.legal = s.Legal; c.legal.Count() < 2 || !c.legal.Has(c.played) {
			continue
		}
		for h := range habit.All.Each {
			c.marks[h] = s.Marks(h, c.legal)
		}
		for dir := range c.legal.Each {
			s.see(dir, &c.seen[dir])
		}
		choices = append(choices, c)
	}
	return choices
}

func (c *choice) keeps(habits habit.Set) habit.Moves {
	kept := c.legal
	for h := range habits.Each {
		kept = c.marks[h].Best(kept)
	}
	return kept
}

func (c *choice) likings(t *taste) (likings [4]float32) {
	for dir := range c.legal.Each {
		likings[dir] = t.liking(c.last, dir, &c.seen[dir])
	}
	return likings
}
