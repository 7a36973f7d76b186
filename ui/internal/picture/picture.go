// Package picture draws a game to share. It needs no window, and has no words but the app's name, so it suits any language.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strconv"
	"time"

	fynetheme "fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tilewise/internal/exchange"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/theme"
	"tilewise/ui/internal/art"
	"tilewise/ui/internal/candies"
	"tilewise/ui/internal/words"
)

// In pixels.
const (
	width, height = 1080, 1350
	margin        = 60
	boardTop      = 250
	boardSide     = width - 2*margin
)

type sheet struct {
	*image.RGBA
	font *opentype.Font
}

// PNG returns a picture of a game's board and score, with its date and its code if it has one.
func PNG(game *play.Game, look *theme.Look) ([]byte, error) {
	bold, err := opentype.Parse(fynetheme.DefaultTextBoldFont().Content())
	if err != nil {
		return nil, err
	}
	s, record := sheet{image.NewRGBA(image.Rect(0, 0, width, height)), bold}, game.Record()
	draw.Draw(s, s.Bounds(), image.NewUniform(look.Background), image.Point{}, draw.Src)
	s.write("Tilewise", look.Accent, 64, 300, image.Pt(margin, 130), 0)
	s.write(words.New("en").Number(record.Score), look.Text, 130, 620, image.Pt(width-margin, 130), 1)
	s.board(game.State().Board(), record.Rules.Game, look)
	s.write(record.Played.Local().Format(time.DateOnly), look.Muted, 40, 400, image.Pt(margin, 1280), 0)
	s.write(exchange.Code(record.Setup), look.Muted, 40, 540, image.Pt(width-margin, 1280), 1)

	var encoded bytes.Buffer
	err = png.Encode(&encoded, s.RGBA)
	return encoded.Bytes(), err
}

func (s sheet) board(b grid.Board, kind play.Kind, look *theme.Look) {
	s.put(square(look.Board, 4, boardSide), image.Pt(margin, boardTop))
	count, gap := int(max(b.Rows, b.Cols)), 8
	if kind == play.Twenty48 {
		gap = 100 / count
	}
	side := (boardSide - 2*max(gap, 20) - gap*(count-1)) / count
	start := func(cells int8) int { return (boardSide + gap - int(cells)*(side+gap)) / 2 }
	for cell, piece := range b.All {
		at := image.Pt(margin+start(b.Cols)+int(cell.Col)*(side+gap), boardTop+start(b.Rows)+int(cell.Row)*(side+gap))
		if b.Floor(cell) != grid.Hole {
			s.put(square(look.Floor(b.Floor(cell)), 12, side), at)
		}
		switch {
		case piece == grid.Empty:
		case kind == play.Match3:
			s.put(candies.Paint(piece, look, side), at)
		default:
			s.put(square(look.Tile(piece).Fill, 12, side), at)
			s.write(strconv.FormatInt(twenty48.Value(piece), 10), look.Tile(piece).Text, float64(side)*0.44, side*4/5, at.Add(image.Pt(side/2, side/2)), 0.5)
		}
	}
}

// square returns a rounded square, whose radius is in hundredths of its side.
func square(fill color.NRGBA, radius float32, side int) image.Image {
	return art.Paint(art.Rounded(radius, fill), 100, side)
}

func (s sheet) put(part image.Image, at image.Point) {
	draw.Draw(s, part.Bounds().Add(at), part, image.Point{}, draw.Over)
}

// write shrinks text to fit a width. align is the share of it that lies left of the point, which is at half its height.
func (s sheet) write(text string, ink color.NRGBA, size float64, room int, at image.Point, align float64) {
	face := func(size float64) font.Face {
		made, _ := opentype.NewFace(s.font, &opentype.FaceOptions{Size: size, DPI: 72}) // It has no way to fail.
		return made
	}
	size *= min(1, float64(room)/float64(max(1, font.MeasureString(face(size), text).Ceil())))
	pen := font.Drawer{Dst: s, Src: image.NewUniform(ink), Face: face(size)}
	pen.Dot = fixed.P(at.X-int(align*float64(pen.MeasureString(text).Ceil())), at.Y+int(size*0.36))
	pen.DrawString(text)
}
