package settings

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/form"
)

func open(tb testing.TB) *uitest.Stage {
	stage := uitest.NewStage(tb)
	New(Needs{
		Common:   screens.Common{Kit: stage.Kit, Navigator: stage, Settings: stage},
		Keyboard: stage.Keyboard,
	}).Open()
	return stage
}

func TestTheSelectionGoesOnFromTheNameAfterAClickInIt(t *testing.T) {
	stage := open(t)
	name := uitest.First[*form.Field](stage.View)
	for _, leave := range []fyne.KeyName{fyne.KeyTab, fyne.KeyReturn, fyne.KeyDown} {
		stage.Canvas.Focus(name)
		stage.Key(leave)
		require.Nil(t, stage.Canvas.Focused(), leave)
		volume := stage.Now().Sound.Volume
		stage.Key(fyne.KeyRight)
		assert.Greater(t, stage.Now().Sound.Volume, volume, leave)
	}
}

func TestANameIsCutAtItsLimitAndFollowsTheFile(t *testing.T) {
	stage := open(t)
	name := uitest.First[*form.Field](stage.View)
	stage.Canvas.Focus(name)
	test.Type(name, strings.Repeat("é", config.MaxPlayerName+5))
	assert.Equal(t, strings.Repeat("é", config.MaxPlayerName), stage.Now().Player)
	stage.Key(fyne.KeyUp)
	stage.Change(config.KeyPlayer, "Zoë")
	assert.Contains(t, stage.Said(), "Your name: Zoë")
}

func TestTheNameStaysInSightWhenAPhonesKeyboardComesUp(t *testing.T) {
	stage := open(t)
	view := stage.Top.View()
	view.Resize(fyne.NewSize(360, 640))
	name := uitest.First[*form.Field](stage.View)
	stage.Canvas.Focus(name)
	const roomLeft = 280
	require.Greater(t, stage.Find(name).End().Y, float32(roomLeft))

	view.Resize(fyne.NewSize(360, roomLeft))
	assert.LessOrEqual(t, stage.Find(name).End().Y, float32(roomLeft))
	assert.Same(t, name, stage.Canvas.Focused())

	stage.Canvas.Unfocus()
	view.Resize(fyne.NewSize(360, 640))
	assert.Nil(t, stage.Canvas.Focused(), "or the keyboard would come back")
}

func TestTheScaleStepsUpFromAutoAndBack(t *testing.T) {
	stage := open(t)
	stage.Press(input.Previous)
	stage.Move(grid.Right, grid.Right, grid.Right)
	assert.Equal(t, config.Window{Scale: 1.5}, stage.Now().Window)
	stage.Move(grid.Left, grid.Left, grid.Left, grid.Left)
	assert.Equal(t, config.Window{Scale: config.AutoScale}, stage.Now().Window)
}
