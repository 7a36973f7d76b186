package practice

import (
	"tilewise/internal/base/words"
	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
)

// question is the step that asks for one move.
type question struct {
	screen *Screen
	shown  puzzle.Puzzle
	// index is that of its dot.
	index int
	// ask and the optional remark are IDs of messages, for its card and for under the title.
	ask, remark string
	// watch is nil unless the answer goes by a lesson's habit.
	watch *review.Watch
	// The optional pose fills the rest in when its turn has come. onFirstTry is nil if nothing counts.
	pose       func()
	onFirstTry func(isFound bool)

	solving *tasks.Future[*coaching.Solution]
	// solution is nil until the first answer.
	solution *coaching.Solution
	// played is nil while the board shows the position.
	played *grid.Direction
	// isSolved is true once a right move has been played, and wasShown if the player asked for that.
	isSolved, wasShown bool
	// hasGoneOn is true once the board has made a move of its own after the played one.
	hasGoneOn bool
}

func (q *question) dot() int { return q.index }

// begin has the coach think while the player does.
func (q *question) begin() {
	if q.pose != nil {
		q.pose()
	}
	asked, fourChance, watch := q.shown, q.screen.round.fourChance, q.watch
	solving := tasks.NewFuture[*coaching.Solution](q.screen.needs.Tasks)
	q.solving = solving
	q.screen.needs.Tasks.Run(func() {
		if watch != nil {
			solving.Set(coaching.SolveBy(asked.Board, *watch))
		} else {
			solving.Set(coaching.Solve(asked, fourChance))
		}
	})
	q.screen.stage.show(grid.Entrance(asked.Board.Grid()))
	q.ringCorner()
}

func (q *question) ringCorner() {
	if q.watch != nil {
		q.screen.stage.board.Mark(board.Rings(q.watch.Corner.Cell(q.shown.Board.Size()))...)
	}
}

// move answers the question. After a wrong answer it only goes back to the position, and after a right one it
// leaves the praise on show.
func (q *question) move(dir grid.Direction) {
	switch slid, _ := q.shown.Board.Slide(dir); {
	case q.played != nil && !q.solution.IsRight(*q.played):
		q.rewind()
	case q.played != nil, slid == q.shown.Board:
		q.screen.stage.board.Nudge(dir)
	default:
		q.solving.Await(func(solution *coaching.Solution) { q.answer(solution, dir, false) })
	}
}

func (q *question) giveUp() {
	q.solving.Await(func(solution *coaching.Solution) { q.answer(solution, solution.Best, true) })
}

func (q *question) answer(solution *coaching.Solution, dir grid.Direction, isShown bool) {
	s, isRight := q.screen, solution.IsRight(dir)
	if q.solution == nil && q.onFirstTry != nil {
		q.onFirstTry(isRight && !isShown)
	}
	q.solution, q.played, q.wasShown = solution, &dir, isShown
	if !isRight && !q.isSolved {
		q.shown.Fault = dir // The answer is then set beside the player's own slip.
	}
	q.isSolved, q.hasGoneOn = q.isSolved || isRight, false
	if !isShown {
		s.sound(isRight)
	}
	line := solution.Lines[dir]
	s.stage.show(new(*line[0])) // A copy, as the binding ignores a pointer that it holds.
	s.stage.board.Mark(board.Rings(q.ringsAfter(dir)...)...)
	if q.watch != nil && q.watch.Habits == 0 {
		q.ringCorner() // The first lesson speaks of the ringed corner throughout.
	}
	s.stage.playOn(line[1:], func() {
		q.hasGoneOn = true
		s.stage.board.Mark()
		s.update()
	})
	s.notes.ScrollToTop()
	s.update()
}

// ringsAfter returns the cells that the note on a move is about.
func (q *question) ringsAfter(dir grid.Direction) []grid.Cell {
	switch {
	case !q.solution.IsRight(dir):
		return q.solution.Slips[dir].Played.Rings
	case dir == q.solution.Best && q.slip() != nil:
		return q.slip().Better.Rings
	}
	return nil
}

// rewind returns to the position. Once that is solved, it has the chances and the reason's rings on it.
func (q *question) rewind() {
	stage := q.screen.stage
	q.played = nil
	stage.showStill(q.shown.Board.Grid())
	q.ringCorner()
	if verdict := q.solution.Verdicts[q.shown.Fault]; q.isSolved && verdict != nil {
		stage.badges.Compare(&verdict.Choices)
		stage.board.Mark(advice.Rings(verdict)...)
	}
	q.screen.update()
}

// slip returns what is wrong with the tempting move, which explains the right one. It is nil only if the
// coach has changed its mind since the puzzle was saved.
func (q *question) slip() *review.Explanation { return q.solution.Slips[q.shown.Fault] }

func (q *question) subtitle() string {
	text := q.screen.needs.Kit.Words
	switch {
	case q.played != nil && q.hasGoneOn:
		return text.Text("practice.goes_on")
	case q.screen.stage.badges.Compares():
		return commentary.ShortGoalName(text, q.screen.stage.badges.Choices().Goal)
	case q.remark != "":
		return text.Text(q.remark)
	}
	return q.screen.round.caption()
}

// note names no direction before an answer, and after a wrong one only that.
func (q *question) note() advice.Note {
	text := q.screen.needs.Kit.Words
	switch {
	case q.played == nil && q.isSolved:
		return q.comparison()
	case q.played == nil:
		return advice.Note{Heading: text.Text("practice.ask"), Text: text.Text(q.ask)}
	case !q.solution.IsRight(*q.played):
		slip := commentary.Slip(text, *q.played, q.solution.Slips[*q.played])
		return advice.Note{Heading: text.Text("practice.wrong"), Text: slip, Result: puzzle.Missed}
	case q.wasShown:
		return advice.Note{Heading: q.naming("practice.best", q.solution.Best), Text: q.merit()}
	}
	return advice.Note{Heading: q.naming("practice.right", *q.played), Text: q.merit(), Result: puzzle.Solved}
}

func (q *question) naming(message string, dir grid.Direction) string {
	text := q.screen.needs.Kit.Words
	return text.Fill(message, words.Args{"Name": commentary.DirectionName(text, dir)})
}

// merit is of the right move that was played.
func (q *question) merit() string {
	text := q.screen.needs.Kit.Words
	if *q.played != q.solution.Best {
		return text.Text("practice.sound")
	}
	return commentary.Merits(text, append([]*review.Explanation{q.slip()}, q.solution.Slips[:]...)...)
}

// comparison sets the answer beside the tempting move.
func (q *question) comparison() advice.Note {
	text, note := q.screen.needs.Kit.Words, advice.Note{Heading: q.naming("practice.best", q.solution.Best)}
	if verdict := q.solution.Verdicts[q.shown.Fault]; verdict != nil {
		note.Text, note.Figures = commentary.Verdict(text, verdict), advice.FiguresByDirection(text, verdict)
		return note
	}
	note.Text = commentary.Slip(text, q.shown.Fault, q.slip())
	note.Figures = []advice.Figure{
		{Diagram: q.slip().Played, Caption: commentary.DirectionName(text, q.shown.Fault)},
		{Diagram: q.slip().Better, Caption: commentary.DirectionName(text, q.solution.Best)},
	}
	return note
}

func (q *question) actions() (plain, primary action) {
	next := q.screen.next()
	switch {
	case q.isSolved && q.played != nil:
		return action{"practice.compare", q.rewind}, next
	case q.isSolved:
		return action{"practice.play_best", q.giveUp}, next
	case q.played != nil:
		return action{"practice.answer", q.giveUp}, action{"practice.again", q.rewind}
	}
	return action{"practice.answer", q.giveUp}, action{message: next.message}
}

func (q *question) explorable() (grid.Board, bool) { return q.shown.Board.Grid(), q.isSolved }
