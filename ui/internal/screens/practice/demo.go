package practice

import (
	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
)

// demo is the step that leads the player through a lesson's idea, an arrow at a time.
type demo struct {
	*class
	lesson.Demo
	// played counts the moves that have been made.
	played int
	// strayed is nil unless another move was tried last. Its slip is nil if the coach has nothing against it.
	strayed *grid.Direction
	slip    *review.Explanation
}

func (d *demo) dot() int { return noDot }

func (d *demo) isOver() bool { return d.played == len(d.Turns) }

func (d *demo) begin() {
	d.played, d.strayed = 0, nil
	d.show(grid.Entrance(d.Board.Grid()))
}

func (d *demo) show(transition *grid.Transition) {
	stage := d.screen.stage
	stage.show(transition)
	stage.board.Mark(board.Rings(d.Rings...)...)
	if !d.isOver() {
		next := &review.Choices{Best: d.Turns[d.played].Dir}
		next.Legal[next.Best] = true
		stage.badges.ShowBest(next)
	}
}

func (d *demo) move(dir grid.Direction) {
	if d.isOver() || dir != d.Turns[d.played].Dir {
		d.refuse(dir)
		return
	}
	transition := d.Line()[d.played]
	d.played, d.strayed = d.played+1, nil
	d.show(transition)
	if d.isOver() {
		d.screen.sound(true)
	}
	d.screen.update()
}

func (d *demo) refuse(dir grid.Direction) {
	s, position := d.screen, d.screen.Position()
	s.stage.board.Nudge(dir)
	if d.isOver() {
		return
	}
	d.strayed, d.slip = &dir, nil
	s.update()
	s.needs.Tasks.Go(s.stage.shown, func() func() {
		slip := review.NewJudge(lesson.FourChance).Check(position, d.lesson.Watch(d.home)).Slips[dir]
		return func() {
			if *d.strayed == dir {
				d.slip = slip
				s.update()
			}
		}
	})
}

func (d *demo) subtitle() string {
	text := d.screen.needs.Kit.Words
	if d.played == 0 {
		return text.Text("practice.follow_how")
	}
	return text.Fill("practice.move", outOf(d.played, len(d.Turns)))
}

func (d *demo) note() advice.Note {
	text := d.screen.needs.Kit.Words
	switch {
	case d.isOver():
		heading := text.Text("practice.followed")
		return advice.Note{Heading: heading, Text: text.Text("practice.followed_next"), Result: puzzle.Solved}
	case d.strayed == nil:
		return advice.Note{Heading: text.Text("practice.follow"), Text: text.Text(d.lesson.Idea)}
	}
	best := commentary.DirectionName(text, d.Turns[d.played].Dir)
	note := advice.Note{Heading: text.Fill("practice.follow_now", words.Args{"Best": best}), IsWarning: true}
	if d.slip != nil {
		note.Text = commentary.Slip(text, *d.strayed, d.slip)
	}
	return note
}

func (d *demo) actions() (plain, primary action) {
	if d.isOver() {
		return action{"practice.once_again", d.screen.beginStep}, action{"practice.begin", d.screen.advance}
	}
	return action{"practice.skip", d.screen.advance}, action{message: "practice.begin"}
}

func (d *demo) explorable() (grid.Board, bool) { return d.Board.Grid(), d.isOver() }
