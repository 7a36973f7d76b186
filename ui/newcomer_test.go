package ui

import (
	"slices"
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

func TestARoundButtonIsNamedUnderTheMouseUntilItsScreenGoes(t *testing.T) {
	a := start(t, "", nil)
	a.Control("Menu").CanvasObject.(*kit.Button).MouseIn(&desktop.MouseEvent{})
	assert.Equal(t, "Menu", a.Find(a.kit.Tooltip().View()).Texts()[0].Text())
	a.Tap("Menu")
	assert.False(t, a.kit.Tooltip().View().Visible())
}

func TestAKeyPutsAButtonsNameAway(t *testing.T) {
	a := start(t, "", nil)
	a.Control("Menu").CanvasObject.(*kit.Button).MouseIn(&desktop.MouseEvent{})
	a.Keys(fyne.KeyLeft)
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
	a.Press(input.Copy)
	texts := a.Root().Texts()
	toast := texts[slices.IndexFunc(texts, func(p uitest.Placed) bool { return p.Text() == "Copied the board" })]
	assert.Greater(t, toast.At.Y, a.Control("Dismiss").End().Y)
}

func TestSharingFollowsTheGameInPlay(t *testing.T) {
	a := start(t, "", nil)
	a.choose("Share or open a game")
	a.Press(input.Settings)
	a.Tap("5×5")
	a.FinishJobs()
	a.Press(input.Back)
	assert.True(t, a.Says(exchange.Code(a.library.InPlay().Record().Setup)), a.Said())
	assert.Equal(t, 5, a.Latest().Rules.Size)
}
