package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/grid"
	"tilewise/ui/internal/candies"
	"tilewise/ui/internal/kit"
)

// legend explains a piece beside its picture.
type legend struct {
	widget.BaseWidget
	kit   *kit.Kit
	piece grid.Piece
	floor grid.Floor
	text  *kit.Paragraph
}

func newLegend(k *kit.Kit, piece grid.Piece, floor grid.Floor, message string) *legend {
	l := &legend{kit: k, piece: piece, floor: floor, text: k.NewParagraph(k.Words.Label(message), kit.Body)}
	l.ExtendBaseWidget(l)
	return l
}

func (l *legend) CreateRenderer() fyne.WidgetRenderer {
	cell, sprite := &canvas.Rectangle{}, candies.NewSprite()
	var height float32
	return &kit.Renderer{
		Widget: l, Parts: append([]fyne.CanvasObject{cell, l.text}, sprite.Objects()...),
		Min: func() fyne.Size { return fyne.NewSize(kit.Target, height) },
		Draw: func(size fyne.Size) {
			side := kit.Target * l.kit.Zoom()
			left := side * 1.3
			textHeight := l.text.HeightAt(size.Width - left)
			height = max(side, textHeight)
			cell.FillColor, cell.CornerRadius = l.kit.Look().Floor(l.floor), side*0.22
			kit.Put(cell, 0, (height-side)/2, side, side)
			sprite.Draw(l.piece, fyne.NewPos(side/2, height/2), side*0.86, 1, l.kit.Look())
			kit.Put(l.text, left, (height-textHeight)/2, size.Width-left, textHeight)
		},
	}
}
