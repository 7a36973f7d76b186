package ui

import (
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/words"
)

const practicePositions = 10

// practice sets a game's worst positions again.
type practice struct {
	positions []int
	index     int
	// tried is the last answer, or nil. A position is solved by a good one, or by asking.
	tried  *grid.Direction
	solved bool
}

func (s *replayScreen) startPractice() {
	if worst := s.report.Worst(practicePositions); len(worst) > 0 {
		s.practice = &practice{positions: worst}
		s.rest(worst[0])
	}
}

func (s *replayScreen) endPractice() { s.jump(s.at) }

// answer accepts any move that is nearly the best. The board only leans, as the position must stay in view.
func (s *replayScreen) answer(dir grid.Direction) {
	s.board.Nudge(dir)
	if verdict := s.verdict(); verdict.Legal[dir] && !s.practice.solved {
		s.practice.tried, s.practice.solved = &dir, verdict.GradeOf(dir) <= review.Good
		s.update()
	}
}

func (s *replayScreen) advancePractice() {
	switch p := s.practice; {
	case !p.solved:
		p.tried, p.solved = nil, true
		s.update()
	case p.index+1 == len(p.positions):
		s.jump(s.length())
	default:
		s.practice = &practice{positions: p.positions, index: p.index + 1}
		s.rest(p.positions[p.index+1])
	}
}

func (s *replayScreen) practiceLines() (headline, detail string) {
	text, verdict, p := s.w.kit.Words, s.verdict(), s.practice
	args := words.Args{"Played": directionName(text, verdict.Played), "Best": directionName(text, verdict.Best)}
	inGame := text.Fill("practice.ask_detail", args)
	switch {
	case p.solved && p.tried != nil:
		return text.Text("practice.right"), inGame
	case p.solved:
		return text.Fill("practice.best", args), inGame
	case p.tried == nil:
		return text.Text("practice.ask"), inGame
	}
	args = words.Args{"Played": directionName(text, *p.tried), "Grade": gradeName(text, verdict.GradeOf(*p.tried))}
	return text.Fill("practice.wrong", args), text.Text("practice.again")
}
