// Package theme turns a palette into the colours of the window and of the pieces.
package theme

import (
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

// tileCount covers every exponent that a board can come to hold.
const tileCount = 48

// Look is a palette made ready to draw with.
type Look struct {
	Background, Card, Text, Muted color.NRGBA
	Accent, OnAccent              color.NRGBA
	Board, Cell                   color.NRGBA
	Jelly, Blocker                color.NRGBA
	// Shadow is what a raised card casts.
	Shadow color.NRGBA
	// IsPlain leaves match-3 without its scenes.
	IsPlain bool

	dark    bool
	tiles   [tileCount]Tile
	candies [match3.MaxColours + 1]color.NRGBA
}

// Tile is the colours of a 2048 tile.
type Tile struct {
	Fill, Edge, Text color.NRGBA
}

// newLook fills in by rule whatever a palette does not list.
func newLook(palette config.Palette) *Look {
	look := &Look{
		dark:       palette.Background.IsDark(),
		IsPlain:    palette.Backdrop == config.Plain,
		Background: solid(palette.Background.RGB()),
		Card:       solid(palette.Card.RGB()),
		Text:       solid(palette.Text.RGB()),
		Muted:      solid(palette.Muted.RGB()),
		Accent:     solid(palette.Accent.RGB()),
		OnAccent:   solid(readableOn(palette.Accent.RGB())),
		Board:      solid(palette.Board.RGB()),
		Cell:       solid(palette.Cell.RGB()),
		Jelly:      solid(palette.Jelly.RGB()),
		Shadow:     color.NRGBA{A: 0x40},
		Blocker:    solid(palette.Blocker.RGB()),
	}
	for colour := match3.Red; colour <= match3.Orange; colour++ {
		look.candies[colour] = solid(palette.Candies[colour.String()].RGB())
	}
	fill := palette.Cell.RGB()
	for piece := grid.Piece(1); piece < tileCount; piece++ {
		listed := palette.Tiles[twenty48.Value(piece)]
		if fill = after(fill); listed.Fill != "" {
			fill = listed.Fill.RGB()
		}
		text := readableOn(fill)
		if listed.Text != "" {
			text = listed.Text.RGB()
		}
		look.tiles[piece] = Tile{
			Fill: solid(fill),
			Edge: solid(fill.BlendRgb(colorful.Color{}, 0.2)),
			Text: solid(text),
		}
	}
	return look
}

// IsDark reports whether the background is.
func (l *Look) IsDark() bool { return l.dark }

// Tile returns the colours of a 2048 piece.
func (l *Look) Tile(piece grid.Piece) Tile { return l.tiles[piece] }

// Candy returns what a match-3 colour looks like.
func (l *Look) Candy(colour match3.Colour) color.NRGBA { return l.candies[colour] }

// CellIn returns the colour of a board's cells in a scene: a deep one of that scene, unless that would swallow
// the darkest candy. A theme that tells candies apart by lightness keeps its own.
func (l *Look) CellIn(deep color.NRGBA) color.NRGBA {
	const darkest = 0.5
	for _, candy := range l.candies[match3.Red:] {
		if Lightness(candy) < darkest {
			return l.Cell
		}
	}
	return deep
}

// Lightness returns how light a colour looks, from 0 to 1.
func Lightness(c color.NRGBA) float64 {
	opaque, _ := colorful.MakeColor(c)
	lightness, _, _ := opaque.Lab()
	return lightness
}

// after returns the fill for an unlisted tile. Turning the hue by the golden angle
// never repeats one, and swinging the lightness tells neighbours apart without hue.
func after(previous colorful.Color) colorful.Color {
	hue, _, lightness := previous.Hcl()
	next := 0.42
	if lightness < 0.6 {
		next = 0.78
	}
	return colorful.Hcl(math.Mod(hue+137.508, 360), 0.42, next).Clamped()
}

// readableOn returns white or a near black, whichever stands out more.
func readableOn(fill colorful.Color) colorful.Color {
	white, ink := colorful.Color{R: 1, G: 1, B: 1}, fill.BlendRgb(colorful.Color{}, 0.9)
	if contrast(white, fill) >= contrast(ink, fill) {
		return white
	}
	return ink
}

// contrast is WCAG's ratio, from 1 to 21.
func contrast(a, b colorful.Color) float64 {
	_, first, _ := a.Xyz()
	_, second, _ := b.Xyz()
	return (max(first, second) + 0.05) / (min(first, second) + 0.05)
}

func solid(c colorful.Color) color.NRGBA {
	r, g, b := c.RGB255()
	return color.NRGBA{R: r, G: g, B: b, A: 0xff}
}

// Mix returns the colour a share of the way from one to another.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	a, _ := colorful.MakeColor(from)
	b, _ := colorful.MakeColor(to)
	return solid(a.BlendRgb(b, share))
}

// Fade returns the colour with an opacity from 0 to 1.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}
