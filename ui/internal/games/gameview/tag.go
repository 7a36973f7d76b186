package gameview

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// The measures of a tag on a board up to usualBoard wide. They grow with a larger one.
const usualBoard, tagHeight, tagText, tagPad = 400, 18, 12, 10

// tag is a few words on the top edge of a board. It has that place in every window, whatever the panel shows.
type tag struct {
	kit.Widget
	text func() string
	// said is the text as of the last update.
	said string
}

func newTag(k *kit.Kit, text func() string) *tag {
	t := &tag{text: text}
	t.Init(k, t, text)
	t.Hide()
	return t
}

// update hides a tag that has nothing to say.
func (t *tag) update() {
	if text := t.text(); text != t.said {
		t.said = text
		kit.SetVisible(t, text != "")
		t.Refresh()
	}
}

// over returns a view that has the tag on a board, which is a part of the view under it.
func (t *tag) over(under *fyne.Container, board fyne.CanvasObject) *fyne.Container {
	return kit.NewGroup(func(size fyne.Size) {
		under.Resize(size)
		at, side := board.Position(), board.Size().Width
		height := kit.Whole(tagHeight * max(1, side/usualBoard))
		kit.Put(t, at.X, max(0, at.Y-kit.Whole(height/2)), side, height)
	}, under, t)
}

// CreateRenderer implements fyne.Widget.
func (t *tag) CreateRenderer() fyne.WidgetRenderer {
	face, words := art.NewPlate(), kit.NewBold()
	parts := []fyne.CanvasObject{face.Object, words}
	return &kit.Renderer{Widget: t, Parts: parts, Draw: func(size fyne.Size) {
		look, unit := t.Kit.Look(), size.Height/tagHeight
		words.Text, words.Color = t.text(), look.Background
		pad, middle := tagPad*unit, fyne.NewPos(size.Width/2, size.Height/2)
		kit.Fit(words, tagText*unit, middle, fyne.TextAlignCenter, size.Width-2*pad)
		width := kit.Whole(words.Size().Width + 2*pad)
		at := fyne.NewPos(kit.Whole((size.Width-width)/2), 0)
		face.PutPill(look.Text, at, fyne.NewSize(width, size.Height))
	}}
}
