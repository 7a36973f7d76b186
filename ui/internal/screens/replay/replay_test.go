package replay

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/charts"
)

// library notes the accuracies that it is given.
type library struct {
	Library
	accuracies []float64
}

func (l *library) KeepReview(_ *play.Game, accuracy float64, _ *puzzle.Findings) {
	l.accuracies = append(l.accuracies, accuracy)
}

func (*library) Rival(context.Context, *play.Game, func(*play.Game)) {}

// lostGame circles the arrows until the game is over.
func lostGame(tb testing.TB) *play.Game { return circle(playtest.Dealt(tb, 4, 1)) }

func circle(game *play.Game) *play.Game {
	for !game.State().Over() {
		for _, dir := range []grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left} {
			_, _ = game.Play(grid.Move{Dir: dir})
		}
	}
	return game
}

// noTwin leaves a review as the judge has it.
type noTwin struct{}

func (noTwin) ForItsPlayer(_ context.Context, _ *play.Game, report *review.Report) (*review.Report, error) {
	return report, nil
}

// open returns the screen with its review under way.
func open(tb testing.TB, game *play.Game) (*uitest.Stage, *Screen, *library) {
	stage, saved := uitest.NewStage(tb), &library{}
	s := New(Needs{
		Common: screens.Common{
			Kit: stage.Kit, Tasks: stage.Tasks, Navigator: stage, Notices: stage, Settings: stage,
		},
		Library: saved,
		Tutor:   noTwin{},
	}, game2048.Descriptor)
	s.Open(game)
	stage.Await("the screen", func() bool { return stage.Top != nil })
	return stage, s, saved
}

func reviewed(tb testing.TB) (*uitest.Stage, *Screen) {
	stage, s, _ := open(tb, lostGame(tb))
	stage.FinishJobs()
	return stage, s
}

func TestACancelledReviewShowsNothing(t *testing.T) {
	stage, _, saved := open(t, lostGame(t))
	stage.Tasks.Wait() // The worst moment: the worker is done, and its report is on its way.
	require.Contains(t, stage.Said(), "Reviewing 0%")
	stage.Tap("Cancel")
	stage.FinishJobs()
	assert.Subset(t, stage.Said(), []string{"Replay", "Review"})
	assert.Empty(t, saved.accuracies)
}

func TestOpeningAGameReviewsItAndGoesToTheTurningPoint(t *testing.T) {
	stage, s, saved := open(t, lostGame(t))
	stage.FinishJobs()
	turn, turned := s.grader.report.TurningPoint()
	require.True(t, turned)
	assert.Equal(t, turn.Move, s.playback.at)
	assert.True(t, stage.Says("· Turning point") && stage.Says("· played"), stage.Said())
	assert.Equal(t, []float64{s.grader.report.Accuracy}, slices.Compact(saved.accuracies))
}

func TestAReviewIsShownBeforeItsPuzzlesArePlayedOut(t *testing.T) {
	stage, s, _ := open(t, lostGame(t))
	stage.Await("the report", func() bool { return s.grader.report != nil })
	assert.True(t, stage.Says("· Turning point") && stage.Says("Looking for puzzles"), stage.Said())
	assert.Empty(t, s.grader.puzzles)
	stage.FinishJobs()
	assert.True(t, stage.Says("Practise it") && s.grader.learned.AreConfirmed, stage.Said())
}

func TestAReviewLeavesAPlayerWhoHasBegunToLookAround(t *testing.T) {
	stage, s, _ := open(t, lostGame(t))
	stage.Press(input.Home)
	stage.FinishJobs()
	assert.Zero(t, s.playback.at)
	stage.Press(input.End)
	assert.Equal(t, s.playback.length(), s.playback.at)
}

func TestEachKeyMomentLeadsToItsMove(t *testing.T) {
	stage, s := reviewed(t)
	require.NotEmpty(t, s.grader.report.Moments)
	stage.Tap("Key moments and faults")
	for _, moment := range s.grader.report.Moments {
		stage.Tap(fmt.Sprint("Move ", moment.Move+1))
		assert.Equal(t, moment.Move, s.playback.at)
	}
}

func TestTheChartGivesItsFigureUnderThePointerAndFallsToNothing(t *testing.T) {
	stage, s := reviewed(t)
	at := s.playback.at
	s.chart.MouseMoved(&desktop.MouseEvent{})
	assert.True(t, stage.Says("A good player's chance of 2048, Move 1 · "), stage.Said())
	s.chart.MouseMoved(
		&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(s.chart.Size().Width, 0)}},
	)
	assert.True(t, stage.Says(fmt.Sprintf("Move %d · 0%%", s.playback.length())), stage.Said())
	assert.Equal(t, at, s.playback.at, "the pointer alone moves nothing")
	points := s.chancePlot().Stretches[0].Points
	assert.Equal(t, charts.Point{Along: 1}, points[len(points)-1])
}

func TestTheChartHasAStretchForEachGoal(t *testing.T) {
	game := playtest.Typed(t, "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
	_, err := game.Play(grid.Move{Dir: grid.Left})
	require.NoError(t, err)
	stage, s, _ := open(t, game)
	stage.FinishJobs()
	lines := s.chancePlot().Stretches
	require.Len(t, lines, 2)
	assert.Equal(t, []string{"2048", "4096"}, []string{lines[0].Name, lines[1].Name})
	assert.Equal(t, charts.Point{Along: 1, Height: 1}, lines[0].Points[len(lines[0].Points)-1])
	assert.True(t, stage.Says("There has been no mistake so far."))
}

func TestAScreenThatIsUsedAgainKeepsNothingOfTheGameBefore(t *testing.T) {
	fresh, _ := reviewed(t)
	want := fresh.Said()
	for name, leaveIn := range map[string]func(*uitest.Stage){
		"a review":   func(stage *uitest.Stage) { stage.Tasks.Wait() },
		"a question": func(stage *uitest.Stage) { stage.Press(input.Delete) },
		"play":       func(stage *uitest.Stage) { stage.Tap("Play") },
	} {
		stage, s, _ := open(t, lostGame(t))
		leaveIn(stage)
		stage.Back()
		s.Open(lostGame(t))
		stage.FinishJobs()
		assert.Equal(t, want, stage.Said(), name)
	}
}

func TestAReviewLeadsToItsPuzzlesAndToTheLessonForAFault(t *testing.T) {
	// With large tiles at stake, circling is soon faulted.
	stage, s, _ := open(t, circle(playtest.Typed(t, "512,256,128,0/0,0,0,0/0,0,0,0/0,0,0,0")))
	var (
		set    puzzle.Set
		taught *lesson.Lesson
	)
	s.needs.Practise = func(given puzzle.Set) { set = given }
	s.needs.Lesson = func(given *lesson.Lesson, _ *puzzle.Home) { taught = given }
	stage.FinishJobs()
	stage.Press(input.Hint)
	require.NotEmpty(t, set.Puzzles)
	assert.True(t, set.IsOwn)

	remedy := lesson.For(s.verdict().Why.Reason)
	stage.Tap("Lesson: " + stage.Kit.Words.Text(remedy.Title))
	assert.Same(t, remedy, taught)
	stage.Press(input.Home)
	assert.False(t, stage.Says("Lesson: "))
}

func TestInATallWindowTheKeyMomentsStayWhereTheyAre(t *testing.T) {
	stage, s := reviewed(t)
	s.View().Resize(fyne.NewSize(1400, 900))
	row := fmt.Sprint("Move ", s.grader.report.Moments[0].Move+1)
	first := stage.Control(row).At
	stage.Press(input.Home)
	assert.True(t, stage.Says("The game began to go "))
	assert.Equal(t, first, stage.Control(row).At)
}

func TestATapBesideADotGoesToItsMove(t *testing.T) {
	stage, s := reviewed(t)
	turn := s.playback.at
	stage.Press(input.Home)
	s.chart.Tapped(&fyne.PointEvent{Position: fyne.NewPos(s.chart.Size().Width-18, 0)})
	assert.Equal(t, turn, s.playback.at)
}

func TestTheMoveThatLostAGameCanBePractisedEvenIfItWasOneOfTwo(t *testing.T) {
	stage, s := reviewed(t)
	require.Len(t, slices.Collect(s.verdict().Directions), 2)
	assert.True(t, stage.Says("Practise it"), stage.Said())
}
