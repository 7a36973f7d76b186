// Package candies draws the pieces of match-3.
package candies

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
)

// candyGap is a share of a cell's side.
const candyGap = 0.06

// Style returns how a board draws and describes candies.
func Style(text *words.Catalog) board.Style {
	shared := NewGallery()
	return board.Style{
		Gap:        candyGap,
		NewSprite:  func() board.Sprite { return newSprite(shared.NewImage()) },
		NewEffects: func() board.Effects { return newEffects() },
		PaintFloor: PaintJelly,
		Describe:   func(b *grid.Board, cell grid.Cell) string { return describe(text, b, cell) },
	}
}

// Subject is what a picture shows: a piece, which may be grid.Empty, on so many layers of jelly.
type Subject struct {
	Piece grid.Piece
	Jelly grid.Floor
}

// SubjectOf reads a cell in the notation, which must be sound.
func SubjectOf(cell string) Subject {
	piece, floor, _ := match3.ParseCell(cell)
	return Subject{piece, floor}
}

// Picture is a subject in a look.
type Picture struct {
	Subject
	Look *theme.Look
}

// NewGallery returns one for pieces on their jelly.
func NewGallery() *art.Gallery[Picture] { return art.NewGallery(Picture.paint) }

func (p Picture) paint(pixels int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	if p.Jelly > 0 {
		draw.Draw(picture, picture.Bounds(), PaintJelly(p.Jelly, p.Look, pixels), image.Point{}, draw.Src)
	}
	if p.Piece != grid.Empty {
		draw.Draw(picture, picture.Bounds(), Paint(p.Piece, p.Look, pixels), image.Point{}, draw.Over)
	}
	return picture
}

type sprite struct {
	image   *art.Image[Picture]
	objects []fyne.CanvasObject
}

func newSprite(picture *art.Image[Picture]) *sprite {
	return &sprite{picture, []fyne.CanvasObject{picture.Object}}
}

func (s *sprite) Objects() []fyne.CanvasObject { return s.objects }

func (s *sprite) Draw(piece grid.Piece, at fyne.Position, side, scale float32, look *theme.Look) {
	s.image.Draw(Picture{Subject{Piece: piece}, look}, at, side, scale)
}

var kindMessages = map[match3.Kind]string{
	match3.RowStripe:    "candy.row",
	match3.ColumnStripe: "candy.column",
	match3.Bomb:         "candy.bomb",
	match3.Rainbow:      "candy.rainbow",
	match3.Blocker:      "candy.blocker",
	match3.Strong:       "candy.strong",
	match3.Caged:        "candy.caged",
	match3.Moss:         "candy.moss",
	match3.Fruit:        "candy.fruit",
	match3.Exit:         "candy.exit",
}

// ColourName returns a colour in words.
func ColourName(text *words.Catalog, colour match3.Colour) string {
	return text.Text("candy." + colour.String())
}

// PieceName returns a piece in words.
func PieceName(text *words.Catalog, piece grid.Piece) string {
	if piece == grid.Empty {
		return text.Text("empty")
	}
	name := ColourName(text, match3.ColourOf(piece))
	if id := kindMessages[match3.KindOf(piece)]; id != "" {
		return text.Fill(id, words.Args{"Name": name})
	}
	return name
}

func describe(text *words.Catalog, b *grid.Board, cell grid.Cell) string {
	if b.Floor(cell) == grid.Hole {
		return text.Text("candy.hole")
	}
	name := PieceName(text, b.At(cell))
	if b.Floor(cell) > 0 {
		return text.Fill("candy.on_jelly", words.Args{"Name": name})
	}
	return name
}
