package game2048

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/uitest/gametest"
)

func TestAMoveThatTheSolverIsThinkingOfIsDroppedWhenItIsStopped(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyP, fyne.KeyX)
	a.FinishJobs()
	assert.Zero(t, a.Moves())
}

func TestAutoplayEndsWithTheLoss(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.AboutToLose))
	cues := a.CuesOf(func() {
		a.Keys(fyne.KeyP, fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
		a.PlayUntil("the end", func() bool { return a.Latest().Over })
	})
	isLoss := func(cue sound.Cue) bool { return cue.Effect == sound.Loss }
	require.NotEmpty(t, cues)
	assert.Equal(t, len(cues)-1, slices.IndexFunc(cues, isLoss))
}
