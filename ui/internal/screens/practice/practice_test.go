package practice

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/bound"
)

var firstOfMarch = records.Date{Year: 2027, Month: 3, Day: 1}

// pupil is the screen with all that it needs.
type pupil struct {
	*uitest.Stage
	screen *Screen
	log    progress.Log
	date   *bound.Value[records.Date]
	// copied is the last line for a chat, and coached counts the coached games that were asked for.
	copied  string
	coached int
	kept    records.Date
}

func (p *pupil) Progress() progress.Log { return p.log }

func (p *pupil) Note(lesson, task string, isSolved bool) {
	p.log = append(p.log, progress.Attempt{Lesson: lesson, Task: task, Solved: isSolved})
}

func (p *pupil) Keep(date records.Date) { p.kept = date }

func newPupil(t *testing.T) *pupil {
	p := &pupil{Stage: uitest.NewStage(t), date: bound.New[records.Date]()}
	p.date.Publish(firstOfMarch)
	needs := Needs{
		Common:      screens.Common{Kit: p.Kit, Tasks: p.Tasks, Navigator: p},
		Tutor:       p,
		Date:        p.date,
		Today:       func(_ context.Context, use func(records.Today)) { use(records.Today{Streak: 6}) },
		CopyResult:  func(line string, _ records.Date) { p.copied = line },
		PlayCoached: func() { p.coached++ },
	}
	p.screen = New(needs, game2048.Descriptor)
	return p
}

func (p *pupil) take(name string, home *puzzle.Home) {
	p.screen.OpenLesson(lesson.Named(name), home)
	p.FinishJobs()
}

// watch returns the positions that the board goes through by itself.
func (p *pupil) watch() (positions []grid.Board) {
	for len(p.Timers) > 0 {
		before := p.screen.Position()
		p.Timers[0]()
		p.Timers = p.Timers[1:]
		p.FinishJobs()
		if p.screen.Position() != before {
			positions = append(positions, p.screen.Position())
		}
	}
	return positions
}

func (p *pupil) answer(dir grid.Direction) {
	p.Move(dir)
	p.FinishJobs()
}

func (p *pupil) best() grid.Direction {
	return review.NewJudge(lesson.FourChance).Weigh(p.screen.Position()).Best
}

func (p *pupil) solve() {
	p.answer(p.best())
	p.Press(input.Confirm)
}

// miss plays a wrong move, and has the answer shown.
func (p *pupil) miss() {
	choices := review.NewJudge(lesson.FourChance).Weigh(p.screen.Position())
	wrong := slices.DeleteFunc(
		slices.Collect(choices.Directions),
		func(d grid.Direction) bool { return d == choices.Best },
	)
	p.answer(wrong[0])
	p.giveUp()
}

func (p *pupil) giveUp() {
	p.Press(input.Hint)
	p.FinishJobs()
	p.Press(input.Confirm)
}

func TestAnAnswerIsPlayedOutWithItsReasonAndNothingGivesItAwayBefore(t *testing.T) {
	p := newPupil(t)
	asked, err := puzzle.Parse("0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32 up")
	require.NoError(t, err)
	p.screen.OpenPuzzles(
		puzzle.Set{Puzzles: []puzzle.Puzzle{asked}, FourChance: lesson.FourChance, IsOwn: true},
	)
	assert.NotRegexp(t, `Up|Down|Left|Right|%`, fmt.Sprint(p.Said()))
	p.Press(input.Confirm, input.Explore)
	p.answer(grid.Down)
	assert.Empty(t, p.log, "neither Enter nor a move that is blocked is an answer")

	p.answer(grid.Up)
	assert.Subset(
		t,
		p.Said(),
		[]string{"Not this one", "Up lets the 512 out of its corner.", "0 right, 1 wrong, 0 to go"},
	)
	assert.NotRegexp(t, `Down|Left|Right|%`, fmt.Sprint(p.Said()))
	p.Press(input.Explore) // The stage has none, so this would panic if it were allowed.
	assert.NotEqual(t, asked.Board.Grid(), p.screen.Position())
	assert.Len(t, p.watch(), 2)

	p.Tap("Try again")
	assert.Equal(t, asked.Board.Grid(), p.screen.Position())
	p.answer(grid.Right)
	p.answer(grid.Left)
	assert.Contains(t, p.Said(), "Right: well found!")
	assert.True(t, p.Says("It keeps your biggest tile in its corner."), p.Said())
	assert.NotRegexp(t, `Up|Down|Left`, fmt.Sprint(p.Said()), "all is about the move that was made")
	p.Tap("Compare moves")
	assert.Empty(t, p.watch(), "the rest of the line is dropped")
	assert.True(t, p.Says("Right: Best · 83%"), p.Said())
	assert.Equal(t, progress.Log{{Task: asked.String()}}, p.log, "only the first try counts")

	p.Tap("Finish")
	assert.True(t, p.Says("You found 0 of 1 at the first try. What you missed comes back tomorrow."))
	p.Press(input.Confirm)
	assert.Nil(t, p.Top)
}

func TestPuzzlesComeTenAtATimeAndOnlyThePlayersOwnAreKept(t *testing.T) {
	p, set := newPupil(t), puzzle.Set{FourChance: lesson.FourChance}
	for _, position := range slices.Concat(lesson.Named("lock").Positions, lesson.Named("return").Positions) {
		set.Puzzles = append(set.Puzzles, position.Puzzle)
	}
	p.screen.OpenPuzzles(set)
	for range roundLength {
		p.solve()
	}
	p.Tap("More puzzles")
	assert.Contains(t, p.Said(), "Position 1 of 2")
	assert.Empty(t, p.log)
}
