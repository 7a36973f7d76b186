package match3

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/dice"
)

type state struct {
	rules *ruleBook
	dice  dice.Dice
	board grid.Board
	score int64
	moves int
	done  haul
	// stuck is true on a board that not even new colours could give a move.
	won, stuck bool
}

// Deal begins a new game, under the version of the rules that its level asks for.
func Deal(rules Rules, seed uint64) (grid.State, error) { return rules.Edition().Deal(rules, seed) }

// Deal returns the start of a level: its layout, filled by the seed.
func (e Edition) Deal(rules Rules, seed uint64) (grid.State, error) {
	layout, err := ParseLayout(rules.Level.Layout)
	if err != nil {
		return nil, err
	}
	return e.SetUp(rules, seed, layout)
}

// SetUp returns a start from a given board. The seed fills any gaps, and shuffles it if it has no move.
func (e Edition) SetUp(rules Rules, seed uint64, board grid.Board) (grid.State, error) {
	book, err := e.open(rules, board)
	if err != nil {
		return nil, err
	}
	if err := book.check(&board); err != nil {
		return nil, err
	}
	s := &state{rules: book, dice: dice.New(seed)}
	t := s.newTurn(nil)
	if t.board, _ = t.deal(board); !t.revive() || hasGap(&t.board) {
		return nil, t.whyUndealt(board)
	}
	s.board = clearVacant(s.board)
	return s, nil
}

func hasGap(b *grid.Board) bool {
	for cell := range b.All {
		if isGap(b, cell) {
			return true
		}
	}
	return false
}

func (s *state) play(m grid.Move, told *Story) *state {
	if board := s.board; s.Over() || !s.rules.Rule.allows(&board, m) {
		return nil
	}
	next := *s
	t := next.newTurn(told)
	t.play(m)
	next.won = next.hasMetGoals()
	if !next.won || s.rules.edition == firstEdition {
		next.stuck = !t.revive()
	}
	if next.won {
		t.celebrate()
	}
	return &next
}

func (s *state) Next(m grid.Move) (grid.State, bool) {
	if next := s.play(m, nil); next != nil {
		return next, true
	}
	return s, false
}

func (s *state) Steps(m grid.Move) []grid.Phase { return Tell(s, m).Phases }

// Merit is nothing in a level until it is won.
func (s *state) Merit() int64 {
	if s.rules.Level.Moves > 0 && !s.won {
		return 0
	}
	return s.score
}

func (s *state) Over() bool        { return s.won || s.stuck || s.moves > 0 && s.moves == s.rules.Level.Moves }
func (s *state) Board() grid.Board { return s.board }
func (s *state) Score() int64      { return s.score }
func (s *state) Won() bool         { return s.won }
func (s *state) String() string    { return BoardText(markVacant(s.board)) }

// Outcome is the result of one turn on its own.
type Outcome struct {
	Legal  bool
	Board  grid.Board
	Gained int64
	Story
}

// Swap plays one turn on any board, with six colours. A board with no move is shuffled, even if the swap fails.
func (e Edition) Swap(rule Rule, board grid.Board, m grid.Move, seed uint64) (outcome Outcome, err error) {
	book, err := e.open(Rules{Rule: rule, Level: EndlessLevel()}, board)
	if err != nil {
		return Outcome{Board: board}, err
	}
	s := &state{rules: book, dice: dice.New(seed), board: clearVacant(board)}
	t := s.newTurn(&outcome.Story)
	if outcome.Legal = rule.allows(&board, m); outcome.Legal {
		t.play(m)
	}
	if outcome.Legal || !rule.hasSwap(board) {
		t.revive()
	}
	outcome.Board, outcome.Gained = s.board, s.score
	if e > firstEdition {
		outcome.Board = markVacant(s.board)
	}
	return outcome, nil
}
