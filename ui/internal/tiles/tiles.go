// Package tiles draws the pieces of 2048.
package tiles

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
	"tilewise/theme"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/kit"
)

const (
	// Shares of a tile's side.
	tallestText = 0.44
	roomyText   = 0.76
	widestText  = 0.86
	edgeShare   = 0.028
	// smallestLine is the text size below which a number reads better on two lines.
	smallestLine = 13
)

// Style returns how a board draws and describes tiles. empty gives the word for a cell with none.
func Style(empty func() string) board.Style {
	return board.Style{
		NewSprite: newSprite,
		Gap:       0.135,
		Describe: func(b *grid.Board, cell grid.Cell) string {
			if b.At(cell) == grid.Empty {
				return empty()
			}
			return digits(b.At(cell))
		},
	}
}

func digits(piece grid.Piece) string { return strconv.FormatInt(twenty48.Value(piece), 10) }

type sprite struct {
	face    *canvas.Rectangle
	lines   [2]*canvas.Text
	objects []fyne.CanvasObject

	// The label is laid out again only when the piece or its side changes.
	piece    grid.Piece
	side     float32
	textSize float32
}

func newSprite() board.Sprite {
	s := &sprite{face: &canvas.Rectangle{}, lines: [2]*canvas.Text{kit.NewBold(), kit.NewBold()}}
	s.objects = []fyne.CanvasObject{s.face, s.lines[0], s.lines[1]}
	return s
}

func (s *sprite) Objects() []fyne.CanvasObject { return s.objects[:1+s.lineCount()] }

func (s *sprite) lineCount() int {
	if s.lines[1].Text == "" {
		return 1
	}
	return 2
}

func (s *sprite) Draw(piece grid.Piece, centre fyne.Position, side, scale float32, look *theme.Look) {
	if piece != s.piece || side != s.side {
		s.piece, s.side = piece, side
		s.lines[0].Text, s.lines[1].Text, s.textSize = label(digits(piece), side)
	}
	colours, drawn := look.Tile(piece), side*scale
	s.face.FillColor, s.face.CornerRadius = colours.Fill, drawn*board.CornerShare
	edge := max(1, drawn*edgeShare)
	s.face.Shadow = canvas.Shadow{Color: colours.Edge, Offset: fyne.NewPos(0, edge), Variant: canvas.BoxShadow}
	s.face.Resize(fyne.NewSquareSize(drawn))
	s.face.Move(centre.SubtractXY(drawn/2, drawn/2))

	size, count := s.textSize*scale, s.lineCount()
	for i, line := range s.lines[:count] {
		line.Color = colours.Text
		kit.Place(line, size, centre.AddXY(0, (float32(i)-float32(count-1)/2)*size), fyne.TextAlignCenter)
	}
}

// label returns a number on one line or two, with the text size at which it fits a tile.
func label(number string, side float32) (first, second string, size float32) {
	// A number gives up its margin only where it would be small otherwise.
	size = max(kit.FitBold(number, side*roomyText, side*tallestText), kit.FitBold(number, side*widestText, min(16, side*tallestText)))
	if size >= smallestLine || len(number) < 6 {
		return number, "", size
	}
	half := (len(number) + 1) / 2
	return number[:half], number[half:], kit.FitBold(number[:half], side*widestText, side*0.32)
}
