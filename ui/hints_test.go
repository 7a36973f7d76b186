package ui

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
	"tilewise/ui/internal/screens/explore"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

const sidewaysOnly = "1024,512,256,128/8,16,32,64/4,8,4,8/2,2,8,16"

func TestAHintShowsTheBestMoveAndThenAllFour(t *testing.T) {
	a := start(t, "", playtest.Typed(t, sidewaysOnly))
	a.tap("Hint")
	a.awaitText(": Best")
	assert.Equal(t, 1, strings.Count(strings.Join(a.Said(), "\n"), ": "))
	a.tap("Compare")
	assert.True(t, a.Says("Left: ") && a.Says("Right: ") && !a.Says("Up: "), a.Said())
	a.key(fyne.KeyLeft)
	assert.False(t, a.Says(": Best"))
	assert.Equal(t, 1, a.savedRecord().Hints)
}

func TestAHintInAnEndgameCountsOnceAndEndsOnTheExactAdvice(t *testing.T) {
	const endgame = "8192,4096,2048,1024/64,128,256,512/32,16,8,2/4,8,2,0"
	game := playtest.Typed(t, endgame)
	a := start(t, "", game)
	a.tap("Hint")
	a.awaitText(": Best")
	a.tap("Compare")
	a.finishJobs()
	exact := review.NewJudge(twenty48.StandardFourChance).Weigh(game.State().Board())
	badges := uitest.First[*advice.Badges](a.View)
	assert.Equal(t, exact, *badges.Choices())
	assert.True(t, a.Says("Chance of 16384") && a.Says("at least "), a.Said())
	assert.True(t, badges.Compares())
	a.key(fyne.KeyRight)
	assert.Equal(t, 1, a.savedRecord().Hints)
}

func TestAHintIsNeverAMoveThatTheCoachCallsAMistake(t *testing.T) {
	// The solver's Left keeps the better formation, and a person would seldom live to use it.
	game := playtest.Typed(t, "512,256,128,64/256,128,64,32/64,32,8,128/32,32,16,8")
	chances := review.NewJudge(twenty48.StandardFourChance).Weigh(game.State().Board())
	solvers := solver.New(solver.Deep).Choose(game.State().Board()).Best
	require.GreaterOrEqual(t, chances.GradeOf(solvers), review.Mistake)
	a := start(t, "", game)
	a.tap("Hint")
	a.finishJobs()
	assert.Equal(t, chances.Best, uitest.First[*advice.Badges](a.View).Choices().Best)
}

func TestHintAndExploreAdviseAlike(t *testing.T) {
	for board, want := range map[string]grid.Direction{
		"0,0,0,0/0,0,0,2/0,2,64,128/4,16,1024,1024":     grid.Right,
		"1024,32,8,8/256,64,32,2/512,128,8,4/64,16,4,2": grid.Right,
	} {
		a := start(t, "", playtest.Typed(t, board))
		a.tap("Hint")
		a.finishJobs()
		hinted := *uitest.First[*advice.Badges](a.View).Choices()
		assert.Equal(t, want, hinted.Best, board)
		a.key(fyne.KeyE)
		a.finishJobs()
		assert.Equal(t, hinted, *uitest.First[*advice.Badges](a.View).Choices(), board)
	}
}

func TestAMoveCancelsAHintThatIsOnItsWay(t *testing.T) {
	a := start(t, "", playtest.Typed(t, sidewaysOnly))
	a.key(fyne.KeyT, fyne.KeyLeft)
	a.finishJobs()
	assert.False(t, a.Says(": Best"))
	assert.Zero(t, a.savedRecord().Hints)
}

func TestAutoplayEarnsNoBestAndAnyKeyOrTouchTakesTheGameBack(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(fyne.KeyDown)
	for name, takeBack := range map[string]func(){
		"an arrow": func() { a.key(fyne.KeyLeft) },
		"a letter": func() { a.key(fyne.KeyX) },
		"a tap":    func() { a.tapAt(fyne.Position{}) },
		"Stop":     func() { a.tap("Stop") },
		"a sheet":  func() { a.tap("Menu"); a.tap("Close") },
	} {
		from := a.moves()
		a.tap("Auto")
		a.key(fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
		require.Contains(t, a.Said(), "Max, chosen")
		assertFits(t, a)
		a.playUntil("some moves", func() bool { return a.moves() > from+20 })
		stopped := a.moves()
		takeBack()
		a.finishJobs()
		assert.Equal(t, stopped, a.moves(), name)
		assert.Contains(t, a.Said(), "Auto", name)
	}
	played := a.moves()
	a.key(arrows...)
	assert.Contains(t, a.Said(), "BEST 4")
	assert.Equal(t, played-1, a.savedRecord().SolverMoves)
}

func TestAHintOutlastsAStrayTapAndATapOnItsArrowPlaysIt(t *testing.T) {
	a := start(t, "board: {size: 5}", playtest.Dealt(t, 5, 1))
	a.tap("Hint")
	assert.True(t, a.Control("Hint").CanvasObject.(*kit.Button).Lit)
	a.tapAt(fyne.Position{})
	a.awaitText(": Best")
	badges := uitest.First[*advice.Badges](a.View)
	best := badges.Choices().Best
	a.tapAt(a.Find(badges).Children()[0].Centre())
	assert.Equal(t, grid.Moves{{Dir: best}}, a.library.InPlay().Record().Moves)
}

func TestAMoveThatTheSolverIsThinkingOfIsDroppedWhenItIsStopped(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(fyne.KeyP, fyne.KeyX)
	a.finishJobs()
	assert.Zero(t, a.moves())
}

func TestASecondPressComparesEvenBeforeTheHintHasCome(t *testing.T) {
	a := start(t, "", playtest.Typed(t, sidewaysOnly))
	a.key(fyne.KeyT, fyne.KeyT)
	a.finishJobs()
	assert.True(t, a.Says("Left: ") && a.Says("Right: "))
}

func TestExplorePlaysTheBestMoveAtEachPressHoweverSoon(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(fyne.KeyE)
	explorer := a.window.Top().(*explore.Screen)
	for range 3 {
		before := explorer.Position()
		a.key(fyne.KeyT)
		assert.NotEqual(t, before, explorer.Position())
	}
	a.pasteText("nonsense")
	require.True(t, a.showsNotice())
	a.key(fyne.KeyEscape)
	assert.False(t, a.showsNotice(), "its refusal goes with it")
}
