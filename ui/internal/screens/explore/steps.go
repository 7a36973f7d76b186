package explore

import (
	"slices"

	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
	"tilewise/logic/review"
)

func (s *Screen) move(dir grid.Direction) {
	if !s.sandbox.Move(dir, s.mode != following) {
		s.board.Nudge(dir)
		return
	}
	s.cursor.findRoom(s.Position())
	s.show(new(*s.sandbox.Now().Transition))
	s.moves.revealCurrent()
}

// playBest only names the move on a board that is being entered.
func (s *Screen) playBest() {
	if !s.sandbox.CanBegin() {
		return
	}
	s.unveil()
	if s.mode == editing {
		s.panes.IsListChosen = false
		s.setMode(trying)
		s.namesBest = true
		s.update()
		return
	}
	s.judge.weighing.Await(func(choices *review.Choices) { s.move(choices.Best) })
}

// nextAim goes round those that the position has.
func (s *Screen) nextAim() {
	aims := review.AimsOn(s.Position(), s.sandbox.FourChance())
	isShown := func(aim review.Aim) bool { return aim.GoalOn(s.Position()) == s.goal() }
	s.judge.setAim(aims[(slices.IndexFunc(aims, isShown)+1)%len(aims)])
	s.showStill()
}

func (s *Screen) goal() review.Goal { return s.judge.aim.GoalOn(s.Position()) }

func (s *Screen) hasMoveList() bool {
	return s.mode != editing && (len(s.moves.rows) > 1 || s.panes.IsListChosen)
}

func (s *Screen) toggleMoveList() {
	s.panes.IsListChosen = !s.panes.IsListChosen
	s.update()
	s.moves.revealCurrent()
}

func (s *Screen) goTo(step *sandbox.Step) {
	s.sandbox.GoTo(step)
	s.cursor.typed = ""
	s.showStill()
}

// goToStart stops at a board that was entered.
func (s *Screen) goToStart() {
	s.sandbox.GoTo(s.sandbox.Start())
	s.showReached()
}

// showReached is for a step that was reached by no move, and not through the list.
func (s *Screen) showReached() {
	s.cursor.typed = ""
	s.showStill()
	s.moves.revealCurrent()
}

// seek plays a single move, forward or back, and jumps over anything else.
func (s *Screen) seek(at int) {
	from, left := s.sandbox.At(), s.sandbox.Now()
	s.sandbox.Seek(at)
	s.cursor.typed = ""
	switch reached := s.sandbox.Now(); {
	case s.sandbox.At() == from+1 && reached.Move != nil:
		s.show(new(*reached.Transition))
	case s.sandbox.At() == from-1 && left.Move != nil:
		backward := *left.Transition
		backward.Backward = true
		s.show(&backward)
	default:
		s.showStill()
	}
	s.moves.revealCurrent()
}
