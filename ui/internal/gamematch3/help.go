package gamematch3

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/gamematch3/candies"
	"tilewise/ui/internal/kit"
)

const (
	bareFloor grid.Floor = iota
	thinJelly
	thickJelly
)

func help(k *kit.Kit) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		k.NewParagraph(k.Words.Label("help.match3_rules"), kit.Body),
		newLegend(k, match3.Piece(match3.Green, match3.RowStripe), bareFloor, "help.stripe"),
		newLegend(k, match3.Piece(match3.Blue, match3.Bomb), bareFloor, "help.bomb"),
		newLegend(k, match3.Piece(match3.NoColour, match3.Rainbow), bareFloor, "help.rainbow"),
		k.NewParagraph(k.Words.Label("help.match3_specials"), kit.Body),
		newLegend(k, match3.Piece(match3.Yellow, match3.Plain), thinJelly, "help.jelly"),
		newLegend(k, match3.Piece(match3.NoColour, match3.Blocker), bareFloor, "help.stone"),
	}
}

// newLegend explains a piece beside its picture.
func newLegend(k *kit.Kit, piece grid.Piece, floor grid.Floor, message string) fyne.CanvasObject {
	// Shares of the cell's side.
	const radius, candySide, textLeft = 0.22, 0.86, 1.3
	cell, candy := &canvas.Rectangle{}, candies.NewSprite()
	text := k.NewParagraph(k.Words.Label(message), kit.Body)
	var height float32
	layout := &kit.Layout{Min: func() fyne.Size { return fyne.NewSize(kit.Target, height) }}
	layout.Draw = func(size fyne.Size) {
		side := kit.Target * k.Zoom()
		left := side * textLeft
		textHeight := text.HeightAt(size.Width - left)
		height = max(side, textHeight)
		corner := fyne.NewPos(0, (height-side)/2)
		kit.PutRounded(cell, k.Look().Floor(floor), side*radius, corner, fyne.NewSquareSize(side))
		candy.Draw(piece, fyne.NewPos(side/2, height/2), side*candySide, 1, k.Look())
		kit.Put(text, left, (height-textHeight)/2, size.Width-left, textHeight)
	}
	return &fyne.Container{
		Layout:  layout,
		Objects: append([]fyne.CanvasObject{cell, text}, candy.Objects()...),
	}
}
