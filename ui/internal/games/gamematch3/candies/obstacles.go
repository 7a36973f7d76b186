package candies

import (
	"image/color"
	"slices"
	"strings"

	"tilewise/ui/internal/widgets/art"
)

// These are the same in every theme. Each has a dark rim or a light one, and so shows on any cell.
var (
	steel     = color.NRGBA{R: 0xe4, G: 0xea, B: 0xf2, A: 0xff}
	mossGreen = color.NRGBA{R: 0x3c, G: 0x6b, B: 0x2c, A: 0xff}
	leafGreen = color.NRGBA{R: 0x8f, G: 0xc9, B: 0x4a, A: 0xff}
	cherryRed = color.NRGBA{R: 0xb3, G: 0x12, B: 0x3a, A: 0xff}
	brass     = color.NRGBA{R: 0xff, G: 0xc8, B: 0x2e, A: 0xff}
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

// cage is a bird's. Its bars run behind what is in it, so that all of a candy's colour and shape show.
func cage(inside string) string {
	const (
		dome    = "M7 90 V46 C7 18 28 7 50 7 C72 7 93 18 93 46 V90"
		bars    = "M50 7 V90 M50 7 C30 16 26 40 27 90 M50 7 C70 16 74 40 73 90"
		floor   = "M7 91 H93"
		shackle = "M44 86 V82 C44 74 56 74 56 82 V86"
		lock    = "M42 85 H58 V94 H42 Z"
	)
	behind := art.Stroked(bars, ink, 6) + art.Stroked(bars, steel, 3)
	outline := art.Stroked(dome, ink, 9) + art.Stroked(floor, ink, 13)
	metal := art.Stroked(dome, steel, 5) + art.Stroked(floor, steel, 8)
	knob := disc(centre, 7.5, 7.5, ink) + disc(centre, 7.5, 5, brass)
	padlock := art.Stroked(shackle, ink, 6) + art.Stroked(shackle, steel, 3) +
		art.Grown(lock, ink, 8) + art.Grown(lock, brass, 4) + disc(centre, 89, 2.5, ink)
	return behind + inside + outline + metal + knob + padlock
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
