package focus

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/learn/verdict"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/twin"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
)

// tutor has one verdict for every game.
type tutor struct{ verdict.Praise }

func (t *tutor) Verdict(_ context.Context, _ *play.Game, use func(*verdict.Verdict)) {
	use(&verdict.Verdict{Praise: &t.Praise})
}

func (*tutor) Chances(context.Context, *play.Game, func([]twin.Chance)) {}

func TestALearnedHabitIsCelebratedOnceAndMereProgressIsNot(t *testing.T) {
	stage := uitest.NewStage(t)
	stage.Kit.Animator.Enabled = true
	coach := &tutor{verdict.Praise{
		Habit:  habit.Merge,
		Before: twin.Tally{Kept: 40, Asked: 100},
		Now:    twin.Tally{Kept: 90, Asked: 100},
	}}
	common := screens.Common{Kit: stage.Kit, Tasks: stage.Tasks, Navigator: stage}
	s := New(Needs{Common: common, Tutor: coach}, game2048.Descriptor)
	for _, visit := range []struct {
		isLearned bool
		heard     []sound.Cue
	}{{false, nil}, {true, []sound.Cue{{Effect: sound.Win}}}, {true, nil}} {
		coach.IsLearned = visit.isLearned
		heard := stage.CuesOf(func() {
			s.Open(playtest.Dealt(t, 4, 1), nil)
			stage.FinishJobs()
		})
		assert.Equal(t, visit.heard, heard)
		assert.Equal(t, visit.heard != nil, stage.Kit.Confetti().IsFlying())
		assert.Equal(t, visit.isLearned, stage.Says("Learned: Line up your merges"))
		stage.Settle()
		stage.AssertFits()
	}
}
