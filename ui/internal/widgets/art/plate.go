package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
)

// PaintPlate returns a rounded rectangle. It is quick at any size, as only the corners are worked out.
func PaintPlate(fill color.NRGBA, size image.Point, radius int) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	radius = min(radius, size.X/2, size.Y/2)
	for y := range radius {
		for x := range radius {
			cover := cornerCover(x, y, radius)
			if cover == 1 {
				break
			}
			edge := fill
			edge.A = uint8(math.Round(float64(fill.A) * cover))
			right, bottom := size.X-1-x, size.Y-1-y
			for _, at := range [...]image.Point{{x, y}, {right, y}, {x, bottom}, {right, bottom}} {
				picture.Set(at.X, at.Y, edge)
			}
		}
	}
	return picture
}

// cornerCover returns the share of a pixel that lies within a top left corner.
func cornerCover(x, y, radius int) float64 {
	const half = 0.5
	fromCentre := math.Hypot(float64(radius-x)-half, float64(radius-y)-half)
	return min(1, max(0, float64(radius)-fromCentre+half))
}

// Plate is an opaque rounded rectangle as a picture. Fyne draws its own with a shader, which is slow to load
// and to run without a graphics card. So whatever is in every frame of a game is made of plates.
type Plate struct{ *Image[plate] }

type plate struct {
	fill   color.NRGBA
	size   fyne.Size
	radius float32
}

// NewPlate returns one with nothing in it yet.
func NewPlate() Plate { return Plate{NewImage(plate.paint).Unsmoothed()} }

// Put fills, rounds and places the plate.
func (p Plate) Put(fill color.NRGBA, radius float32, at fyne.Position, size fyne.Size) {
	p.Object.Move(at)
	p.Cover(plate{fill, size, radius}, size)
}

// PutPill is Put with ends that are half circles.
func (p Plate) PutPill(fill color.NRGBA, at fyne.Position, size fyne.Size) {
	p.Put(fill, size.Height/2, at, size)
}

func (p plate) paint(width int) image.Image {
	scale := float64(width) / float64(max(1, p.size.Width))
	inPixels := func(length float32) int { return max(1, int(math.Round(float64(length)*scale))) }
	return PaintPlate(p.fill, image.Pt(width, inPixels(p.size.Height)), inPixels(p.radius))
}
