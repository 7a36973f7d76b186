package practice

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/platform/input"
)

func (p *pupil) check(taught *lesson.Lesson) *review.Check {
	return review.NewJudge(lesson.FourChance).Check(p.screen.Position(), taught.Watch(0))
}

func (p *pupil) solveIn(taught *lesson.Lesson) {
	p.answer(p.check(taught).Best)
	p.Press(input.Confirm)
}

func (p *pupil) playOut(t *testing.T, taught *lesson.Lesson) {
	t.Helper()
	for moves := 0; !p.Says("You did it!"); moves++ {
		require.Less(t, moves, 1000)
		if p.Says("No move is left") || p.Says("Out of moves") {
			p.Tap("Try again")
		}
		p.answer(p.check(taught).Best)
	}
}

// skipTo opens a lesson of which only the finale is left.
func (p *pupil) skipTo(taught *lesson.Lesson) {
	for _, position := range taught.Positions {
		p.Note(taught.Name, position.String(), true)
	}
	p.take(taught.Name, nil)
}

func TestThePlayerMakesALessonsFirstMovesInTheirOwnCorner(t *testing.T) {
	p, topRight := newPupil(t), puzzle.AtTop|puzzle.AtRight
	p.take("hold", &topRight)
	start := p.screen.Position()
	assert.True(t, p.Says("push along a full line"))
	assert.Empty(t, p.watch(), "the board makes no move by itself")

	p.answer(grid.Down)
	assert.Equal(t, start, p.screen.Position())
	assert.Subset(t, p.Said(), []string{"For now, go Left", "Down lets the 32 out of its corner."})
	for _, dir := range []grid.Direction{grid.Left, grid.Up, grid.Right} {
		p.answer(dir)
	}
	assert.Contains(t, p.Said(), "That is the idea")
	home, _ := puzzle.HomeOf(p.screen.Position())
	assert.Equal(t, topRight, home)
	assert.Empty(t, p.log)
}

func TestTheLastCardSaysTrulyWhetherTheLessonIsFinished(t *testing.T) {
	p, taught := newPupil(t), lesson.Named("corner")
	p.take("corner", nil)
	p.Tap("Skip")
	missed := p.screen.Position()
	p.giveUp()
	for range 5 {
		p.solveIn(taught)
	}
	assert.Contains(t, p.Said(), "Once more, mirrored")
	assert.NotEqual(t, missed, p.screen.Position())
	p.giveUp()
	p.playOut(t, taught)
	p.Tap("Finish")
	assert.Subset(t, p.Said(), []string{"Not finished yet", "6 of 7 steps are done, and stay done."})
	assert.False(t, taught.IsFinished(p.log) || p.Kit.Confetti().IsFlying())

	p.Tap("Try the rest")
	assert.Equal(t, missed, p.screen.Position())
	p.solveIn(taught)
	assert.Contains(t, p.Said(), "Lesson finished")
	assert.True(t, taught.IsFinished(p.log))
	p.Tap("Next lesson")
	p.FinishJobs()
	assert.Contains(t, p.Said(), "Line up your merges")
}

func TestTheCoachStopsAMoveThatThrowsTheCornerAwayUntilItIsRepeated(t *testing.T) {
	p := newPupil(t)
	p.skipTo(lesson.Named("hold"))
	start := p.screen.Position()
	p.answer(grid.Up)
	assert.Equal(t, start, p.screen.Position())
	assert.Subset(t, p.Said(), []string{"Up lets the 64 out of its corner.", "60 moves left"})

	p.answer(grid.Up)
	assert.False(t, twenty48.HasTopInCorner(p.screen.Position()))
	assert.Contains(t, p.Said(), "Up lets the 64 out of its corner.")
	p.answer(p.check(lesson.Named("hold")).Best)
	assert.NotContains(t, p.Said(), "Up lets the 64 out of its corner.")
}

func TestAMoveThatLeavesNoneToSpareIsShownWithTheTileThatBlocksTheBoard(t *testing.T) {
	p, taught := newPupil(t), lesson.Named("spare")
	p.take("spare", nil)
	p.Tap("Skip")
	for _, position := range taught.Positions {
		p.answer(position.Fault)
		assert.True(t, review.IsForcedOut(p.screen.Position()), position)
		p.Tap("Try again")
		p.solveIn(taught)
	}
}

func TestAFinaleCountsOnceMetAndTheLessonOfTheFocusLeadsToACoachedGame(t *testing.T) {
	for _, name := range []string{"merge", "endgame"} {
		p, taught := newPupil(t), lesson.Named(name)
		p.skipTo(taught)
		require.False(t, taught.IsFinished(p.log))
		p.playOut(t, taught)
		assert.True(t, taught.IsFinished(p.log))
		p.Press(input.Confirm, input.Confirm)
		assert.Equal(t, 1, p.coached, name)
	}
}
