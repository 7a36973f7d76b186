package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/exchange"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

func TestANewcomerIsToldWhatToDoUntilTheyHaveDoneIt(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	assert.True(t, a.Says("slide all the tiles"))
	a.tapAt(a.Find(a.game().Board).Centre())
	assert.True(t, a.Says("Drag across the board"), "a click does nothing else")
	a.key(arrows...)
	assert.True(t, a.Says("before the board fills up"))
	a.resize(fyne.NewSize(360, 740))
	a.key(arrows...)
	assert.True(t, a.Says("Join two "))
	a.lose()
	a.press(input.NewGame)
	a.key(arrows...)
	assert.False(t, a.Says("Join two "))
}

func TestAutoAndNewSayWhatTheyDoToTheGame(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(arrows...)
	a.tap("New")
	assert.True(t, a.Says("Undo brings your last game back."))
	a.tap("Auto")
	assert.True(t, a.Says("will not count for your best"))
}

func TestOnlyAScoreAboveTheLastBestIsANewBest(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(arrows...)
	a.key(arrows...)
	for _, title := range []string{"New best!", "Game over"} {
		a.begin(playtest.Dealt(t, 4, 1))
		a.lose()
		a.settle()
		assert.Contains(t, a.Said(), title)
	}
}

func TestAHintSaysWhatIsWrongWithAnotherMove(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32"))
	a.key(fyne.KeyT)
	a.finishJobs()
	assert.True(t, a.Says("Try Right. Up lets the 512 out of its corner."), a.Said())
}

func TestARoundButtonIsNamedUnderTheMouseUntilItsScreenGoes(t *testing.T) {
	a := start(t, "", nil)
	a.Control("Learn").CanvasObject.(*kit.Button).MouseIn(&desktop.MouseEvent{})
	assert.Equal(t, "Learn", a.Find(a.kit.Tooltip().View()).Texts()[0].Text())
	a.tap("Learn")
	assert.False(t, a.kit.Tooltip().View().Visible())
}

func TestAKeyPutsAButtonsNameAway(t *testing.T) {
	a := start(t, "", nil)
	a.Control("Learn").CanvasObject.(*kit.Button).MouseIn(&desktop.MouseEvent{})
	a.key(fyne.KeyLeft)
	assert.False(t, a.kit.Tooltip().View().Visible())
}

func TestTheDailyGameTellsOfTheFirstTryAndOfTheGameThatItInterrupts(t *testing.T) {
	a := start(t, "", playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 5))
	a.choose("Daily game")
	assert.True(t, a.Says("Your first try counts."), a.Said())
	assert.True(t, a.Says("Your other game is in the records"), a.Said())
}

func TestAToastLeavesANoticeInView(t *testing.T) {
	a := start(t, "board: {size: 7}", nil)
	a.press(input.Copy)
	texts := a.Root().Texts()
	toast := texts[slices.IndexFunc(texts, func(p uitest.Placed) bool { return p.Text() == "Copied the board" })]
	assert.Greater(t, toast.At.Y, a.Control("Dismiss").End().Y)
}

func TestAHintIsNamedInEveryWindow(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32"))
	a.key(fyne.KeyT)
	a.finishJobs()
	for height := float32(320); height < 520; height += 10 {
		a.resize(fyne.NewSize(800, height))
		assert.Contains(t, strings.Join(a.drawnTexts(), " "), "Try Right", height)
	}
}

func TestSharingFollowsTheGameInPlay(t *testing.T) {
	a := start(t, "", nil)
	a.choose("Share or open a game")
	a.press(input.Settings)
	a.tap("5×5")
	a.finishJobs()
	a.press(input.Back)
	assert.True(t, a.Says(exchange.Code(a.library.InPlay().Record().Setup)), a.Said())
	assert.Equal(t, 5, a.latest().Rules.Size)
}

func TestATapOnALevelsGoalsSaysThemInWords(t *testing.T) {
	a := start(t, "", nil)
	a.resize(fyne.NewSize(360, 740))
	a.openLevel("2")
	for _, p := range a.Root().Spoken() {
		if p.Label() == "18 red to collect, 18 blue to collect" {
			a.tapAt(p.Centre())
		}
	}
	assert.True(t, a.Says("18 red to collect · 18 blue to collect") && len(a.timers) > 0, a.Said())
}
