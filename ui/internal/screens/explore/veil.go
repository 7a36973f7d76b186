package explore

import (
	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
)

// GameInPlay is the game under all screens. To see the chances in its position is help, and nothing else here is.
type GameInPlay interface {
	// Unseen returns its position, unless the game is over or those chances have been shown.
	Unseen() (position grid.Board, isThere bool)
	CountHint(position grid.Board)
}

// isVeiled reports whether the chances would tell of the game in play, and the player has not asked for that.
func (s *Screen) isVeiled() bool { return s.veils(s.sandbox.Now()) }

func (s *Screen) veils(step *sandbox.Step) bool {
	position, isThere := s.needs.Game.Unseen()
	return isThere && step.HasMet(position)
}

// unveil sees to it that the coach has been asked. The game may have gone on in another window meanwhile.
func (s *Screen) unveil() {
	if s.isVeiled() {
		position, _ := s.needs.Game.Unseen()
		s.needs.Game.CountHint(position)
	}
	if s.judge.weighing == nil {
		s.showStill()
	}
}
