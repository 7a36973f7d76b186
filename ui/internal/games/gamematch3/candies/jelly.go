package candies

import (
	"image"
	"image/color"

	"github.com/lucasb-eyer/go-colorful"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// The outlines of jelly: a cushion that wobbles, and one that has come out of a fluted mould.
const (
	cushion = "M22 2 C36 0 42 4 52 3 C62 2 70 0 80 2 C93 4 98 10 98 23 C98 34 96 42 97 52 C98 62 100 70 98 80 " +
		"C96 93 90 98 78 98 C66 99 58 96 48 97 C38 98 30 100 20 98 C7 96 2 90 2 77 C2 66 4 58 3 48 " +
		"C2 38 0 30 2 20 C4 8 10 3 22 2 Z"
	mould = "M50 5 Q64 -3 74 4 Q101 -1 96 26 Q103 36 95 50 Q103 64 96 74 Q101 101 74 96 Q64 103 50 95 " +
		"Q36 103 26 96 Q-1 101 4 74 Q-3 64 5 50 Q-3 36 4 26 Q-1 -1 26 4 Q36 -3 50 5 Z"
)

// PaintJelly returns the picture of a cell's jelly. One layer is a clear cushion. More are moulded in a
// stronger colour, and from three on have a second tier, so that none is told by hue alone.
func PaintJelly(layers grid.Floor, look *theme.Look, pixels int) image.Image {
	thick := thickJelly(look)
	if layers == 1 {
		rim := theme.Mix(thick, look.Jelly, 0.2)
		return art.Paint(wobble(cushion, look.Jelly, rim)+gloss(look.Jelly), canvasSide, pixels)
	}
	drawing := wobble(mould, thick, darker(thick, 0.3))
	if layers > 2 {
		drawing += shrunk(0.8, wobble(mould, look.Jelly, darker(thick, 0.3)))
	}
	return art.Paint(drawing+gloss(thick), canvasSide, pixels)
}

// wobble has light come through a shape: it is deep at the top, and glows at the bottom.
func wobble(outline string, fill, rim color.NRGBA) string {
	glow := shrunk(0.92, art.Filled(outline, lighter(fill, 0.38)))
	body := moved("translate(-1 -3)", shrunk(0.86, art.Filled(outline, fill)))
	depth := moved("translate(0 -4)", shrunk(0.7, art.Filled(outline, theme.Mix(fill, rim, 0.2))))
	return art.Filled(outline, rim) + glow + body + depth
}

// gloss keeps to the corners, which a candy leaves in sight.
func gloss(fill color.NRGBA) string {
	const shine, echo = "M12 32 C11 17 17 11 32 11", "M89 72 C89 83 84 88 74 89"
	bubble := lighter(fill, 0.6)
	bubbles := disc(83, 17, 3.5, bubble) + disc(88, 27, 2, bubble) + disc(16, 82, 3, bubble)
	return bubbles + art.Stroked(echo, lighter(fill, 0.75), 3.5) +
		art.Stroked(shine, lighter(fill, 0.85), 5.5) + disc(43, 10.5, 2.6, lighter(fill, 0.85))
}

// thickJelly is the jelly's hue, as far from the cell's lightness as a candy on it allows.
func thickJelly(look *theme.Look) color.NRGBA {
	const chroma, onLight, onDark, middle = 0.68, 0.46, 0.74, 0.5

	jelly, _ := colorful.MakeColor(look.Jelly)
	hue, _, _ := jelly.Hcl()
	lightness := onDark
	if theme.Lightness(look.Cell) > middle {
		lightness = onLight
	}
	r, g, b := colorful.Hcl(hue, chroma, lightness).Clamped().RGB255()
	return color.NRGBA{R: r, G: g, B: b, A: 0xff}
}
