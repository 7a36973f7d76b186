package explore

import (
	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
)

// GameInPlay is the game under all screens. To see the chances in its position is help, and nothing else here is.
type GameInPlay interface {
	// Position reports false for a game that is over.
	Position() (board grid.Board, isOpen bool)
	CountHint()
}

// isVeiled reports whether the chances would tell of the game in play, and the player has not asked for that.
func (s *Screen) isVeiled() bool { return s.veils(s.sandbox.Now()) }

func (s *Screen) veils(step *sandbox.Step) bool {
	board, isOpen := s.needs.Game.Position()
	return isOpen && board != s.unveiled && step.HasMet(board)
}

// unveil counts one hint for a position, however often it is opened.
func (s *Screen) unveil() {
	if s.isVeiled() {
		s.unveiled, _ = s.needs.Game.Position()
		s.needs.Game.CountHint()
		s.showStill()
	}
}
