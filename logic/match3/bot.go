package match3

import (
	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
)

// Bot is an edition of the bot. It tries each swap with the pieces in view and leaves the cells that they free
// empty, so it knows nothing of the dice. Its fields are what it holds things to be worth, in points.
type Bot struct {
	// goal is for each thing of a goal that is still to do.
	goal  [FruitGoal + 1]int64
	piece [len(kinds)]int64
	// choice is for each swap that is known to be open afterwards, and pair for one that joins two specials.
	choice, pair int64
	// fruitStep is for each row that a fruit has yet to fall. A column sideways counts as columnInRows.
	fruitStep, columnInRows int64
}

// FirstBot makes the daily levels, so its play must never change. To improve the bot, add another Bot and have
// BestMove ask that. Give each new idea a field in Bot, and let zero turn it off, so that FirstBot plays as before.
var FirstBot = &Bot{
	goal: [...]int64{
		ScoreGoal:  1,
		ColourGoal: 150,
		JellyGoal:  300,
		StoneGoal:  200,
		CageGoal:   300,
		MossGoal:   300,
		FruitGoal:  1500,
	},
	piece: [len(kinds)]int64{
		RowStripe:    350,
		ColumnStripe: 350,
		Bomb:         400,
		Rainbow:      1100,
		Blocker:      -120,
		Strong:       -240,
		Caged:        -120,
		Moss:         -120,
	},
	choice:       12,
	pair:         500,
	fruitStep:    260,
	columnInRows: 4,
}

// winWorth puts a win above all else.
const winWorth = 1 << 40

// BestMove returns the move of the best bot that there is, for hints and self-play.
func BestMove(in grid.State) (best grid.Move, ok bool) { return FirstBot.BestMove(in) }

// BestMove returns the bot's move in a match-3 state, or false if the game is over.
func (bot *Bot) BestMove(in grid.State) (best grid.Move, ok bool) {
	s, isMatch3 := in.(*state)
	if !isMatch3 || s.Over() {
		return best, false
	}
	pause.Offer()
	var bestWorth int64
	try := func(m grid.Move) {
		if worth := bot.foresee(s, m); !ok || worth > bestWorth {
			best, bestWorth, ok = m, worth, true
		}
	}
	s.rules.Rule.swaps(s.board, func(m grid.Move) bool {
		try(m)
		// A pair goes off around the cell moved to, so there the two ways differ.
		if combines(s.board.At(m.From), s.board.At(m.To())) {
			back, _ := grid.Between(m.To(), m.From)
			try(back)
		}
		return true
	})
	return best, ok
}

// foresee returns what a move is worth.
func (bot *Bot) foresee(s *state, m grid.Move) int64 {
	next := *s
	t := next.newTurn(nil)
	t.dice = nil
	t.play(m)
	if next.hasMetGoals() {
		return winWorth + next.score
	}
	worth := bot.worth(&next)
	mossSpreads := s.rules.hadMoss && !t.hitMoss && count(&next.board, Moss) > 0
	if mossSpreads {
		worth += bot.piece[Moss] - bot.goal[MossGoal]
	}
	return worth
}

func (bot *Bot) worth(s *state) int64 {
	worth := s.score
	for _, goal := range s.goals() {
		worth -= goal.Left * bot.goal[goal.Kind]
		if goal.Kind == StoneGoal && goal.Left > 0 {
			// The first hit on a banded stone is as needful as the second, though the goal does not count it.
			worth -= int64(count(&s.board, Strong)) * bot.goal[StoneGoal]
		}
	}
	for cell, piece := range s.board.All {
		worth += bot.piece[KindOf(piece)]
		if piece == fruit {
			worth -= bot.fruitStep * bot.wayOut(&s.board, cell)
		}
	}
	var pairs int64
	s.rules.Rule.swaps(s.board, func(m grid.Move) bool {
		if special(s.board.At(m.From)) && special(s.board.At(m.To())) {
			pairs++
		}
		worth += bot.choice
		return true
	})
	if s.rules.edition > firstEdition {
		// A heap of specials makes many pairs, and would seem too precious ever to set off.
		pairs = min(pairs, 1)
	}
	return worth + pairs*bot.pair
}

// wayOut returns how far a fruit is from the nearest exit below it. Each fixed piece over that counts too.
func (bot *Bot) wayOut(b *grid.Board, from grid.Cell) int64 {
	nearest := grid.MaxSide * (1 + bot.columnInRows)
	for exit, piece := range b.All {
		if KindOf(piece) != Exit || exit.Row <= from.Row {
			continue
		}
		way := bot.columnInRows * int64(max(exit.Col-from.Col, from.Col-exit.Col))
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
