package candies

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// These are the same in every theme. Each has a dark rim or a light one, and so shows on any cell.
var (
	steel     = color.NRGBA{R: 0xe4, G: 0xea, B: 0xf2, A: 0xff}
	mossGreen = color.NRGBA{R: 0x3c, G: 0x6b, B: 0x2c, A: 0xff}
	leafGreen = color.NRGBA{R: 0x8f, G: 0xc9, B: 0x4a, A: 0xff}
	cherryRed = color.NRGBA{R: 0xb3, G: 0x12, B: 0x3a, A: 0xff}
	wicker    = color.NRGBA{R: 0xd2, G: 0x9a, B: 0x52, A: 0xff}
)

func stone(fill color.NRGBA, banded bool) string {
	const (
		rim    = "M11 11 H89 V89 H11 Z"
		face   = "M13 13 H87 V83 H13 Z"
		glint  = "M18 40 V18 H44"
		cracks = "M60 10 L50 34 L62 50 L44 66 L48 86 M62 50 L84 56 M50 34 L32 44"
		bands  = "M50 8 V92 M8 50 H92"
	)
	dark := darker(fill, 0.5)
	if !banded {
		block := art.Grown(rim, dark, 14) + art.Grown(face, fill, 10)
		return block + art.Stroked(glint, lighter(fill, 0.3), 5) + art.Stroked(cracks, dark, 4)
	}
	block := art.Grown(rim, steel, 20) + art.Grown(rim, ink, 12) + art.Grown(face, darker(fill, 0.6), 6)
	straps := art.Stroked(bands, ink, 23) + art.Stroked(bands, steel, 15)
	rivet := disc(centre, centre, 16, ink) + disc(centre, centre, 11, steel) + disc(centre, centre, 4, ink)
	return block + straps + rivet
}

// cage leaves the middle open, so that the candy's colour and shape show.
func cage() string {
	const bars = "M12 14 V86 M37 14 V86 M63 14 V86 M88 14 V86"
	const frame = "M12 12 H88 M12 88 H88"
	return art.Stroked(bars, ink, 6.5) + art.Stroked(frame, ink, 11) +
		art.Stroked(bars, steel, 2.5) + art.Stroked(frame, steel, 6)
}

func moss() string {
	const (
		tuft  = " l4 -11 l4 11 l5 -9 "
		tufts = "M22 40" + tuft + "M56 30" + tuft + "M36 72" + tuft + "M66 62" + tuft
	)
	bumps := []float64{
		18, 20, 39, 14, 61, 16, 82, 19, 86, 41, 84, 62,
		81, 82, 60, 86, 39, 84, 19, 81, 14, 60, 16, 40,
	}
	mound := func(radius float64, fill color.NRGBA) string {
		var discs strings.Builder
		for bump := range slices.Chunk(bumps, 2) {
			discs.WriteString(disc(bump[0], bump[1], radius, fill))
		}
		return discs.String() + art.Filled("M18 18 H82 V82 H18 Z", fill)
	}
	spores := disc(46, 48, 4, leafGreen) + disc(20, 62, 3, leafGreen) + disc(80, 36, 3, leafGreen)
	return mound(14, leafGreen) + mound(11, darker(mossGreen, 0.35)) +
		shrunk(0.8, mound(11, mossGreen)) + art.Stroked(tufts, leafGreen, 4.5) + spores
}

// fruit is two cherries on a white sticker, which no candy has.
func fruit() string {
	const (
		stalks = "M30 60 C36 40 46 26 56 16 M70 62 C68 44 62 28 56 16"
		leaf   = "M56 16 C64 6 80 8 88 18 C78 28 64 26 56 16 Z"
	)
	outline := func(fill color.NRGBA, width int) string {
		radius := 19 + float64(width)/2
		return art.Stroked(stalks, fill, float32(5+width)) + art.Grown(leaf, fill, width) +
			disc(29, 68, radius, fill) + disc(71, 70, radius, fill)
	}
	cherry := func(x, y float64) string { return disc(x, y, 19, cherryRed) + disc(x-7, y-7, 4.5, white) }
	stems := art.Stroked(stalks, mossGreen, 6) + art.Grown(leaf, mossGreen, 2) + art.Filled(leaf, leafGreen)
	return outline(ink, 16) + outline(white, 11) + stems + cherry(29, 68) + cherry(71, 70)
}

func basket() string {
	const (
		body  = "M12 24 H88 L77 86 H23 Z"
		lip   = "M10 20 H90"
		weave = "M17 46 H83 M21 66 H79"
		arrow = "M50 40 V72 M36 59 L50 73 L64 59"
	)
	dark := darker(wicker, 0.55)
	bowl := art.Grown(body, dark, 14) + art.Grown(body, wicker, 6)
	reeds := art.Stroked(weave, darker(wicker, 0.25), 4)
	rim := art.Stroked(lip, dark, 19) + art.Stroked(lip, lighter(wicker, 0.3), 11)
	sign := art.Stroked(arrow, dark, 15) + art.Stroked(arrow, white, 8)
	return bowl + reeds + rim + sign
}

// PaintJelly returns the picture of a cell's jelly. One layer has a thin rim. More fill the cell with the
// rim's colour, under a ring and from three layers on with studs, so that none is told by hue alone.
func PaintJelly(layers grid.Floor, look *theme.Look, pixels int) image.Image {
	const radius, ring = 14, "M12 5 H88 L95 12 V88 L88 95 H12 L5 88 V12 Z"
	const studs = "M13 13 h0.1 M87 13 h0.1 M13 87 h0.1 M87 87 h0.1"
	rim := jellyRim(look)
	drawing := art.Rounded(radius, rim)
	switch layers {
	case 1:
		drawing += shrunk(0.87, art.Rounded(radius, look.Jelly))
	case 2:
		drawing += art.Stroked(ring, look.Jelly, 4.5)
	default:
		drawing += art.Stroked(ring, look.Jelly, 4.5)
		drawing += art.Stroked(studs, look.Jelly, 22)
	}
	return art.Paint(drawing, canvasSide, pixels)
}

// jellyRim is the jelly's hue, as far from the cell's lightness as a candy on it allows.
func jellyRim(look *theme.Look) color.NRGBA {
	const chroma, onLight, onDark, middle = 0.6, 0.36, 0.8, 0.5
	cell, _ := colorful.MakeColor(look.Cell)
	jelly, _ := colorful.MakeColor(look.Jelly)
	hue, _, _ := jelly.Hcl()
	lightness := onDark
	if _, _, cellLightness := cell.Hcl(); cellLightness > middle {
		lightness = onLight
	}
	r, g, b := colorful.Hcl(hue, chroma, lightness).Clamped().RGB255()
	return color.NRGBA{R: r, G: g, B: b, A: 0xff}
}
