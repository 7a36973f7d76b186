package replay

import (
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/ui/internal/widgets/kit"
)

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
