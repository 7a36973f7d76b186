package gamematch3

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// letteringHeight is a share of its width. In a wider picture than mostLetteringPixels it is stretched.
const letteringHeight, mostLetteringPixels = 0.34, 800

// lettering is words as on a box of sweets: tilted, lit from above, and in a thick outline.
type lettering struct {
	text string
	fill color.NRGBA
	// tilt is in degrees, and lifts the end.
	tilt float64
}

var (
	honey     = color.NRGBA{R: 0xff, G: 0xb4, B: 0x14, A: 0xff}
	raspberry = color.NRGBA{R: 0xff, G: 0x4f, B: 0x9a, A: 0xff}
	violet    = color.NRGBA{R: 0xa8, G: 0x6b, B: 0xff, A: 0xff}
	mint      = color.NRGBA{R: 0x3f, G: 0xd6, B: 0x7c, A: 0xff}
	ice       = color.NRGBA{R: 0x8c, G: 0xcf, B: 0xff, A: 0xff}
)

// bannerStyles tilt praise, and leave news level.
var bannerStyles = map[string]lettering{
	"praise.good":      {fill: honey, tilt: 5},
	"praise.better":    {fill: raspberry, tilt: -5},
	"praise.best":      {fill: violet, tilt: 7},
	"level.goals_met":  {fill: mint, tilt: 5},
	"level.last_moves": {fill: ice},
	"level.shuffling":  {fill: ice},
}

func (l lettering) paint(pixels int) image.Image {
	// Shares of the text's size.
	const rimWidth, outlineWidth, depth = 0.17, 0.105, 0.09
	const textShare, room, outlineShade, topShade = 0.15, 0.84, 0.62, 0.8
	pixels = min(pixels, mostLetteringPixels)
	width := float32(pixels)
	size := kit.FitBold(l.text, width*room, width*textShare)
	letters := lettersOf(l.text, size, fyne.NewSize(width, width*letteringHeight))
	picture, unit := image.NewRGBA(letters.Rect), float64(size)
	drop := image.Pt(0, int(unit*depth))

	rim, outline := grown(letters, unit*rimWidth), grown(letters, unit*outlineWidth)
	dark := theme.Mix(l.fill, art.Ink, outlineShade)
	stamp(picture, rim, art.White, drop)
	stamp(picture, rim, art.White, image.Point{})
	stamp(picture, outline, dark, drop)
	stamp(picture, outline, dark, image.Point{})
	for y := range picture.Rect.Dy() {
		down := min(1, max(0, (float64(y)-float64(picture.Rect.Dy())/2)/unit+0.7))
		row := picture.SubImage(image.Rect(0, y, pixels, y+1)).(*image.RGBA)
		stamp(row, letters, theme.Mix(l.fill, art.White, topShade*(1-down)), image.Point{})
	}
	return tilted(picture, l.tilt)
}

// lettersOf has Fyne draw a text, as only it finds a font for every script.
func lettersOf(text string, size float32, room fyne.Size) *image.Alpha {
	line := kit.NewBold()
	line.Text, line.Color = text, art.White
	kit.Place(line, size, fyne.NewPos(room.Width/2, room.Height/2), fyne.TextAlignCenter)
	page := software.NewTransparentCanvas()
	page.SetPadded(false)
	page.SetContent(&fyne.Container{Objects: []fyne.CanvasObject{line}})
	page.Resize(room)
	drawn := page.Capture()
	letters := image.NewAlpha(drawn.Bounds())
	draw.Draw(letters, letters.Rect, drawn, image.Point{}, draw.Src)
	return letters
}

// grown returns a shape with a margin all round. Each pass spreads it both ways along one line, and a few
// lines make a polygon that passes for a circle.
func grown(shape *image.Alpha, margin float64) *image.Alpha {
	const lines, stepInMargins = 6, 0.26
	for line := range lines {
		sin, cos := math.Sincos(math.Pi * float64(line) / lines)
		down, across := math.Round(sin*margin*stepInMargins), math.Round(cos*margin*stepInMargins)
		step := int(math.Abs(down*float64(shape.Stride) + across))
		wider := image.NewAlpha(shape.Rect)
		for i := step; i < len(shape.Pix)-step; i++ {
			wider.Pix[i] = max(shape.Pix[i-step], shape.Pix[i], shape.Pix[i+step])
		}
		shape = wider
	}
	return shape
}

func stamp(picture *image.RGBA, shape *image.Alpha, fill color.NRGBA, offset image.Point) {
	from := picture.Rect.Min.Sub(offset)
	draw.DrawMask(picture, picture.Rect, image.NewUniform(fill), image.Point{}, shape, from, draw.Over)
}

func tilted(picture *image.RGBA, degrees float64) image.Image {
	sin, cos := math.Sincos(-degrees * math.Pi / 180)
	x, y := float64(picture.Rect.Dx())/2, float64(picture.Rect.Dy())/2
	aboutMiddle := f64.Aff3{cos, -sin, x - cos*x + sin*y, sin, cos, y - sin*x - cos*y}
	turned := image.NewRGBA(picture.Rect)
	draw.ApproxBiLinear.Transform(turned, aboutMiddle, picture, picture.Rect, draw.Src, nil)
	return turned
}
