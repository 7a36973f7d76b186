// Package candies draws the pieces of match-3.
package candies

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/art"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/words"
)

// candyGap is a share of a cell's side.
const candyGap = 0.06

// Style returns how a board draws and describes candies.
func Style(text *words.Catalog) board.Style {
	shared := &gallery{}
	return board.Style{
		Gap:       candyGap,
		NewSprite: func() board.Sprite { return newSprite(shared.picture) },
		Tint:      tint,
		Describe:  func(b *grid.Board, cell grid.Cell) string { return describe(text, b, cell) },
	}
}

// NewSprite returns a sprite for a piece away from the board.
func NewSprite() board.Sprite {
	return newSprite(func(s subject, pixels int) image.Image { return Paint(s.piece, s.look, pixels) })
}

func tint(piece grid.Piece, look *theme.Look) color.NRGBA {
	if colour := match3.ColourOf(piece); colour != match3.NoColour {
		return look.Candy(colour)
	}
	if match3.Movable(piece) {
		return white
	}
	return look.Blocker
}

type subject struct {
	piece grid.Piece
	look  *theme.Look
}

// gallery paints each piece once for all its sprites. It keeps only the pictures of the latest look and size.
type gallery struct {
	look     *theme.Look
	pixels   int
	pictures map[grid.Piece]image.Image
}

func (g *gallery) picture(s subject, pixels int) image.Image {
	if s.look != g.look || pixels != g.pixels {
		*g = gallery{s.look, pixels, map[grid.Piece]image.Image{}}
	}
	if g.pictures[s.piece] == nil {
		g.pictures[s.piece] = Paint(s.piece, s.look, pixels)
	}
	return g.pictures[s.piece]
}

type sprite struct {
	image   *art.Image[subject]
	objects []fyne.CanvasObject
}

func newSprite(painter func(subject, int) image.Image) *sprite {
	picture := art.NewImage(painter)
	return &sprite{picture, []fyne.CanvasObject{picture.Object}}
}

func (s *sprite) Objects() []fyne.CanvasObject { return s.objects }

func (s *sprite) Draw(piece grid.Piece, at fyne.Position, side, scale float32, look *theme.Look) {
	s.image.Draw(subject{piece, look}, at, side, scale)
}

var kindMessages = map[match3.Kind]string{
	match3.RowStripe:    "candy.row",
	match3.ColumnStripe: "candy.column",
	match3.Bomb:         "candy.bomb",
	match3.Rainbow:      "candy.rainbow",
	match3.Blocker:      "candy.blocker",
	match3.Strong:       "candy.strong",
}

// ColourName returns a colour in words.
func ColourName(text *words.Catalog, colour match3.Colour) string {
	return text.Text("candy." + colour.String())
}

func describe(text *words.Catalog, b *grid.Board, cell grid.Cell) string {
	if b.Floor(cell) == grid.Hole {
		return text.Text("candy.hole")
	}
	name := ColourName(text, match3.ColourOf(b.At(cell)))
	if id := kindMessages[match3.KindOf(b.At(cell))]; id != "" {
		name = text.Fill(id, words.Args{"Name": name})
	}
	if b.Floor(cell) > 0 {
		return text.Fill("candy.on_jelly", words.Args{"Name": name})
	}
	return name
}
