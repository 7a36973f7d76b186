package learn

import (
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/ui/internal/widgets/gamecards"
)

// lessonFace has a picture of a lesson's board, and how far the player has come.
func (s *Screen) lessonFace(taught *lesson.Lesson) gamecards.BoardFace {
	text, results := s.needs.Kit.Words, s.standing.lessons[taught]
	isNext, caption := s.standing.next.Lesson == taught, "learn.solved"
	switch {
	case results.Count(puzzle.Open) == 0:
		caption = "learn.finished"
	case isNext:
		caption = "learn.next"
	}
	return gamecards.BoardFace{
		Board:   s.standing.Home.OrFirst().Symmetry().Board(taught.Demo.Board.Grid()),
		Title:   text.Text(taught.Title),
		Caption: text.Fill(caption, s.solvedIn(taught)),
		IsNext:  isNext,
		Share:   float32(results.Count(puzzle.Solved)) / float32(len(results)),
	}
}
