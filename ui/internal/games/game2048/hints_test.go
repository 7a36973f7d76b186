package game2048

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

const sidewaysOnly = "1024,512,256,128/8,16,32,64/4,8,4,8/2,2,8,16"

func TestAHintShowsTheBestMoveAndThenAllFour(t *testing.T) {
	a := start(t, "", playtest.Typed(t, sidewaysOnly))
	a.Tap("Hint")
	a.AwaitText(": Best")
	assert.Equal(t, 1, strings.Count(strings.Join(a.Said(), "\n"), ": "))
	a.Tap("Compare")
	assert.True(t, a.Says("Left: ") && a.Says("Right: ") && !a.Says("Up: "), a.Said())
	a.Keys(fyne.KeyLeft)
	assert.False(t, a.Says(": Best"))
	assert.Equal(t, 1, a.SavedRecord().Hints)
}

func TestAHintInAnEndgameCountsOnceAndEndsOnTheExactAdvice(t *testing.T) {
	const endgame = "8192,4096,2048,1024/64,128,256,512/32,16,8,2/4,8,2,0"
	game := playtest.Typed(t, endgame)
	a := start(t, "", game)
	a.Tap("Hint")
	a.AwaitText(": Best")
	a.Tap("Compare")
	a.FinishJobs()
	exact := review.NewJudge(twenty48.StandardFourChance).Weigh(game.State().Board())
	badges := uitest.First[*advice.Badges](a.View)
	assert.Equal(t, exact, *badges.Choices())
	assert.True(t, a.Says("Chance of 16384") && a.Says("at least "), a.Said())
	assert.True(t, badges.Compares())
	a.Keys(fyne.KeyRight)
	assert.Equal(t, 1, a.SavedRecord().Hints)
}

func TestAHintIsNeverAMoveThatTheCoachCallsAMistake(t *testing.T) {
	// The solver's Left keeps the better formation, and a person would seldom live to use it.
	game := playtest.Typed(t, "2048,1024,512,64/32,64,256,128/2,32,4,2/0,2,2,0")
	chances := review.NewJudge(twenty48.StandardFourChance).Weigh(game.State().Board())
	solvers := solver.New(solver.Deep).Choose(game.State().Board()).Best
	require.GreaterOrEqual(t, chances.GradeOf(solvers), review.Mistake)
	a := start(t, "", game)
	a.Tap("Hint")
	a.FinishJobs()
	assert.Equal(t, chances.Best, uitest.First[*advice.Badges](a.View).Choices().Best)
}

func TestAMoveCancelsAHintThatIsOnItsWay(t *testing.T) {
	a := start(t, "", playtest.Typed(t, sidewaysOnly))
	a.Keys(fyne.KeyT, fyne.KeyLeft)
	a.FinishJobs()
	assert.False(t, a.Says(": Best"))
	assert.Zero(t, a.SavedRecord().Hints)
}

func TestAHintOutlastsAStrayTapAndATapOnItsArrowPlaysIt(t *testing.T) {
	a := start(t, "board: {size: 5}", playtest.Dealt(t, 5, 1))
	a.Tap("Hint")
	assert.True(t, a.Control("Hint").CanvasObject.(*kit.Button).Lit)
	a.TapAt(fyne.Position{})
	a.AwaitText(": Best")
	badges := uitest.First[*advice.Badges](a.View)
	best := badges.Choices().Best
	a.TapAt(a.Find(badges).Children()[0].Centre())
	assert.Equal(t, grid.Moves{{Dir: best}}, a.Library.InPlay().Record().Moves)
}

func TestASecondPressComparesEvenBeforeTheHintHasCome(t *testing.T) {
	a := start(t, "", playtest.Typed(t, sidewaysOnly))
	a.Keys(fyne.KeyT, fyne.KeyT)
	a.FinishJobs()
	assert.True(t, a.Says("Left: ") && a.Says("Right: "))
}

func TestAHintSaysWhatIsWrongWithAnotherMove(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32"))
	a.Keys(fyne.KeyT)
	a.FinishJobs()
	assert.True(t, a.Says("Try Right. Up lets the 512 out of its corner."), a.Said())
}

func TestAHintIsNamedInEveryWindow(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32"))
	a.Keys(fyne.KeyT)
	a.FinishJobs()
	for height := float32(320); height < 520; height += 10 {
		a.Resize(fyne.NewSize(800, height))
		assert.Contains(t, strings.Join(a.DrawnTexts(), " "), "Try Right", height)
	}
}

func TestOnFiveByFiveAHintsBadgesLieBetweenTheTiles(t *testing.T) {
	a := start(t, "board: {size: 5}", playtest.Typed(t, "0,0,2,0,0/0,0,0,0,0/4,0,0,0,8/0,0,0,0,0/0,0,16,0,0"))
	badges := uitest.First[*advice.Badges](a.View)
	allLegal := [4]bool{true, true, true, true}
	badges.Compare(&review.Choices{
		Goal: review.Goal{Moves: 500}, Legal: allLegal, Chances: [4]float32{90, 83, 83, 83},
	})
	assert.True(t, a.Says("Up: Best · 90%, Down: Inaccuracy · 83%"))
	for _, size := range uitest.WindowSizes {
		a.Resize(size)
		for _, number := range a.Find(a.Game().Board).Texts() {
			for _, part := range a.Find(badges).Tree()[1:] {
				assert.False(t, part.Covers(number.Centre()), size)
			}
		}
	}
}
