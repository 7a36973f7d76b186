package replay

import (
	"slices"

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
	s.stretches = stretchesOf(s.playback.game)
	s.setView(s.playback.whole())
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
	s.notes.faults.reveal(s.playback.at)
}

// showPuzzles keeps the review once more, so that Learn need not play them out again.
func (s *Screen) showPuzzles() {
	s.keepReview()
	s.update()
}

func (s *Screen) keepReview() {
	s.needs.Library.KeepReview(s.playback.game, s.grader.report.Accuracy, s.grader.learned)
}

// nextKeyMove returns the one after the board's or, if way is -1, before it. With a grade chosen, those are the
// moves in the list.
func (s *Screen) nextKeyMove(way int) (move int, found bool) {
	moves := s.grader.keyMoves
	if s.notes != nil && s.notes.faults.filter != keyMoments {
		moves = nil
		for _, moment := range s.notes.faults.moments {
			moves = append(moves, moment.Move)
		}
	}
	i, onOne := slices.BinarySearch(moves, s.playback.at)
	if way < 0 || onOne {
		i += way
	}
	if i < 0 || i >= len(moves) {
		return 0, false
	}
	return moves[i], true
}

// goToKeyMove also brings what is said of it into view.
func (s *Screen) goToKeyMove(way int) {
	if move, found := s.nextKeyMove(way); found {
		s.playback.jump(move)
		s.notes.scroller.Reveal(s.notes.card.View())
		s.notes.faults.reveal(move)
	}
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
