package charts

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// curves are a chart's lines with the shade under them. They are a picture, as Fyne's lines leave
// notches where they meet.
type curves struct {
	drawing string
	size    fyne.Size
}

// newCurves shades its lines down to a floor. The others are thinner, and lie between those and their shade.
func newCurves(
	size fyne.Size, floor, stroke float32, look *theme.Look, lines, others [][]fyne.Position,
) curves {
	const shadeShare, otherStroke = 0.16, 0.6
	c := curves{size: fyne.NewSize(kit.Whole(size.Width), kit.Whole(size.Height))}
	for _, line := range lines {
		shade := fmt.Sprintf("M%f %f L%sV%[2]f Z", line[0].X, floor, pathThrough(line))
		c.drawing += art.Filled(shade, theme.Mix(look.Card, look.Accent, shadeShare))
	}
	for _, line := range others {
		c.drawing += art.Stroked("M"+pathThrough(line), look.Text, stroke*otherStroke)
	}
	for _, line := range lines {
		c.drawing += art.Stroked("M"+pathThrough(line), look.Accent, stroke)
	}
	return c
}

// pathThrough leaves out the command that leads to the first point.
func pathThrough(line []fyne.Position) string {
	var path []byte
	for _, point := range line {
		path = fmt.Appendf(path, "L%.1f %.1f ", point.X, point.Y)
	}
	return string(path[1:])
}

func (c curves) paint(pixels int) image.Image { return art.PaintOblong(c.drawing, c.size, pixels) }
