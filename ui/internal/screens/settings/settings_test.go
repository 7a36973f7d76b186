package settings

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/ui/internal/uitest"
)

func open(tb testing.TB) *uitest.Stage {
	stage := uitest.NewStage(tb)
	New(Needs{Kit: stage.Kit, Navigator: stage, Settings: stage, Keyboard: stage.Keyboard}).Open()
	return stage
}

func TestTheSelectionGoesOnFromTheNameAfterAClickInIt(t *testing.T) {
	stage := open(t)
	name := uitest.First[*nameField](stage.View)
	for _, leave := range []fyne.KeyName{fyne.KeyTab, fyne.KeyReturn, fyne.KeyDown} {
		stage.Canvas.Focus(name)
		stage.Key(leave)
		require.Nil(t, stage.Canvas.Focused(), leave)
		animated := stage.Now().Animation.Enabled
		stage.Key(fyne.KeyRight)
		assert.NotEqual(t, animated, stage.Now().Animation.Enabled, leave)
	}
}

func TestANameIsCutAtItsLimitAndFollowsTheFile(t *testing.T) {
	stage := open(t)
	name := uitest.First[*nameField](stage.View)
	stage.Canvas.Focus(name)
	test.Type(name, strings.Repeat("é", config.MaxPlayerName+5))
	assert.Equal(t, strings.Repeat("é", config.MaxPlayerName), stage.Now().Player)
	stage.Key(fyne.KeyUp)
	stage.Change(config.KeyPlayer, "Zoë")
	assert.Contains(t, stage.Said(), "Your name: Zoë")
}
