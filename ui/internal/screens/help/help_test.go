package help

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/games"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/uitest"
)

func gameNamed(name string) *games.Descriptor {
	return &games.Descriptor{Name: name, Help: func(k *kit.Kit) []fyne.CanvasObject {
		return []fyne.CanvasObject{k.NewParagraph(kit.Fixed("How to play "+name), kit.Body)}
	}}
}

func TestTheRulesOfTheGameInPlayComeFirst(t *testing.T) {
	stage := uitest.NewStage(t)
	all := games.List{gameNamed("A"), gameNamed("B"), gameNamed("C")}
	New(Needs{Kit: stage.Kit, Navigator: stage, Games: all}).Open(1)
	want := []string{"B", "How to play B", "C", "How to play C", "A", "How to play A"}
	assert.Equal(t, want, stage.Said()[2:8], "after the title and the close button")
	stage.Send(input.Confirm)
	assert.Nil(t, stage.Top)
}
