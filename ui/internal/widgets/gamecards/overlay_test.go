package gamecards

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

// overlaid is a screen with nothing but an overlay, as large as the board in a window of 320×480.
type overlaid struct {
	screens.Passive
	*Overlay
}

func (overlaid) Handle(input.Command) bool { return false }

func openOverlay(t *testing.T) (*uitest.Stage, *Overlay, Message) {
	stage := uitest.NewStage(t)
	overlay := NewOverlay(stage.Kit)
	stage.Open(overlaid{Overlay: overlay})
	stage.Resize(fyne.NewSquareSize(256))
	overlay.View().Resize(fyne.NewSquareSize(256))
	return stage, overlay, Message{
		Title:     kit.Fixed("Level cleared!"),
		Detail:    kit.Fixed("You made 12,345 points, and have played 6 days in a row."),
		Primary:   Choice{Label: kit.Fixed("New game"), Do: func() {}},
		Secondary: Choice{Label: kit.Fixed("Ask the coach"), Do: func() {}},
	}
}

func TestAThirdButtonFitsASmallBoardAndIsPressedOnlyWhileItIsOffered(t *testing.T) {
	stage, overlay, message := openOverlay(t)
	overlay.Open(message, 0)
	assert.False(t, overlay.PressExtra())

	presses := 0
	message.Extra = Choice{Label: kit.Fixed("Copy result"), Do: func() { presses++ }}
	for _, message.Stars = range []int{0, 3} {
		overlay.Open(message, 0)
		assert.True(t, stage.Root().Holds(stage.Find(&overlay.face)))
		assert.NotContains(t, strings.Join(stage.DrawnTexts(), ""), "…")
		stage.AssertFits()
		stage.Tap("Copy result")
	}
	assert.True(t, overlay.PressExtra())
	overlay.Dismiss()
	assert.False(t, overlay.PressExtra())
	assert.Equal(t, 3, presses)
}

func TestOnlyGoodNewsHasABandWithSparkles(t *testing.T) {
	_, overlay, plain := openOverlay(t)
	good, starred := plain, plain
	good.IsGood, starred.Stars = true, 1
	var hasBand []bool
	for _, message := range []Message{plain, good, plain, starred} {
		overlay.Open(message, 0)
		hasBand = append(hasBand, overlay.band.view.Visible())
	}
	assert.Equal(t, []bool{false, true, false, true}, hasBand)
}
