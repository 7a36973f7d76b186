package practice

import (
	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
)

var outcomeMessages = map[lesson.Outcome]string{
	lesson.Met:        "practice.met",
	lesson.Stuck:      "practice.stuck",
	lesson.OutOfMoves: "practice.out_of_moves",
}

// finale is the step that plays a position out, with the coach beside the player.
type finale struct {
	*class
	*lesson.Finale

	playout *lesson.Playout
	check   *tasks.Future[*review.Check]
	// warned are the moves that have been stopped in this position.
	warned habit.Moves
	// held is the slip that is being held back, and made the last move if it was one all the same. Each may be nil.
	held, made *slip
}

type slip struct {
	dir grid.Direction
	why *review.Explanation
}

func (f *finale) dot() int { return len(f.lesson.Positions) }

func (f *finale) begin() {
	f.playout, f.made = f.Begin(f.home, f.screen.random), nil
	f.show(grid.Entrance(f.playout.Board()))
}

// show has the coach look at the new position while the player does.
func (f *finale) show(transition *grid.Transition) {
	s, position := f.screen, transition.After
	f.warned, f.held = 0, nil
	s.stage.show(transition)
	watch, check := f.lesson.Watch(f.home), tasks.NewFuture[*review.Check](s.needs.Tasks)
	f.check = check
	s.stage.board.Mark(board.Rings(watch.Corner.Cell(int(position.Rows)))...)
	s.needs.Tasks.Run(func() { check.Set(review.NewJudge(lesson.FourChance).Check(position, watch)) })
}

// move holds a slip back. The same move again plays it, and so does any while the coach cannot be downloaded.
func (f *finale) move(dir grid.Direction) {
	if f.playout.Outcome() != lesson.Open {
		f.screen.stage.board.Nudge(dir)
		return
	}
	consider := func(check *review.Check) {
		tried := &slip{dir, check.Slips[dir]}
		switch {
		case tried.why == nil:
			f.made = nil
			f.play(dir)
		case f.warned.Has(dir):
			f.made = tried
			f.play(dir)
		default:
			f.hold(tried)
		}
		f.screen.update()
	}
	f.check.UseOr(consider, func() { consider(&review.Check{}) })
}

func (f *finale) hold(tried *slip) {
	stage := f.screen.stage
	f.warned, f.held = f.warned.With(tried.dir), tried
	stage.badges.Hold(tried.dir)
	if rings := tried.why.Before.Rings; rings != nil {
		stage.board.Mark(board.Rings(rings...)...)
	}
	f.screen.needs.Kit.Sound.Play(sound.Cue{Effect: sound.Refused})
}

func (f *finale) play(dir grid.Direction) {
	transition := f.playout.Move(dir)
	if transition == nil {
		f.screen.stage.board.Nudge(dir)
		return
	}
	f.show(transition)
	if outcome := f.playout.Outcome(); outcome != lesson.Open {
		f.screen.sound(outcome == lesson.Met)
	}
	if f.playout.Outcome() == lesson.Met {
		f.count(f.dot(), true)
	}
}

func (f *finale) subtitle() string {
	return f.screen.needs.Kit.Words.Count("practice.moves_left", f.playout.MovesLeft())
}

// note keeps the goal in its heading.
func (f *finale) note() advice.Note {
	text, outcome := f.screen.needs.Kit.Words, f.playout.Outcome()
	if f.held != nil {
		again := text.Fill("coach.again", words.Args{"Played": commentary.DirectionName(text, f.held.dir)})
		return advice.Note{
			Heading:   commentary.Slip(text, f.held.dir, f.held.why),
			Text:      again,
			IsWarning: true,
		}
	}
	if outcome == lesson.Open {
		return advice.Note{Heading: f.goal(), Text: f.guidance()}
	}
	note := advice.Note{
		Heading: text.Text(outcomeMessages[outcome]),
		Result:  puzzle.ResultOf(outcome == lesson.Met),
	}
	switch {
	case outcome == lesson.Met:
	case f.playout.LacksOnlyCorner():
		note.Text = text.Text("practice.needs_corner")
	default:
		note.Text = text.Text("practice.other_tiles")
	}
	return note
}

func (f *finale) guidance() string {
	text := f.screen.needs.Kit.Words
	switch isAtStake := f.InCorner && f.Tile != 0; {
	case f.made != nil:
		return commentary.Slip(text, f.made.dir, f.made.why)
	case isAtStake && !f.playout.HasCorner():
		return text.Text("practice.bring_back")
	case isAtStake && f.playout.IsForcedOut():
		return text.Text("practice.forced")
	}
	return text.Text("practice.play_out")
}

func (f *finale) goal() string {
	text, args := f.screen.needs.Kit.Words, words.Args{"Tile": words.Tile(f.Tile)}
	switch {
	case f.Tile == 0:
		return text.Text("practice.reach_corner")
	case f.InCorner:
		return text.Fill("practice.make_in_corner", args)
	}
	return text.Fill("practice.make", args)
}

func (f *finale) actions() (plain, primary action) {
	again, next := action{"practice.again", f.screen.beginStep}, f.screen.next()
	switch f.playout.Outcome() {
	case lesson.Met:
		return again, next
	case lesson.Open:
		return again, action{message: next.message}
	default:
		return next, again
	}
}

func (f *finale) explorable() (grid.Board, bool) {
	return f.home.Symmetry().Board(f.Board.Grid()), f.playout.Outcome() != lesson.Open
}
