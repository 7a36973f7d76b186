package practice

import (
	"strconv"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/advice"
)

var outcomeMessages = map[lesson.Outcome]string{
	lesson.Met:        "practice.met",
	lesson.Stuck:      "practice.stuck",
	lesson.OutOfMoves: "practice.out_of_moves",
}

// finale is the step that plays a position out. No move waits for the coach.
type finale struct {
	*lesson.Finale
	screen *Screen
	home   puzzle.Home
	task   string

	playout *lesson.Playout
	// fault is the latest bad move of this try, or nil, and faultAt how many moves were left after it.
	fault   *review.Move
	faultAt int
}

func (f *finale) begin() {
	f.playout, f.fault = f.Begin(f.home, f.screen.random), nil
	f.screen.stage.show(grid.Entrance(f.playout.Board()))
}

func (f *finale) move(dir grid.Direction) {
	s := f.screen
	transition := f.playout.Move(dir)
	if transition == nil {
		s.stage.board.Nudge(dir)
		return
	}
	s.stage.transitions.Publish(transition)
	if f.playout.Outcome() == lesson.Met {
		s.needs.Tutor.Note(s.round.lesson.Name, f.task, true)
	}
	f.judge(transition.Before, dir)
	s.update()
}

func (f *finale) judge(before grid.Board, dir grid.Direction) {
	s, movesLeft := f.screen, f.playout.MovesLeft()
	s.needs.Tasks.Go(s.stage.shown, func() func() {
		verdict := review.NewJudge(lesson.FourChance).Verdict(before, dir)
		return func() {
			isLatest := f.fault == nil || movesLeft < f.faultAt // Verdicts may come out of order.
			if verdict.Why != nil && isLatest {
				f.fault, f.faultAt = &verdict, movesLeft
				s.update()
			}
		}
	})
}

func (f *finale) subtitle() string {
	return f.screen.needs.Kit.Words.Count("practice.moves_left", f.playout.MovesLeft())
}

// note keeps the goal in its heading, and under it what the coach last had against a move.
func (f *finale) note() advice.Note {
	text, outcome := f.screen.needs.Kit.Words, f.playout.Outcome()
	args := words.Args{"Tile": words.Tile(f.Tile)}
	note := advice.Note{Heading: text.Fill("practice.make", args), Text: text.Text("practice.play_out")}
	if f.Tile == 0 {
		note.Heading = text.Text("practice.reach_corner")
	} else if f.InCorner {
		note.Heading = text.Fill("practice.make_in_corner", args)
	}
	if outcome != lesson.Open {
		note.Heading, note.Text = text.Fill(outcomeMessages[outcome], args), text.Text("practice.other_tiles")
	}
	if f.fault != nil && outcome != lesson.Met {
		note.Text = text.Fill("practice.fault", words.Args{
			"Count": strconv.Itoa(f.Moves - f.faultAt),
			"Value": commentary.Verdict(text, f.fault),
		})
		note.Figures = advice.Figures(text, f.fault)
	}
	return note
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
