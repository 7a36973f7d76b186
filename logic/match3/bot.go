package match3

import "tilewise/logic/grid"

// What the bot holds things to be worth, in points.
const (
	winWorth     = 1 << 40
	colourWorth  = 150
	jellyWorth   = 300
	blockerWorth = 120
	// choiceWorth is for each swap that is known to be open afterwards.
	choiceWorth = 12
	pairWorth   = 500
)

var specialWorth = [Strong + 1]int64{RowStripe: 350, ColumnStripe: 350, Bomb: 400, Rainbow: 1100}

// BestMove returns the bot's move in a match-3 state, or false if the game is over. It tries each swap
// with the pieces in view and leaves the cells that they free empty, so it knows nothing of the dice.
func BestMove(in grid.State) (best grid.Move, ok bool) {
	s, isMatch3 := in.(*state)
	if !isMatch3 || s.Over() {
		return best, false
	}
	var bestWorth int64
	s.rules.Rule.swaps(s.board, func(m grid.Move) bool {
		tries := []grid.Move{m}
		// A pair goes off around the cell moved to, so there the two ways differ.
		if back, _ := grid.Between(m.To(), m.From); combines(s.board.At(m.From), s.board.At(m.To())) {
			tries = append(tries, back)
		}
		for _, try := range tries {
			if worth := s.foresee(try).worth(); !ok || worth > bestWorth {
				best, bestWorth, ok = try, worth, true
			}
		}
		return true
	})
	return best, ok
}

func (s *state) foresee(m grid.Move) *state {
	next := *s
	t := next.newTurn(nil)
	t.dice = nil
	t.play(m)
	next.take(&t)
	return &next
}

func (s *state) worth() int64 {
	if s.won {
		return winWorth + s.score
	}
	worth := s.score
	for _, goal := range s.goals() {
		worth -= goal.Left * [...]int64{ScoreGoal: 1, ColourGoal: colourWorth, JellyGoal: jellyWorth}[goal.Kind]
	}
	for _, piece := range s.board.All {
		worth += specialWorth[KindOf(piece)]
		if blocks(piece) {
			worth -= blockerWorth * int64(1+KindOf(piece)-Blocker)
		}
	}
	s.rules.Rule.swaps(s.board, func(m grid.Move) bool {
		if special(s.board.At(m.From)) && special(s.board.At(m.To())) {
			worth += pairWorth
		}
		worth += choiceWorth
		return true
	})
	return worth
}
