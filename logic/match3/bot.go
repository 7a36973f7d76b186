package match3

import (
	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
)

// What the bot holds things to be worth, in points.
const (
	winWorth     = 1 << 40
	colourWorth  = 150
	jellyWorth   = 300
	blockerWorth = 120
	// choiceWorth is for each swap that is known to be open afterwards.
	choiceWorth = 12
	pairWorth   = 500
	// fruitStepWorth is for each row that a fruit has yet to fall. A column sideways counts as several.
	fruitStepWorth = 260
	columnInRows   = 4
)

var goalWorth = [...]int64{
	ScoreGoal:  1,
	ColourGoal: colourWorth,
	JellyGoal:  jellyWorth,
	StoneGoal:  200,
	CageGoal:   300,
	MossGoal:   300,
	FruitGoal:  1500,
}

var pieceWorth = [len(kinds)]int64{
	RowStripe:    350,
	ColumnStripe: 350,
	Bomb:         400,
	Rainbow:      1100,
	Blocker:      -blockerWorth,
	Strong:       -2 * blockerWorth,
	Caged:        -blockerWorth,
	Moss:         -blockerWorth,
}

// BestMove returns the bot's move in a match-3 state, or false if the game is over. It tries each swap
// with the pieces in view and leaves the cells that they free empty, so it knows nothing of the dice.
func BestMove(in grid.State) (best grid.Move, ok bool) {
	s, isMatch3 := in.(*state)
	if !isMatch3 || s.Over() {
		return best, false
	}
	pause.Offer()
	var bestWorth int64
	s.rules.Rule.swaps(s.board, func(m grid.Move) bool {
		tries := []grid.Move{m}
		// A pair goes off around the cell moved to, so there the two ways differ.
		if back, _ := grid.Between(m.To(), m.From); combines(s.board.At(m.From), s.board.At(m.To())) {
			tries = append(tries, back)
		}
		for _, try := range tries {
			if worth := s.foresee(try); !ok || worth > bestWorth {
				best, bestWorth, ok = try, worth, true
			}
		}
		return true
	})
	return best, ok
}

// foresee returns what a move is worth.
func (s *state) foresee(m grid.Move) int64 {
	next := *s
	t := next.newTurn(nil)
	t.dice = nil
	t.play(m)
	switch {
	case next.hasMetGoals():
		return winWorth + next.score
	case s.rules.hadMoss && !t.hitMoss && count(&next.board, Moss) > 0:
		return next.worth() - goalWorth[MossGoal] + pieceWorth[Moss] // It will have spread.
	}
	return next.worth()
}

func (s *state) worth() int64 {
	worth := s.score
	for _, goal := range s.goals() {
		worth -= goal.Left * goalWorth[goal.Kind]
		if goal.Kind == StoneGoal && goal.Left > 0 {
			// The first hit on a banded stone is as needful as the second, though the goal does not count it.
			worth -= int64(count(&s.board, Strong)) * goalWorth[StoneGoal]
		}
	}
	for cell, piece := range s.board.All {
		worth += pieceWorth[KindOf(piece)]
		if piece == fruit {
			worth -= fruitStepWorth * wayOut(&s.board, cell)
		}
	}
	var pairs int64
	s.rules.Rule.swaps(s.board, func(m grid.Move) bool {
		if special(s.board.At(m.From)) && special(s.board.At(m.To())) {
			pairs++
		}
		worth += choiceWorth
		return true
	})
	if s.rules.edition > firstEdition {
		// A heap of specials makes many pairs, and would seem too precious ever to set off.
		pairs = min(pairs, 1)
	}
	return worth + pairs*pairWorth
}

// wayOut returns how far a fruit is from the nearest exit below it. Each fixed piece over that counts too.
func wayOut(b *grid.Board, from grid.Cell) int64 {
	nearest := int64(grid.MaxSide * (1 + columnInRows))
	for exit, piece := range b.All {
		if KindOf(piece) != Exit || exit.Row <= from.Row {
			continue
		}
		way := columnInRows * int64(max(exit.Col-from.Col, from.Col-exit.Col))
		for cell := exit.Toward(grid.Up); cell.Row > from.Row; cell.Row-- {
			way++
			if fixed(b.At(cell)) {
				way++
			}
		}
		nearest = min(nearest, way)
	}
	return nearest
}
