// Package art turns the app's own drawings into pixels.
//
// Fyne can show an SVG, but draws it again at each change of size and does not scale its strokes.
package art

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// White and Ink are the same in every theme. A drawing with both shows on any cell.
var (
	White = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	Ink   = color.NRGBA{R: 0x1b, G: 0x17, B: 0x26, A: 0xff}
)

// Paint returns SVG elements, laid out on a square of the given side, as a picture of so many pixels a side.
func Paint(elements string, side, pixels int) *image.RGBA {
	return PaintOblong(elements, fyne.NewSquareSize(float32(side)), pixels)
}

// PaintOblong is Paint for any shape, in a picture so many pixels wide.
func PaintOblong(elements string, size fyne.Size, pixels int) *image.RGBA {
	scale := float64(pixels) / float64(size.Width)
	rows := max(1, int(math.Round(float64(size.Height)*scale)))
	const frame = `<svg viewBox="0 0 %f %f"><g stroke-linecap="round" stroke-linejoin="round">%s</g></svg>`
	svg := fmt.Sprintf(frame, size.Width, size.Height, elements)
	drawing, err := oksvg.ReadIconStream(strings.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		panic(err) // All drawings are in the source, and tests paint each.
	}
	for i := range drawing.SVGPaths {
		drawing.SVGPaths[i].LineWidth *= scale
	}
	drawing.SetTarget(0, 0, float64(pixels), float64(rows))
	picture := image.NewRGBA(image.Rect(0, 0, pixels, rows))
	scanner := rasterx.NewScannerGV(pixels, rows, picture, picture.Bounds())
	drawing.Draw(rasterx.NewDasher(pixels, rows, scanner), 1)
	return picture
}

// Hex returns a colour as SVG writes it.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Filled returns the element that fills a path.
func Filled(path string, fill color.NRGBA) string {
	return fmt.Sprintf(`<path d="%s" fill="%s"/>`, path, Hex(fill))
}

// Stroked returns the element that draws along a path.
func Stroked(path string, stroke color.NRGBA, width float32) string {
	return fmt.Sprintf(`<path d="%s" fill="none" stroke="%s" stroke-width="%f"/>`, path, Hex(stroke), width)
}

// Grown returns the element that fills a path, and grows it by a stroke of the same colour.
func Grown(path string, fill color.NRGBA, width int) string {
	return fmt.Sprintf(`<path d="%s" fill="%s" stroke="%[2]s" stroke-width="%d"/>`, path, Hex(fill), width)
}

// Disc returns the element that fills a circle.
func Disc(x, y, radius float64, fill color.NRGBA) string {
	return fmt.Sprintf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`, x, y, radius, Hex(fill))
}

// Rounded returns the element that fills a square of 100 but for its corners.
func Rounded(radius float32, fill color.NRGBA) string {
	const path = "M%f 0 h%f a%[1]f %[1]f 0 0 1 %[1]f %[1]f v%[2]f a%[1]f %[1]f 0 0 1 -%[1]f %[1]f " +
		"h-%[2]f a%[1]f %[1]f 0 0 1 -%[1]f -%[1]f v-%[2]f a%[1]f %[1]f 0 0 1 %[1]f -%[1]f Z"
	return Filled(fmt.Sprintf(path, radius, 100-2*radius), fill)
}

// Star returns the path of a star on a square of 100, with its first point at the top.
func Star(points int, outer, inner, centreY float64) string {
	var path strings.Builder
	for i := range 2 * points {
		radius, angle := [...]float64{outer, inner}[i%2], math.Pi*float64(i)/float64(points)
		fmt.Fprintf(&path, "L%.1f %.1f ", 50+radius*math.Sin(angle), centreY-radius*math.Cos(angle))
	}
	return "M" + path.String()[1:] + "Z"
}

// PixelsIn returns how many of the screen's pixels a length covers. The app has one window.
func PixelsIn(length float32) int {
	pixels := int(length)
	if windows := fyne.CurrentApp().Driver().AllWindows(); len(windows) > 0 {
		pixels, _ = windows[len(windows)-1].Canvas().PixelCoordinateForPosition(fyne.NewPos(length, 0))
	}
	return max(1, pixels)
}

// Corner returns the radius of a board's corners, which whatever lies on it must share.
func Corner(size fyne.Size) float32 { return min(size.Width, size.Height) * 0.045 }
