package ui

import (
	"strconv"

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
	// found counts the positions that were solved at the first try.
	found int
}

func (p *practice) isLast() bool { return p.index+1 == len(p.positions) }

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
		if s.practice.solved = verdict.GradeOf(dir) <= review.Good; s.practice.solved && s.practice.tried == nil {
			s.practice.found++
		}
		s.practice.tried = &dir
		s.update()
	}
}

func (s *replayScreen) advancePractice() {
	switch p := s.practice; {
	case !p.solved:
		p.tried, p.solved = nil, true
		s.update()
	case p.isLast():
		s.w.mention("practice.result", words.Args{"Count": strconv.Itoa(p.found), "Total": strconv.Itoa(len(p.positions))})
		s.jump(s.length())
	default:
		s.practice = &practice{positions: p.positions, index: p.index + 1, found: p.found}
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
		return text.Text("practice.ask"), text.Fill("practice.how", args)
	}
	args = words.Args{"Played": directionName(text, *p.tried), "Grade": gradeName(text, verdict.GradeOf(*p.tried))}
	return text.Fill("practice.wrong", args), text.Text("practice.again")
}
