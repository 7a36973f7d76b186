package given

import (
	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// SetUp makes an ordinary game from a position, whose new tiles come from the dice.
type SetUp func(board twenty48.Board, score int64) (grid.State, error)

// state deals the given tiles for as long as the player makes the given moves. After any other move, or
// after the last turn, the game goes on as an ordinary one.
type state struct {
	// State is the ordinary game at the same position.
	grid.State
	board twenty48.Board
	rest  Turns
	setUp SetUp
}

// Begin returns the start of a game, and fails unless all its turns can be played.
func Begin(setUp SetUp, board twenty48.Board, score int64, turns Turns) (grid.State, error) {
	byDice, err := setUp(board, score)
	if err != nil || turns == "" {
		return byDice, err
	}
	if turns.Len() > grid.MaxMoves {
		return nil, grid.ErrTooMany
	}
	line := Line{Board: board, Score: score}
	for turn := range turns.All() {
		if err := line.Play(turn); err != nil {
			return nil, err
		}
	}
	if isReadToTheEnd := len(line.text) == len(turns); !isReadToTheEnd {
		return nil, refusal.New("refusal.given").Number("Move", line.Next())
	}
	// A position is refused only for too high a score. The last has the highest, so it stands for all.
	if _, err := setUp(line.Board, line.Score); err != nil {
		return nil, err
	}
	return &state{byDice, board, turns, setUp}, nil
}

// turnFor returns the next given turn, and whether m is its move.
func (s *state) turnFor(m grid.Move) (turn Turn, isGiven bool) {
	turn, ok := s.rest.first()
	return turn, ok && m == grid.Move{Dir: turn.Dir}
}

func (s *state) Next(m grid.Move) (grid.State, bool) {
	turn, isGiven := s.turnFor(m)
	if !isGiven {
		if next, ok := s.State.Next(m); ok {
			return next, true
		}
		return s, false
	}
	// Begin has checked every turn and every position.
	board, gained, _ := turn.Play(s.board)
	byDice, _ := s.setUp(board, s.Score()+gained)
	return &state{byDice, board, s.rest[turnLength:], s.setUp}, true
}

func (s *state) Steps(m grid.Move) []grid.Phase {
	turn, isGiven := s.turnFor(m)
	if !isGiven {
		return s.State.Steps(m)
	}
	return turn.steps(s.board)
}
