package candies

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/art"
)

// canvasSide is the side of the square that the drawings are laid out on.
const canvasSide = 100

var (
	white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	ink   = color.NRGBA{R: 0x1b, G: 0x17, B: 0x26, A: 0xff}
)

// shape is a candy's outline, which a wide stroke rounds off, and the place of its glint.
type shape struct {
	path           string
	glintX, glintY int
}

// Each colour has a shape of its own, so that colour is never the only signal.
var shapes = [...]shape{
	match3.Red:    {"M50 81 C28 65 17 52 17 38 C17 21 42 15 50 35 C58 15 83 21 83 38 C83 52 72 65 50 81 Z", 30, 34},
	match3.Green:  {"M22 21 H78 V77 H22 Z", 32, 31},
	match3.Blue:   {"M50 13 L81 49 L50 85 L19 49 Z", 41, 35},
	match3.Yellow: {art.Star(5, 39, 20, 53), 43, 39},
	match3.Purple: {"M50 16 C94 16 94 82 50 82 C6 82 6 16 50 16 Z", 36, 32},
	match3.Orange: {"M50 17 L84 77 H16 Z", 44, 40},
}

func disc(x, y, radius float64, fill color.NRGBA) string {
	return fmt.Sprintf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`, x, y, radius, art.Hex(fill))
}

func moved(transform, elements string) string {
	return fmt.Sprintf(`<g transform="%s">%s</g>`, transform, elements)
}

func shrunk(scale float64, elements string) string {
	return moved(fmt.Sprintf("translate(%.1f %[1]f) scale(%f %[2]f)", 50*(1-scale), scale), elements)
}

// candy returns a shape with a rim, a lit face and a glint.
func (s shape) candy(fill color.NRGBA) string {
	rim := theme.Mix(fill, ink, 0.38)
	return moved("translate(0 3)", art.Grown(s.path, rim, 14)) + art.Grown(s.path, rim, 14) + art.Grown(s.path, fill, 9) +
		moved("translate(0 -3)", shrunk(0.66, art.Grown(s.path, theme.Mix(fill, white, 0.2), 8))) +
		art.Stroked(fmt.Sprintf("M%d %d l6 -5", s.glintX-3, s.glintY+2), theme.Mix(fill, white, 0.85), 7)
}

// Paint returns the picture of a piece.
func Paint(piece grid.Piece, look *theme.Look, pixels int) image.Image {
	outline, fill := shapes[match3.ColourOf(piece)], look.Candy(match3.ColourOf(piece))
	var drawing string
	switch kind := match3.KindOf(piece); kind {
	case match3.Plain:
		drawing = outline.candy(fill)
	case match3.RowStripe, match3.ColumnStripe:
		return striped(outline, fill, kind == match3.ColumnStripe, pixels)
	case match3.Bomb:
		burst := art.Star(10, 46, 37, 50)
		drawing = art.Grown(burst, white, 7) + art.Grown(burst, ink, 1) + shrunk(0.64, art.Grown(outline.path, white, 15)+art.Grown(outline.path, fill, 9))
	case match3.Rainbow:
		drawing = rainbow(look)
	case match3.Blocker, match3.Strong:
		drawing = shrunk(0.88, stone(look.Blocker, kind == match3.Strong)) // Jelly under it must show.
	}
	return art.Paint(drawing, canvasSide, pixels)
}

// striped returns a candy with bands across it, and an arrowhead at each end of its line of fire.
func striped(outline shape, fill color.NRGBA, upright bool, pixels int) image.Image {
	turn := func(elements string) string {
		if upright {
			return moved("rotate(90 50 50)", elements)
		}
		return elements
	}
	const bands, arrows = "M0 32 H100 M0 50 H100 M0 68 H100", "M11 41 L4 50 L11 59 Z M89 41 L96 50 L89 59 Z"
	picture := art.Paint(shrunk(0.9, outline.candy(fill)), canvasSide, pixels)
	inside := art.Paint(shrunk(0.9, art.Grown(outline.path, white, 9)), canvasSide, pixels)
	stripes := art.Paint(turn(art.Stroked(bands, theme.Mix(fill, ink, 0.45), 12)+art.Stroked(bands, white, 8)), canvasSide, pixels)
	draw.DrawMask(picture, picture.Bounds(), stripes, image.Point{}, inside, image.Point{}, draw.Over)
	draw.Draw(picture, picture.Bounds(), art.Paint(turn(art.Grown(arrows, ink, 7)+art.Grown(arrows, white, 2)), canvasSide, pixels), image.Point{}, draw.Over)
	return picture
}

func rainbow(look *theme.Look) string {
	var beads strings.Builder
	for i, colour := range []match3.Colour{match3.Red, match3.Orange, match3.Yellow, match3.Green, match3.Blue, match3.Purple} {
		sin, cos := math.Sincos(math.Pi * float64(i) / 3)
		x, y := 50+26*sin, 50-26*cos
		beads.WriteString(disc(x, y, 12.5, theme.Mix(look.Candy(colour), white, 0.4)) + disc(x, y, 10.5, look.Candy(colour)))
	}
	return disc(50, 50, 47, white) + disc(50, 50, 43, ink) + beads.String() + art.Grown(art.Star(4, 12, 4, 50), white, 2)
}

func stone(fill color.NRGBA, banded bool) string {
	const block = "M13 13 H87 V87 H13 Z"
	dark, light := theme.Mix(fill, ink, 0.45), theme.Mix(fill, white, 0.3)
	drawing := art.Grown(block, dark, 14) + art.Grown("M14 14 H86 V82 H14 Z", fill, 10) + art.Stroked("M18 40 V18 H44", light, 5)
	if !banded {
		return drawing + art.Stroked("M60 10 L50 34 L62 50 L44 66 L48 86 M62 50 L84 56 M50 34 L32 44", dark, 4)
	}
	const bands = "M14 14 L86 86 M86 14 L14 86"
	return drawing + art.Stroked(bands, ink, 17) + art.Stroked(bands, theme.Mix(dark, ink, 0.3), 11) + disc(50, 50, 12, ink) + disc(50, 50, 8, theme.Mix(fill, white, 0.7))
}
