// Package picture draws a game to share. It needs no window.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/fonts"
)

// In pixels.
const (
	width, height      = 1080, 1350
	margin             = 60
	headLine, footLine = 110, 1280
	remarksLine        = 205
	boardTop           = 250
	boardSide          = width - 2*margin
	leastRim           = 20
)

// In hundredths of a side.
const boardRadius, cellRadius = 4, 12

// Style is how a game's board is drawn.
type Style struct {
	// Gap returns the pixels between the cells of a board with so many a side.
	Gap  func(cells int) int
	Face func(piece grid.Piece, look *theme.Look, side int) Face
	// PaintFloor is as in a board's style.
	PaintFloor func(layers grid.Floor, look *theme.Look, pixels int) image.Image
}

// Face is the picture of a piece, with the text to write on it, if any.
type Face struct {
	Image image.Image
	Text  string
	Ink   color.NRGBA
}

// Cell returns a cell's shape in a colour.
func Cell(fill color.NRGBA, side int) image.Image { return square(fill, cellRadius, side) }

func square(fill color.NRGBA, radius, side int) image.Image {
	const hundredths = 100
	return art.PaintPlate(fill, image.Pt(side, side), side*radius/hundredths)
}

// textBox is where a text goes. It shrinks to fit its room.
type textBox struct {
	size float64
	room int
	// at lies at half the text's height, and align is the share of the text that is left of it.
	at    image.Point
	align float64
}

var (
	nameBox    = textBox{size: 64, room: 300, at: image.Pt(margin, headLine)}
	scoreBox   = textBox{size: 130, room: 620, at: image.Pt(width-margin, headLine), align: 1}
	remarksBox = textBox{size: 40, room: boardSide, at: image.Pt(width-margin, remarksLine), align: 1}
	dateBox    = textBox{size: 40, room: 400, at: image.Pt(margin, footLine)}
	codeBox    = textBox{size: 40, room: 540, at: image.Pt(width-margin, footLine), align: 1}
)

type page struct {
	*image.RGBA
	font *opentype.Font
}

// PNG returns a picture of a game's board and score, with its date, its code if it has one, and all that
// sets it apart from a plain game of the player's own.
func PNG(game *play.Game, style Style, look *theme.Look, text *words.Catalog) ([]byte, error) {
	bold, err := opentype.Parse(fonts.Of(text.Language()).Bold.Content())
	if err != nil {
		return nil, err
	}
	p := page{image.NewRGBA(image.Rect(0, 0, width, height)), bold}
	record := game.Record()
	draw.Draw(p, p.Bounds(), image.NewUniform(look.Background), image.Point{}, draw.Src)
	p.write("Tilewise", look.Accent, nameBox)
	p.write(text.Number(record.Score), look.Text, scoreBox)
	p.write(remarks(text, record), look.Accent, remarksBox)
	p.drawBoard(game.State().Board(), style, look)
	p.write(text.Date(record.Played.Local()), look.Muted, dateBox)
	p.write(exchange.Code(record.Setup), look.Muted, codeBox)

	var encoded bytes.Buffer
	err = png.Encode(&encoded, p.RGBA)
	return encoded.Bytes(), err
}

// remarks leave out names, as the font may lack their script.
func remarks(text *words.Catalog, record *play.Record) string {
	entry := records.Summarise(record)
	entry.Player, entry.Source = "", ""
	return entry.Remarks(text)
}

func (p page) drawBoard(b grid.Board, style Style, look *theme.Look) {
	corner := image.Pt(margin, boardTop)
	p.put(square(look.Board, boardRadius, boardSide), corner)
	count := int(max(b.Rows, b.Cols))
	gap := style.Gap(count)
	side := (boardSide - 2*max(gap, leastRim) - gap*(count-1)) / count
	pitch := side + gap
	rim := func(cells int8) int { return (boardSide + gap - int(cells)*pitch) / 2 }
	corner = corner.Add(image.Pt(rim(b.Cols), rim(b.Rows)))
	for cell, piece := range b.All {
		at := corner.Add(image.Pt(int(cell.Col), int(cell.Row)).Mul(pitch))
		if b.Floor(cell) != grid.Hole {
			p.put(Cell(look.Cell, side), at)
		}
		if layers := b.Floor(cell); layers > 0 {
			p.put(style.PaintFloor(layers, look, side), at)
		}
		if piece != grid.Empty {
			p.drawFace(style.Face(piece, look, side), at, side)
		}
	}
}

func (p page) drawFace(face Face, at image.Point, side int) {
	const textShare, roomInFifths, centred = 0.44, 4, 0.5
	p.put(face.Image, at)
	p.write(face.Text, face.Ink, textBox{
		size:  float64(side) * textShare,
		room:  side * roomInFifths / 5,
		at:    at.Add(image.Pt(side/2, side/2)),
		align: centred,
	})
}

func (p page) put(part image.Image, at image.Point) {
	draw.Draw(p, part.Bounds().Add(at), part, image.Point{}, draw.Over)
}

func (p page) write(text string, ink color.NRGBA, box textBox) {
	const baselineDrop = 0.36
	fullWidth := max(1, font.MeasureString(p.face(box.size), text).Ceil())
	size := box.size * min(1, float64(box.room)/float64(fullWidth))
	pen := font.Drawer{Dst: p, Src: image.NewUniform(ink), Face: p.face(size)}
	left := box.at.X - int(box.align*float64(pen.MeasureString(text).Ceil()))
	pen.Dot = fixed.P(left, box.at.Y+int(size*baselineDrop))
	pen.DrawString(text)
}

func (p page) face(size float64) font.Face {
	const pointIsPixel = 72
	options := &opentype.FaceOptions{Size: size, DPI: pointIsPixel}
	face, _ := opentype.NewFace(p.font, options) // It cannot fail.
	return face
}
