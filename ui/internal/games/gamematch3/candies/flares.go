package candies

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// flare is one of the pictures that effects are made of. Each is painted once, and then only stretched
// and faded, which costs the processor nothing.
type flare struct {
	shape flareShape
	tint  color.NRGBA
}

type flareShape uint8

const (
	sparks flareShape = iota
	rubble
	rowBeam
	columnBeam
	twinkle
	fireball
	shockRing
	rainbowRing
)

// flareCells is the size at which each is painted, in cells. A beam is the same all along.
var flareCells = [...]float32{
	sparks:      1.5,
	rubble:      1.5,
	rowBeam:     1,
	columnBeam:  1,
	twinkle:     2,
	fireball:    3,
	shockRing:   4,
	rainbowRing: 6,
}

var rainbowHues = []match3.Colour{
	match3.Red, match3.Orange, match3.Yellow, match3.Green, match3.Blue, match3.Purple,
}

func (f flare) paint(look *theme.Look, pixels int) image.Image {
	var drawing string
	pale := lighter(f.tint, 0.6)
	switch f.shape {
	case sparks:
		drawing = scatter(7, func(x, y, size float64) string {
			return disc(x, y, size, f.tint) + disc(x, y, size/2, pale)
		})
	case rubble:
		drawing = scatter(6, func(x, y, size float64) string {
			chip := fmt.Sprintf("M%.1f %.1f l%.1f 2 l-3 %.1[3]f l-%.1[3]f -3 Z", x-size, y-size, 1.8*size)
			return art.Grown(chip, darker(f.tint, 0.5), 4) + art.Filled(chip, f.tint)
		})
	case rowBeam:
		drawing = beam("M-60 50 H160", f.tint)
	case columnBeam:
		drawing = beam("M50 -60 V160", f.tint)
	case twinkle:
		drawing = art.Grown(art.Star(4, 46, 12, centre), f.tint, 6)
		drawing += art.Filled(art.Star(4, 40, 9, centre), white)
	case fireball:
		drawing = art.Grown(art.Star(12, 48, 31, centre), f.tint, 3) +
			art.Grown(art.Star(9, 35, 22, centre), pale, 3) + art.Grown(art.Star(7, 21, 14, centre), white, 3)
	case shockRing:
		drawing = ring(46, f.tint, 6) + ring(46, white, 2.5)
	case rainbowRing:
		const outermost, band = 48, 2.2
		for i, hue := range rainbowHues {
			drawing += ring(outermost-band*float64(i), look.Candy(hue), band+0.4)
		}
		drawing += ring(outermost-band*float64(len(rainbowHues)), white, band)
	}
	return art.Paint(drawing, canvasSide, pixels)
}

// scatter lays bits round a circle, a near one and a far one in turn.
func scatter(count int, bit func(x, y, size float64) string) string {
	var bits strings.Builder
	for i := range count {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/float64(count) + 0.3)
		reach, size := [...]float64{40, 30, 36}[i%3], [...]float64{7, 5, 6}[i%3]
		bits.WriteString(bit(centre+reach*sin, centre-reach*cos, size))
	}
	return bits.String()
}

func beam(line string, tint color.NRGBA) string {
	glow := art.Stroked(line, tint, 90) + art.Stroked(line, lighter(tint, 0.6), 62)
	return glow + art.Stroked(line, white, 34)
}

func ring(radius float64, stroke color.NRGBA, width float64) string {
	const circle = `<circle cx="50" cy="50" r="%.1f" fill="none" stroke="%s" stroke-width="%.1f"/>`
	return fmt.Sprintf(circle, radius, art.Hex(stroke), width)
}
