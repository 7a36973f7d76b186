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

// Paint returns SVG elements, laid out on a square of the given side, as a picture of so many pixels a side.
func Paint(elements string, side, pixels int) *image.RGBA {
	svg := fmt.Sprintf(`<svg viewBox="0 0 %d %[1]d"><g stroke-linecap="round" stroke-linejoin="round">%s</g></svg>`, side, elements)
	drawing, err := oksvg.ReadIconStream(strings.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		panic(err) // All drawings are in the source, and tests paint each.
	}
	for i := range drawing.SVGPaths {
		drawing.SVGPaths[i].LineWidth *= float64(pixels) / float64(side)
	}
	drawing.SetTarget(0, 0, float64(pixels), float64(pixels))
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	drawing.Draw(rasterx.NewDasher(pixels, pixels, rasterx.NewScannerGV(pixels, pixels, picture, picture.Bounds())), 1)
	return picture
}

// Hex returns a colour as SVG writes it.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Filled returns the element that fills a path.
func Filled(path string, fill color.NRGBA) string {
	return fmt.Sprintf(`<path d="%s" fill="%s"/>`, path, Hex(fill))
}

// Square returns the path of a square with round corners.
func Square(x, y, side, radius float32) string {
	const path = "M%f %f h%f a%f %[4]f 0 0 1 %[4]f %[4]f v%[3]f a%[4]f %[4]f 0 0 1 -%[4]f %[4]f " +
		"h-%[3]f a%[4]f %[4]f 0 0 1 -%[4]f -%[4]f v-%[3]f a%[4]f %[4]f 0 0 1 %[4]f -%[4]f Z "
	return fmt.Sprintf(path, x+radius, y, side-2*radius, radius)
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

// pixelsIn returns how many of the screen's pixels a length covers. The app has one window.
func pixelsIn(length float32) int {
	pixels := int(length)
	if windows := fyne.CurrentApp().Driver().AllWindows(); len(windows) > 0 {
		pixels, _ = windows[len(windows)-1].Canvas().PixelCoordinateForPosition(fyne.NewPos(length, 0))
	}
	return max(1, pixels)
}
