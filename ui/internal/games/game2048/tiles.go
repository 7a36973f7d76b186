package game2048

import (
	"image"
	"image/draw"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
	"tilewise/theme"
	"tilewise/ui/internal/games/picture"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
)

// Shares of a tile's side.
const (
	tileGap, tileEdge     = 0.135, 0.028
	tallestText           = 0.44
	twoLineText           = 0.32
	roomyText, widestText = 0.76, 0.86
	// On a tile too small for kit.LeastText, the number takes all of it.
	fullText, tallestTiny = 0.96, 0.6
)

const (
	// smallText is the size below which a number gives up its margin.
	smallText = 16
	// Below smallestLine, a number of at least longNumber digits reads better on two lines.
	smallestLine, longNumber = 13, 6
	kibi                     = 1024
	// pictureGaps is the pixels of all the gaps in one row of the picture to share.
	pictureGaps = 100
)

var pictureStyle = picture.Style{
	Gap: func(cells int) int { return pictureGaps / cells },
	Face: func(piece grid.Piece, look *theme.Look, side int) picture.Face {
		colours := look.Tile(piece)
		return picture.Face{Image: picture.Cell(colours.Fill, side), Text: digits(piece), Ink: colours.Text}
	},
}

func boardStyle(text *words.Catalog) board.Style {
	faces := art.NewGallery(paintFace)
	return board.Style{
		NewSprite: func() board.Sprite { return newTile(faces) },
		Gap:       tileGap,
		Describe: func(b *grid.Board, cell grid.Cell) string {
			if b.At(cell) == grid.Empty {
				return text.Text("empty")
			}
			return digits(b.At(cell))
		},
	}
}

func digits(piece grid.Piece) string { return words.Tile(twenty48.Value(piece)) }

// tile implements board.Sprite.
type tile struct {
	face    *art.Image[theme.Tile]
	lines   [2]*canvas.Text
	objects []fyne.CanvasObject

	// The label is laid out again only when the piece or its side changes.
	piece    grid.Piece
	side     float32
	textSize float32
}

func newTile(faces *art.Gallery[theme.Tile]) board.Sprite {
	t := &tile{face: faces.NewImage().Unsmoothed(), lines: [2]*canvas.Text{kit.NewBold(), kit.NewBold()}}
	t.objects = []fyne.CanvasObject{t.face.Object, t.lines[0], t.lines[1]}
	return t
}

func (t *tile) Objects() []fyne.CanvasObject { return t.objects[:1+t.lineCount()] }

func (t *tile) lineCount() int {
	if t.lines[1].Text == "" {
		return 1
	}
	return 2
}

func (t *tile) Draw(piece grid.Piece, centre fyne.Position, side, scale float32, look *theme.Look) {
	if piece != t.piece || side != t.side {
		t.piece, t.side = piece, side
		t.lines[0].Text, t.lines[1].Text, t.textSize = fitNumber(digits(piece), side)
	}
	colours := look.Tile(piece)
	drawn := side * scale
	t.face.Stretch(colours, side, centre.AddXY(0, drawn*tileEdge/2), fyne.NewSize(drawn, drawn*(1+tileEdge)))

	size, count := t.textSize*scale, t.lineCount()
	for i, line := range t.lines[:count] {
		linesBelowMiddle := float32(i) - float32(count-1)/2
		line.Color = colours.Text
		kit.Place(line, size, centre.AddXY(0, linesBelowMiddle*size), fyne.TextAlignCenter)
	}
}

// fitNumber returns a number on one line or two, with the text size at which it fits a tile.
func fitNumber(number string, side float32) (first, second string, size float32) {
	roomy := kit.FitBold(number, side*roomyText, side*tallestText)
	tight := kit.FitBold(number, side*widestText, min(smallText, side*tallestText))
	size = max(roomy, tight)
	if size < smallestLine && len(number) >= longNumber {
		half := (len(number) + 1) / 2
		first, second = number[:half], number[half:]
		size = kit.FitBold(first, side*widestText, side*twoLineText)
	} else {
		first = number
	}
	if size >= kit.LeastText {
		return first, second, size
	}
	short := abbreviate(number)
	return short, "", kit.FitBold(short, side*fullText, min(kit.LeastText, side*tallestTiny))
}

// abbreviate writes 2048 as 2k, as players do.
func abbreviate(number string) string {
	value, _ := strconv.ParseInt(number, 10, 64)
	unit := ""
	for _, larger := range []string{"k", "M", "G", "T"} {
		if value >= kibi {
			value, unit = value/kibi, larger
		}
	}
	return words.Tile(value) + unit
}

// paintFace makes a picture of a tile and its lower edge. Without a graphics card, a picture is drawn much
// faster than a rounded rectangle.
func paintFace(colours theme.Tile, pixels int) image.Image {
	share := func(of float64) int { return int(math.Round(of * float64(pixels))) }
	radius := share(board.CornerShare)
	face := art.PaintPlate(colours.Fill, image.Pt(pixels, pixels), radius)
	edge := art.PaintPlate(colours.Edge, face.Rect.Max, radius)
	tile := image.NewRGBA(image.Rect(0, 0, pixels, pixels+share(tileEdge)))
	draw.Draw(tile, edge.Rect.Add(image.Pt(0, share(tileEdge))), edge, image.Point{}, draw.Src)
	draw.Draw(tile, face.Rect, face, image.Point{}, draw.Over)
	return tile
}
