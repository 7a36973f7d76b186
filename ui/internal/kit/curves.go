package kit

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"tilewise/theme"
	"tilewise/ui/internal/art"
)

// curves are a chart's lines with the shade under them. They are a picture, as Fyne's lines leave
// notches where they meet.
type curves struct {
	drawing string
	size    fyne.Size
}

// newCurves shades down to a floor.
func newCurves(size fyne.Size, floor, stroke float32, look *theme.Look, lines ...[]fyne.Position) curves {
	const shadeShare = 0.16
	c := curves{size: fyne.NewSize(Whole(size.Width), Whole(size.Height))}
	for _, line := range lines {
		var path []byte
		for _, point := range line {
			path = fmt.Appendf(path, "L%.1f %.1f ", point.X, point.Y)
		}
		shade := fmt.Sprintf("M%f %f %sV%[2]f Z", line[0].X, floor, path)
		c.drawing += art.Filled(shade, theme.Mix(look.Card, look.Accent, shadeShare))
		c.drawing += art.Stroked("M"+string(path[1:]), look.Accent, stroke)
	}
	return c
}

func (c curves) paint(pixels int) image.Image { return art.PaintOblong(c.drawing, c.size, pixels) }
