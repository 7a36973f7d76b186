package board

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// CutOut is for a board that lies on a picture. Its tray then has the shape of its cells, and is chequered in a
// tint. The zero colour brings the theme's own tray back.
func (b *Board) CutOut(tint color.NRGBA) {
	if tint != b.tint {
		b.tint = tint
		b.Refresh()
	}
}

// isDark is false for a board that is not cut out.
func isDark(tint color.NRGBA) bool { return tint.A > 0 && theme.Lightness(tint) < 0.5 }

// paintCutOut goes from the rim inward.
func (t tray) paintCutOut(pixels int) *image.RGBA {
	const rimShade, chequerShade, sideInRims = 0.6, 0.08, 22
	picture := image.NewRGBA(t.bounds(pixels))
	side, gap := t.inPixels(t.side, pixels), t.inPixels(t.gap, pixels)
	against := art.Ink
	if isDark(t.tint) {
		against = art.White
	}
	t.fillShape(picture, theme.Mix(t.tint, against, rimShade), gap+max(1, side/sideInRims))
	t.fillShape(picture, t.tint, gap)
	chequer := cellPlate(theme.Mix(t.tint, against, chequerShade), side, 0)
	for cell, place := range t.places(pixels) {
		if (cell.Row+cell.Col)%2 == 1 {
			draw.Draw(picture, place, chequer, image.Point{}, draw.Over)
		}
	}
	return picture
}

// cellPlate returns the shape of a cell, grown by a reach.
func cellPlate(fill color.NRGBA, side, reach int) image.Image {
	radius := int(float32(side)*CornerShare) + reach
	return art.PaintPlate(fill, image.Pt(side+2*reach, side+2*reach), radius)
}

// fillShape fills all cells, grown by a reach, and joins neighbours so that only the outer corners are round.
func (t tray) fillShape(picture *image.RGBA, fill color.NRGBA, reach int) {
	pixels, solid := picture.Rect.Dx(), image.NewUniform(fill)
	side, pitch := t.inPixels(t.side, pixels), t.inPixels(t.side+t.gap, pixels)
	plate := cellPlate(fill, side, reach)
	hasCell := func(cell grid.Cell) bool { return t.floors.Contains(cell) && t.floors.Floor(cell) != grid.Hole }
	for cell, place := range t.places(pixels) {
		grown := place.Inset(-reach)
		draw.Draw(picture, grown, plate, image.Point{}, draw.Over)
		if hasCell(cell.Toward(grid.Right)) {
			draw.Draw(picture, grown.Add(image.Pt(pitch/2, 0)), solid, image.Point{}, draw.Src)
		}
		if hasCell(cell.Toward(grid.Down)) {
			draw.Draw(picture, grown.Add(image.Pt(0, pitch/2)), solid, image.Point{}, draw.Src)
		}
	}
}

// Solid returns the largest part of the widget that has no hole, and so hides what lies under it.
func (b *Board) Solid() (corner fyne.Position, size fyne.Size) {
	cells, g := &b.shown.After, b.measure(b.Size())
	for first := range cells.All {
		end := cells.Cols
		for last := first; last.Row < cells.Rows && end > first.Col; last.Row++ {
			for last.Col = first.Col; last.Col < end && cells.Floor(last) != grid.Hole; {
				last.Col++
			}
			end = last.Col
			middle, span := g.span(first, last.Toward(grid.Left))
			if end > first.Col && span.Width*span.Height > size.Width*size.Height {
				corner, size = middle.SubtractXY(span.Width/2, span.Height/2), span
			}
		}
	}
	return corner, size
}
