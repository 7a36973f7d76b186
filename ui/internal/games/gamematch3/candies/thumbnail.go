package candies

import (
	"image"
	"image/draw"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// Thumbnails paints small pictures of boards. It keeps the pictures of their cells for the latest look.
type Thumbnails struct {
	look  *theme.Look
	cells map[smallCell]image.Image
}

type smallCell struct {
	piece  grid.Piece
	floor  grid.Floor
	pixels int
}

// Paint returns a board on a clear square. Its candies are pale dots, so that all else stands out.
func (t *Thumbnails) Paint(b *grid.Board, look *theme.Look, pixels int) image.Image {
	if look != t.look {
		*t = Thumbnails{look, map[smallCell]image.Image{}}
	}
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	side := max(1, pixels/int(max(b.Rows, b.Cols)))
	origin := image.Pt(pixels-side*int(b.Cols), pixels-side*int(b.Rows)).Div(2)
	for cell, piece := range b.All {
		if b.Floor(cell) == grid.Hole {
			continue
		}
		small := smallCell{piece, b.Floor(cell), side}
		if t.cells[small] == nil {
			t.cells[small] = small.paint(look)
		}
		corner := origin.Add(image.Pt(int(cell.Col), int(cell.Row)).Mul(side))
		draw.Draw(picture, t.cells[small].Bounds().Add(corner), t.cells[small], image.Point{}, draw.Src)
	}
	return picture
}

func (c smallCell) paint(look *theme.Look) image.Image {
	const dotRadius, dotOnJelly, paleness = 36, 20, 0.25
	var drawing string
	radius := float64(dotRadius)
	if c.floor > 0 {
		fill := theme.Mix(look.Jelly, thickJelly(look), min(1, float64(c.floor)/2-paleness))
		drawing, radius = shrunk(0.94, art.Rounded(20, fill)), dotOnJelly
	}
	if match3.KindOf(c.piece) == match3.Plain {
		if c.piece != grid.Empty {
			fill := theme.Mix(look.Candy(match3.ColourOf(c.piece)), look.Background, paleness)
			drawing += disc(centre, centre, radius, fill)
		}
		return art.Paint(drawing, canvasSide, c.pixels)
	}
	picture := art.Paint(drawing, canvasSide, c.pixels)
	draw.Draw(picture, picture.Bounds(), Paint(c.piece, look, c.pixels), image.Point{}, draw.Over)
	return picture
}
