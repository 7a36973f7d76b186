package replay

import (
	"tilewise/logic/review"
	"tilewise/ui/internal/board"
)

// advanceReview starts or cancels the review and, once that is done, starts or ends a practice.
func (s *Screen) advanceReview() {
	switch {
	case s.playback.length() == 0:
	case s.grader.isRunning():
		s.grader.stop()
	case s.grader.report == nil:
		s.grader.start(s.playback.game)
	case s.practice == nil:
		s.startPractice()
	default:
		s.endPractice()
	}
	s.update()
}

// showReport goes to the turning point, unless the player has begun to look around meanwhile.
func (s *Screen) showReport() {
	report := s.grader.report
	s.chart.Plot(s.chancePlot())
	s.notes.scroller.ScrollToTop()
	s.needs.Library.KeepAccuracy(s.playback.game, report.Accuracy)
	if turn, turned := report.TurningPoint(); turned && !s.playback.hasNext() {
		s.jump(turn.Move)
	}
	s.update()
}

func (s *Screen) goToKeyMove(way int) {
	if move, found := s.grader.nextKeyMove(s.playback.at, way); found {
		s.goTo(move)
	}
}

// goTo shows a move, and brings what is said of it into view.
func (s *Screen) goTo(move int) {
	s.jump(move)
	s.notes.scroller.Reveal(s.notes.card.View())
}

func (s *Screen) verdict() *review.Move { return s.grader.verdict(s.playback.at) }

func (s *Screen) isAsking() bool { return s.practice != nil && !s.practice.solved }

// showVerdict keeps it off the board where it would give a practice away, or flicker in play.
func (s *Screen) showVerdict() {
	var rings []board.Mark
	switch verdict := s.verdict(); {
	case verdict == nil || s.isAsking() || s.playback.isPlaying() || s.overlay.IsOpen():
		s.badges.Clear()
	case verdict.Why != nil:
		rings = board.Rings(verdict.Why.Before.Rings...)
		fallthrough
	default:
		s.badges.Review(verdict)
	}
	s.board.Mark(rings...)
}
