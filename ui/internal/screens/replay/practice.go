package replay

import (
	"strconv"

	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/commentary"
	"tilewise/ui/internal/words"
)

// practice sets the positions of a game's key faults again.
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

// try accepts any move that is nearly the best.
func (p *practice) try(dir grid.Direction, verdict *review.Move) {
	if p.solved || !verdict.Legal[dir] {
		return
	}
	p.solved = verdict.GradeOf(dir) <= review.Good
	if p.solved && p.tried == nil {
		p.found++
	}
	p.tried = &dir
}

func (p *practice) outOfAll(count int) words.Args {
	return words.Args{"Count": strconv.Itoa(count), "Total": strconv.Itoa(len(p.positions))}
}

func (p *practice) lines(text *words.Catalog, verdict *review.Move) (headline, detail string) {
	args := words.Args{
		"Played": commentary.DirectionName(text, verdict.Played),
		"Best":   commentary.DirectionName(text, verdict.Best),
	}
	switch {
	case p.solved && p.tried != nil:
		return text.Text("practice.right"), commentary.Verdict(text, verdict)
	case p.solved:
		return text.Fill("practice.best", args), commentary.Verdict(text, verdict)
	case p.tried == nil:
		return text.Text("practice.ask"), text.Fill("practice.how", args)
	}
	wrong := words.Args{
		"Played": commentary.DirectionName(text, *p.tried),
		"Grade":  commentary.GradeName(text, verdict.GradeOf(*p.tried)),
	}
	return text.Fill("practice.wrong", wrong), text.Text("practice.again")
}

// nextStep returns the ID of the message on the button that moves the practice on.
func (p *practice) nextStep() string {
	switch {
	case !p.solved:
		return "practice.answer"
	case p.isLast():
		return "practice.finish"
	}
	return "practice.next"
}

func (s *Screen) startPractice() {
	if faults := s.grader.faults; len(faults) > 0 {
		s.practice = &practice{positions: faults}
		s.playback.jump(faults[0])
	}
}

func (s *Screen) endPractice() { s.jump(s.playback.at) }

// answer only has the board lean, as the position must stay in view.
func (s *Screen) answer(dir grid.Direction) {
	s.board.Nudge(dir)
	s.practice.try(dir, s.verdict())
	s.update()
}

func (s *Screen) advancePractice() {
	switch p := s.practice; {
	case !p.solved:
		p.tried, p.solved = nil, true
		s.update()
	case p.isLast():
		s.needs.Notices.Toast(s.needs.Kit.Words.Filled("practice.result", p.outOfAll(p.found)))
		s.jump(s.playback.length())
	default:
		p.index++
		p.tried, p.solved = nil, false
		s.playback.jump(p.positions[p.index])
	}
}
