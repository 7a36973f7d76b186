package replay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/game2048"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/uitest"
)

// library notes the accuracies that it is given.
type library struct {
	Library
	accuracies []float64
}

func (l *library) KeepAccuracy(_ *play.Game, accuracy float64) {
	l.accuracies = append(l.accuracies, accuracy)
}

// lostGame circles the arrows until the game is over.
func lostGame(tb testing.TB) *play.Game {
	game := playtest.Dealt(tb, 4, 1)
	for !game.State().Over() {
		for _, dir := range []grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left} {
			_, _ = game.Play(grid.Move{Dir: dir})
		}
	}
	return game
}

func open(tb testing.TB) (*uitest.Stage, *Screen, *library) {
	stage, saved := uitest.NewStage(tb), &library{}
	s := New(Needs{
		Kit:       stage.Kit,
		Tasks:     stage.Tasks,
		Navigator: stage,
		Notices:   stage,
		Settings:  stage,
		Library:   saved,
	}, game2048.Descriptor)
	s.Open(lostGame(tb))
	stage.Rest()
	return stage, s, saved
}

func TestACancelledReviewShowsNothing(t *testing.T) {
	stage, _, saved := open(t)
	stage.Tap("Review")
	stage.Tasks.Wait() // The worst moment: the worker is done, and its report is on its way.
	require.Contains(t, stage.Said(), "Reviewing 0%")
	stage.Tap("Cancel")
	stage.Rest()
	assert.Subset(t, stage.Said(), []string{"Replay", "Review"})
	assert.Empty(t, saved.accuracies)
}

func TestAScreenThatIsUsedAgainKeepsNothingOfTheGameBefore(t *testing.T) {
	for name, leaveIn := range map[string]func(*uitest.Stage){
		"a review":   func(stage *uitest.Stage) { stage.Tasks.Wait() },
		"a practice": func(stage *uitest.Stage) { stage.Rest(); stage.Tap("Practise") },
		"a question": func(stage *uitest.Stage) { stage.Send(input.Delete) },
		"play":       func(stage *uitest.Stage) { stage.Tap("Play") },
	} {
		stage, s, _ := open(t)
		fresh := stage.Said()
		stage.Tap("Review")
		leaveIn(stage)
		stage.Back()
		s.Open(lostGame(t))
		stage.Rest()
		assert.Equal(t, fresh, stage.Said(), name)
	}
}

func TestPracticeHidesTheAnswerAndAcceptsAGoodOne(t *testing.T) {
	stage, s, _ := open(t)
	stage.Tap("Review")
	stage.Rest()
	stage.Tap("Practise")
	stage.Send(input.Back)
	assert.True(t, stage.Says("Accuracy "))

	stage.Tap("Practise")
	require.Contains(t, stage.Said(), "Find a better move")
	stage.Move(s.verdict().Played)
	assert.False(t, stage.Says(": Best") || stage.Says("Well found!"))
	stage.Move(s.verdict().Best)
	assert.True(t, stage.Says(": Best") && stage.Says("Well found!"))
	stage.Tap("Next position")
	stage.Tap("Show the answer")
	assert.True(t, stage.Says("Practice 2 of") && stage.Says(" is best."))
	stage.Tap("Next mistake")
	assert.True(t, stage.Says("Practice 2 of"), "the replay's buttons wait")
	for !s.practice.isLast() {
		stage.Tap("Next position")
		stage.Move(s.verdict().Best)
	}
	stage.Tap("Finish")
	assert.True(t, stage.Says("Accuracy "))
	require.Len(t, stage.Told, 1)
	assert.Contains(t, stage.Told[0], "You found 8 of 10 at the first try")
}
