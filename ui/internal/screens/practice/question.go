package practice

import (
	"context"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/advice"
)

// question is the step that asks for one move.
type question struct {
	screen *Screen
	shown  puzzle.Puzzle
	// task is its name in the progress, or "" if it is from somebody else's game.
	task string
	// number is 0 for one that was missed earlier in the round.
	number int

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

// begin has the coach think while the player does.
func (q *question) begin() {
	position, fourChance := q.shown.Board, q.screen.round.fourChance
	solving := tasks.NewFuture[*coaching.Solution](q.screen.needs.Tasks)
	q.solving = solving
	q.screen.needs.Tasks.Go(context.Background(), func() func() {
		solving.Set(coaching.Solve(position, fourChance))
		return nil
	})
	q.screen.stage.show(grid.Entrance(position.Grid()))
}

// move answers the question. If the board has left the position, it only goes back there.
func (q *question) move(dir grid.Direction) {
	switch slid, _ := q.shown.Board.Slide(dir); {
	case q.played != nil:
		q.rewind()
	case slid == q.shown.Board:
		q.screen.stage.board.Nudge(dir)
	default:
		q.solving.Await(func(solution *coaching.Solution) { q.answer(solution, dir, false) })
	}
}

func (q *question) giveUp() {
	q.solving.Await(func(solution *coaching.Solution) { q.answer(solution, solution.Best, true) })
}

func (q *question) answer(solution *coaching.Solution, dir grid.Direction, isShown bool) {
	if q.solution == nil {
		q.count(solution.IsRight(dir) && !isShown)
	}
	q.solution, q.played, q.wasShown = solution, &dir, isShown
	q.isSolved = q.isSolved || solution.IsRight(dir)
	q.hasGoneOn = false
	line := solution.Lines[dir]
	q.screen.stage.show(new(*line[0])) // A copy, as the binding ignores a pointer that it holds.
	q.screen.stage.playOn(line[1:], func() {
		q.hasGoneOn = true
		q.screen.update()
	})
	q.screen.notes.ScrollToTop()
	q.screen.update()
}

// count records the first try. In a lesson, a missed question is asked once more, mirrored.
func (q *question) count(isFound bool) {
	r, lessonName := q.screen.round, ""
	if r.lesson != nil {
		lessonName = r.lesson.Name
	}
	if q.task != "" {
		q.screen.needs.Tutor.Note(lessonName, q.task, isFound)
	}
	switch {
	case q.number == 0:
	case isFound:
		r.found++
	case r.lesson != nil:
		r.askAgain(&question{screen: q.screen, shown: q.shown.Mirrored(), task: q.task})
	}
}

// rewind returns to the position. Once that is solved, it has the chances and the reason's rings on it.
func (q *question) rewind() {
	stage := q.screen.stage
	q.played = nil
	stage.showStill(q.shown.Board.Grid())
	if q.isSolved {
		stage.badges.Compare(&q.solution.Choices)
		stage.board.Mark(advice.Rings(q.fault())...)
	}
	q.screen.update()
}

// fault returns the verdict on the puzzle's wrong move, which explains the right one.
func (q *question) fault() *review.Move { return &q.solution.Verdicts[q.shown.Fault] }

func (q *question) subtitle() string {
	text, r := q.screen.needs.Kit.Words, q.screen.round
	switch {
	case q.played != nil && q.hasGoneOn:
		return text.Text("practice.goes_on")
	case q.number == 0:
		return text.Text("practice.once_more")
	}
	return text.Fill("practice.position", r.outOfAll(q.number))
}

func (q *question) note() advice.Note {
	text := q.screen.needs.Kit.Words
	if q.played == nil && !q.isSolved {
		return q.prompt()
	}
	verdict := q.fault()
	if q.played != nil && !q.solution.IsRight(*q.played) {
		verdict = &q.solution.Verdicts[*q.played]
	}
	return advice.Note{
		Heading: q.heading(),
		Text:    commentary.Verdict(text, verdict),
		Figures: advice.FiguresByDirection(text, verdict),
	}
}

// prompt names no direction and no tile.
func (q *question) prompt() advice.Note {
	text, taught := q.screen.needs.Kit.Words, q.screen.round.lesson
	note := advice.Note{Heading: text.Text("practice.ask"), Text: text.Text("practice.how")}
	if taught != nil {
		note.Text = text.Text(taught.Ask)
	}
	return note
}

func (q *question) heading() string {
	text, dir := q.screen.needs.Kit.Words, q.solution.Best
	if q.played != nil {
		dir = *q.played
	}
	args := words.Args{
		"Played": commentary.DirectionName(text, dir),
		"Grade":  commentary.GradeName(text, q.solution.GradeOf(dir)),
		"Best":   commentary.DirectionName(text, q.solution.Best),
	}
	switch {
	case q.played == nil || q.wasShown:
		return text.Fill("practice.best", args)
	case dir == q.solution.Best:
		return text.Fill("practice.right", args)
	case q.solution.IsRight(dir):
		return text.Fill("practice.sound", args)
	}
	return text.Fill("practice.wrong", args)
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

func (q *question) explorable() (grid.Board, bool) { return q.shown.Board.Grid(), q.solution != nil }
