package replay

import (
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// advanceReview starts or cancels the review and, once that is done, sets its puzzles or else rated ones.
func (s *Screen) advanceReview() {
	switch {
	case s.playback.length() == 0:
	case s.grader.isRunning():
		s.grader.work.Stop()
	case s.grader.report == nil:
		s.grader.start(s.playback.game)
	case len(s.grader.puzzles) > 0:
		s.practise()
	case !s.grader.confirming.IsRunning():
		s.needs.Rated(records.Summarise(s.playback.game.Record()).TopTile, s.grader.learned.Home)
	}
	s.update()
}

// showReport goes to the turning point or else the last gamble, unless the player has begun to look around.
func (s *Screen) showReport() {
	report := s.grader.report
	s.plot()
	s.notes.scroller.ScrollToTop()
	s.keepReview()
	first, isFound := report.TurningPoint()
	if !isFound {
		first, isFound = report.LastGamble()
	}
	if isFound && !s.playback.hasNext() {
		s.playback.jump(first.Move)
	}
	s.update()
}

// showPuzzles keeps the review once more, so that Learn need not play them out again.
func (s *Screen) showPuzzles() {
	s.keepReview()
	s.update()
}

func (s *Screen) keepReview() {
	s.needs.Library.KeepReview(s.playback.game, s.grader.report.Accuracy, s.grader.learned)
}

func (s *Screen) goToKeyMove(way int) {
	if move, found := s.grader.nextKeyMove(s.playback.at, way); found {
		s.goTo(move)
	}
}

// goTo shows a move, and brings what is said of it into view.
func (s *Screen) goTo(move int) {
	s.playback.jump(move)
	s.notes.scroller.Reveal(s.notes.card.View())
}

func (s *Screen) verdict() *review.Move { return s.grader.verdict(s.playback.at) }

// showVerdict marks the board with the review of its move, but not during playback, where that would flicker.
func (s *Screen) showVerdict() {
	verdict := s.verdict()
	if verdict == nil || s.playback.isPlaying() || s.overlay.IsOpen() {
		s.badges.Clear()
		s.board.Mark()
		return
	}
	s.badges.Review(verdict)
	s.board.Mark(advice.Rings(verdict)...)
}

func (s *Screen) practise() {
	record := s.playback.game.Record()
	s.needs.Practise(puzzle.Set{
		Puzzles:    s.grader.puzzles,
		FourChance: record.Rules.FourChance,
		IsOwn:      records.Teaches(record, s.isOwn),
	})
}

// remedy returns the lesson for the move on the board, or nil.
func (s *Screen) remedy() *lesson.Lesson {
	if verdict := s.verdict(); verdict != nil && verdict.Why != nil {
		return lesson.For(verdict.Why.Reason)
	}
	return nil
}

func (s *Screen) openRemedy() {
	if remedy := s.remedy(); remedy != nil {
		s.needs.Lesson(remedy, s.grader.learned.Home)
	}
}

func (s *Screen) newRemedyButton() *kit.Button {
	return s.needs.Kit.NewButton(kit.Plain, "", func() string {
		if remedy := s.remedy(); remedy != nil {
			return commentary.LessonName(s.needs.Kit.Words, remedy)
		}
		return ""
	}, s.openRemedy)
}
