package practice

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
)

// pupil is the screen with all that it needs.
type pupil struct {
	*uitest.Stage
	screen *Screen
	log    progress.Log
}

func (p *pupil) Progress() progress.Log { return p.log }

func (p *pupil) Note(lesson, task string, isSolved bool) {
	p.log = append(p.log, progress.Attempt{Lesson: lesson, Task: task, Solved: isSolved})
}

func newPupil(t *testing.T) *pupil {
	p := &pupil{Stage: uitest.NewStage(t)}
	needs := Needs{
		Common: screens.Common{Kit: p.Kit, Tasks: p.Tasks, Navigator: p},
		Tutor:  p,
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

func (p *pupil) solve() {
	p.answer(review.NewJudge(lesson.FourChance).Weigh(p.screen.Position()).Best)
	p.Press(input.Confirm)
}

func TestALessonShowsItsIdeaInThePlayersCorner(t *testing.T) {
	p, topRight := newPupil(t), puzzle.AtTop|puzzle.AtRight
	p.take("hold", &topRight)
	assert.True(t, p.Says("Once the largest tile leaves its corner"))
	positions := p.watch()
	require.Len(t, positions, 4)
	home, _ := puzzle.HomeOf(positions[3])
	assert.Equal(t, topRight, home)
	assert.Contains(t, p.Said(), "Up, Right, Up, Right")
}

func TestAnAnswerIsPlayedOutWithItsReasonAndNothingGivesItAwayBefore(t *testing.T) {
	p, first := newPupil(t), lesson.Named("hold").Positions[0]
	p.openOwn(first.Puzzle)
	assert.NotRegexp(t, `Up|Down|Left|Right|%`, fmt.Sprint(p.Said()))
	p.Press(input.Confirm, input.Explore)
	p.answer(grid.Down)
	assert.Empty(t, p.log, "neither Enter nor a move that is blocked is an answer")

	p.answer(first.Fault)
	assert.True(t, p.Says("Up lets the 512 out of its corner"), p.Said())
	assert.NotEqual(t, first.Board.Grid(), p.screen.Position())
	assert.Len(t, p.watch(), 2)

	p.Tap("Try again")
	assert.Equal(t, first.Board.Grid(), p.screen.Position())
	p.answer(first.Answer)
	assert.True(t, p.Says("Well found! Right is best."))
	p.Tap("Compare moves")
	assert.Empty(t, p.watch(), "the rest of the line is dropped")
	assert.True(t, p.Says("Right: Best · 83%"), p.Said())
	assert.Equal(t, progress.Log{{Task: first.String()}}, p.log, "only the first try counts")

	p.Tap("Finish")
	assert.True(t, p.Says("You found 0 of 1 at the first try. What you missed comes back tomorrow."))
	p.Press(input.Confirm)
	assert.Nil(t, p.Top)
}

func (p *pupil) openOwn(asked puzzle.Puzzle) {
	set := puzzle.Set{Puzzles: []puzzle.Puzzle{asked}, FourChance: lesson.FourChance, IsOwn: true}
	p.screen.OpenPuzzles(set)
}

func TestALessonAsksWhatWasMissedAgainAndLeadsToTheNext(t *testing.T) {
	p, taught := newPupil(t), lesson.Named("corner")
	p.take("corner", nil)
	p.Press(input.Confirm)
	missed := p.screen.Position()
	p.Press(input.Hint)
	p.FinishJobs()
	p.Press(input.Confirm)
	for range 5 {
		p.solve()
	}
	assert.Contains(t, p.Said(), "Once more, mirrored")
	assert.NotEqual(t, missed, p.screen.Position())
	assert.Equal(t, 5, taught.Solved(p.log))
	p.solve()
	assert.Equal(t, 6, taught.Solved(p.log))
	assert.True(t, p.Says("You found 5 of 6 at the first try."))
	p.Tap("Next lesson")
	p.FinishJobs()
	assert.Contains(t, p.Said(), "Hold the corner")
}

func TestALessonThatIsTakenUpAgainHasWhatIsLeftAndItsFinaleCountsOnceMet(t *testing.T) {
	p, taught := newPupil(t), lesson.Named("endgame")
	for _, position := range taught.Positions {
		p.Note(taught.Name, position.String(), true)
	}
	p.take("endgame", nil)
	p.Press(input.Confirm)
	require.Subset(t, p.Said(), []string{"Play it out: make a 2048", "35 moves left"})
	judge := review.NewJudge(lesson.FourChance)
	for try := 0; !p.Says("You did it!"); try++ {
		require.Less(t, try, 20)
		assert.Equal(t, len(taught.Positions), taught.Solved(p.log))
		p.Tap("Try again")
		for p.Says("Play it out") {
			p.Move(judge.Weigh(p.screen.Position()).Best)
		}
	}
	assert.Equal(t, len(taught.Tasks()), taught.Solved(p.log))
}

func TestPuzzlesComeTenAtATimeAndOnlyThePlayersOwnAreKept(t *testing.T) {
	p, set := newPupil(t), puzzle.Set{FourChance: lesson.FourChance}
	for _, position := range slices.Concat(lesson.All()[0].Positions, lesson.All()[1].Positions) {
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
