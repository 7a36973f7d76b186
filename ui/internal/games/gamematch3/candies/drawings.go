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
	"tilewise/ui/internal/widgets/art"
)

// The drawings are laid out on a square. Their numbers are places, widths and shades on it.
const (
	canvasSide = 100
	centre     = canvasSide / 2
)

var (
	white, ink = art.White, art.Ink
	disc       = art.Disc
)

// shape is a candy's outline, which a wide stroke rounds off, and the place of its glint.
type shape struct {
	path           string
	glintX, glintY int
}

// Each colour has a shape of its own, so that colour is never the only signal.
var shapes = [...]shape{
	match3.Red: {
		"M50 81 C28 65 17 52 17 38 C17 21 42 15 50 35 C58 15 83 21 83 38 C83 52 72 65 50 81 Z",
		30,
		34,
	},
	match3.Green:  {"M22 21 H78 V77 H22 Z", 32, 31},
	match3.Blue:   {"M50 13 L81 49 L50 85 L19 49 Z", 41, 35},
	match3.Yellow: {art.Star(5, 39, 20, 53), 43, 39},
	match3.Purple: {"M50 16 C94 16 94 82 50 82 C6 82 6 16 50 16 Z", 36, 32},
	match3.Orange: {"M50 17 L84 77 H16 Z", 44, 40},
}

func moved(transform, elements string) string {
	return fmt.Sprintf(`<g transform="%s">%s</g>`, transform, elements)
}

func shrunk(scale float64, elements string) string {
	transform := fmt.Sprintf("translate(%.1f %[1]f) scale(%f %[2]f)", centre*(1-scale), scale)
	return moved(transform, elements)
}

func darker(fill color.NRGBA, share float64) color.NRGBA  { return theme.Mix(fill, ink, share) }
func lighter(fill color.NRGBA, share float64) color.NRGBA { return theme.Mix(fill, white, share) }

// candy returns a shape with a rim, a lit face and a glint.
func (s shape) candy(fill color.NRGBA) string {
	rim := art.Grown(s.path, darker(fill, 0.38), 14)
	shadow := moved("translate(0 3)", rim)
	body := art.Grown(s.path, fill, 9)
	face := moved("translate(0 -3)", shrunk(0.66, art.Grown(s.path, lighter(fill, 0.2), 8)))
	glint := art.Stroked(fmt.Sprintf("M%d %d l6 -5", s.glintX-3, s.glintY+2), lighter(fill, 0.85), 7)
	return shadow + rim + body + face + glint
}

// bomb returns a shape on a dark burst.
func (s shape) bomb(fill color.NRGBA) string {
	spikes := art.Star(10, 46, 37, centre)
	burst := art.Grown(spikes, white, 7) + art.Grown(spikes, ink, 1)
	core := art.Grown(s.path, white, 15) + art.Grown(s.path, fill, 9)
	return burst + shrunk(0.64, core)
}

// Paint returns the picture of a piece.
func Paint(piece grid.Piece, look *theme.Look, pixels int) image.Image {
	const cagedScale = 0.78                      // It must fit under the dome.
	const candyScale, obstacleScale = 0.94, 0.82 // Jelly under each must show.
	outline, fill := shapes[match3.ColourOf(piece)], look.Candy(match3.ColourOf(piece))
	var drawing string
	switch kind := match3.KindOf(piece); kind {
	case match3.Plain:
		drawing = shrunk(candyScale, outline.candy(fill))
	case match3.RowStripe, match3.ColumnStripe:
		return striped(outline, fill, kind == match3.ColumnStripe, pixels)
	case match3.Bomb:
		drawing = outline.bomb(fill)
	case match3.Rainbow:
		drawing = rainbow(look)
	case match3.Blocker, match3.Strong:
		drawing = shrunk(obstacleScale, stone(look.Blocker, kind == match3.Strong))
	case match3.Caged:
		if match3.ColourOf(piece) != match3.NoColour { // An empty cage is the sign of its goal.
			drawing = shrunk(cagedScale, outline.candy(fill))
		}
		drawing = cage(drawing)
	case match3.Moss:
		drawing = shrunk(obstacleScale, moss())
	case match3.Fruit:
		drawing = fruit()
	case match3.Exit:
		drawing = basket()
	case match3.Vacant:
	}
	return art.Paint(drawing, canvasSide, pixels)
}

// striped returns a candy with bands across it, and an arrowhead at each end of its line of fire.
func striped(outline shape, fill color.NRGBA, upright bool, pixels int) image.Image {
	const (
		bands      = "M0 32 H100 M0 50 H100 M0 68 H100"
		arrowheads = "M11 41 L4 50 L11 59 Z M89 41 L96 50 L89 59 Z"
		candyScale = 0.9
	)
	paint := func(elements string) *image.RGBA { return art.Paint(elements, canvasSide, pixels) }
	turn := func(elements string) string {
		if upright {
			return moved("rotate(90 50 50)", elements)
		}
		return elements
	}
	picture := paint(shrunk(candyScale, outline.candy(fill)))
	inside := paint(shrunk(candyScale, art.Grown(outline.path, white, 9)))
	stripes := paint(turn(art.Stroked(bands, darker(fill, 0.45), 12) + art.Stroked(bands, white, 8)))
	arrows := paint(turn(art.Grown(arrowheads, ink, 7) + art.Grown(arrowheads, white, 2)))
	draw.DrawMask(picture, picture.Bounds(), stripes, image.Point{}, inside, image.Point{}, draw.Over)
	draw.Draw(picture, picture.Bounds(), arrows, image.Point{}, draw.Over)
	return picture
}

func rainbow(look *theme.Look) string {
	const orbit = 26
	var beads strings.Builder
	for i, hue := range rainbowHues {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(rainbowHues)))
		x, y := centre+orbit*sin, centre-orbit*cos
		beads.WriteString(disc(x, y, 12.5, lighter(look.Candy(hue), 0.4)))
		beads.WriteString(disc(x, y, 10.5, look.Candy(hue)))
	}
	ball := disc(centre, centre, 47, white) + disc(centre, centre, 43, ink)
	sparkle := art.Grown(art.Star(4, 12, 4, centre), white, 2)
	return ball + beads.String() + sparkle
}
