package help

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

func gameNamed(name string) *games.Descriptor {
	return &games.Descriptor{Name: name, Help: func(k *kit.Kit) []fyne.CanvasObject {
		return []fyne.CanvasObject{k.NewParagraph(kit.Fixed("How to play "+name), kit.Body)}
	}}
}

func TestTheRulesOfTheGameInPlayComeFirstAndTheRestAreATabAway(t *testing.T) {
	stage := uitest.NewStage(t)
	all := games.List{gameNamed("A"), gameNamed("B"), gameNamed("C")}
	New(Needs{
		Common: screens.Common{Kit: stage.Kit, Navigator: stage},
		Games:  all,
	}).Open(1)
	assert.True(t, stage.Says("How to play B") && !stage.Says("How to play C"), stage.Said())
	stage.Press(input.Next)
	assert.True(t, stage.Says("How to play C") && !stage.Says("How to play B"), stage.Said())
	stage.Tap("Keys")
	assert.True(t, stage.Says("Undo: Ctrl+Z"), stage.Said())
	stage.Press(input.Confirm)
	assert.Nil(t, stage.Top)
}
