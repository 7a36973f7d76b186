package game2048

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

func help(k *kit.Kit) []fyne.CanvasObject {
	const pictureHeight = 52
	return []fyne.CanvasObject{
		k.NewEvenRow(pictureHeight, newMergePicture(k)),
		k.NewParagraph(k.Words.Label("help.rules"), kit.Body),
		k.NewParagraph(k.Words.Label("help.goal"), kit.Body),
		k.NewParagraph(k.Words.Label("help.coach"), kit.Body),
	}
}

// mergePicture shows two 2s, an arrow and a 4.
type mergePicture struct {
	widget.BaseWidget
	kit *kit.Kit
}

func newMergePicture(k *kit.Kit) *mergePicture {
	p := &mergePicture{kit: k}
	p.ExtendBaseWidget(p)
	return p
}

func (p *mergePicture) CreateRenderer() fyne.WidgetRenderer {
	const two, four grid.Piece = 1, 2
	const pitch, arrowSide = 1.12, 0.6
	faces := art.NewGallery(paintFace)
	left, right, sum, arrow := newTile(faces), newTile(faces), newTile(faces), kit.NewGlyph()
	parts := append(slices.Concat(left.Objects(), right.Objects(), sum.Objects()), arrow.Object)
	return &kit.Renderer{Widget: p, Parts: parts, Draw: func(size fyne.Size) {
		look, side := p.kit.Look(), size.Height
		place := func(index float32) fyne.Position { return fyne.NewPos(side/2+index*side*pitch, side/2) }
		left.Draw(two, place(0), side, 1, look)
		right.Draw(two, place(1), side, 1, look)
		arrow.Show(kit.IconRight, look.Text, place(2), side*arrowSide)
		sum.Draw(four, place(3), side, 1, look)
	}}
}

func (*mergePicture) AccessibilityLabel() string { return "2 + 2 = 4" }

func (*mergePicture) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
