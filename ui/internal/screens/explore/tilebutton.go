package explore

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
)

// largestOffered is 131072, the most that 4×4 can hold. Doubling goes on from there.
const largestOffered grid.Piece = 17

// tileButton is a tile, or an empty cell, to put on the board.
type tileButton struct {
	kit.Pressable
	style board.Style
	piece grid.Piece
}

func newTileButton(k *kit.Kit, style board.Style, piece grid.Piece, onPress func()) *tileButton {
	b := &tileButton{style: style, piece: piece}
	alone := grid.Board{Rows: 1, Cols: 1}
	alone.Set(grid.Cell{}, piece)
	b.Init(k, b, func() string { return style.Describe(&alone, grid.Cell{}) }, onPress)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *tileButton) CreateRenderer() fyne.WidgetRenderer {
	well, cross, sprite := &canvas.Rectangle{}, kit.NewGlyph(), b.style.NewSprite()
	r := &kit.Renderer{Widget: b}
	r.Draw = func(size fyne.Size) {
		look, side := b.Kit.Look(), min(size.Width, size.Height)
		centre := fyne.NewPos(size.Width/2, size.Height/2)
		if b.piece != grid.Empty {
			sprite.Draw(b.piece, centre, side, 1, look)
			r.Parts = sprite.Objects()
			return
		}
		corner := centre.SubtractXY(side/2, side/2)
		fill := b.Shade(look.Card, look.Text)
		kit.PutRounded(well, fill, side*board.CornerShare, corner, fyne.NewSquareSize(side))
		cross.Show(kit.IconDelete, look.Text, centre, side/2)
		r.Parts = []fyne.CanvasObject{well, cross.Object}
	}
	return r
}
