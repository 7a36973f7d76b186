package places

import (
	"math"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Shop is a sweet shop in a land of icing.
var Shop = Place{
	Deep:    0x562a5a,
	day:     air{0x8cd0f4, 0xcce4fa, 0xffeee6},
	night:   air{0x180f3c, 0x30205e, 0x644686},
	land:    tones{0xfcd0de, 0xf6aecc, 0xdc8cc0},
	road:    tones{0xfff4d8, 0xfae0ae, 0xdcac80},
	compose: (*scene).shop,
	frame:   func(s *scene) { s.inCorners(s.sweetHeap) },
}

// The shop's steps of life.
const (
	withSweets = iota + 1
	withLollipops
	withBunting
	withBalloons
)

const (
	icing      pen.Colour = 0xfff8f2
	strawberry pen.Colour = 0xf4668e
	cocoa      pen.Colour = 0x9a6252
)

var (
	pastels  = []pen.Colour{0x84dcc4, 0xb8a0f0, 0xffdc7c, 0x8ccaf6, 0xffa884}
	brights  = []pen.Colour{0xf85c84, 0xffc83c, 0x3cc4b0, 0x9c74ec, 0x4caaf4, 0xff8c48}
	mintLeaf = tones{0xd8faea, 0x9ce4cc, 0x62bcb8}
	lilac    = tones{0xf0e4ff, 0xccb4f4, 0xa08cdc}
)

func (s *scene) shop() {
	s.sky()
	s.clouds(0xfcdcec)
	s.skyline(0.42, 120, 6, func(p *pen.Pen) { sundae(p.At(0, 0, 1.05), 0xb49cec) })
	s.skyline(0.15, 170, 0, func(p *pen.Pen) { sundae(p.At(0, 0, 0.68), s.oneOf([]pen.Colour{0xc08c78, 0xf89cbc})) })
	s.farHills(0.1, mintLeaf, 11, 190)
	s.ground(s.drips)
	s.strew(200, func(p *pen.Pen) {
		p.Turned(s.between(0, 180)).Line(s.oneOf([]pen.Colour{icing, icing, 0xffe8a0, 0xa8e8dc, 0xc8a8f0}), 2, "M-2 0H2")
	})
	s.trail()
	s.roadbed()
	s.paving(4, 2)
	s.candyKerbs()

	s.landmark(s.sweetShop)
	foot, scale := s.room.Claim(s.Nook(plan.Middle), 134, 52)
	s.pond(foot, scale, tones{0xc89478, 0xa86c58, 0x7c4c44}, icing)
	s.stand(foot, scale, func(p *pen.Pen) {
		doughnut(p.At(-20, -16, 0.9), strawberry.Lighter(0.3))
		marshmallow(p.At(22, -14, 1))
		marshmallow(p.At(38, -22, 0.8))
	})
	s.feature(plan.Near, 84, 80, s.from(withLollipops, s.lollipopGrove))
	s.feature(plan.Far, 110, 66, func(p *pen.Pen) {
		s.from(withBunting, buntingPoles)(p)
		s.cupcake(p.At(0, 0, 0.85))
	})
	s.feature(plan.Corner, 48, 84, s.from(withBalloons, balloons))
	s.feature(plan.Aside, 58, 46, s.from(withSweets, sweetCart))
	s.lamps(70, 16, 50, caneLamp)
	s.crowd(20, 36, 64, s.from(withLollipops, func(p *pen.Pen) { lollipop(p, s.oneOf(brights)) }))
	s.border(58, 76, s.sweetTree)
	s.crowd(26, 58, 76, s.sweetTree)
	s.crowd(14, 36, 44, s.cupcake)
	s.crowd(44, 34, 20, s.gumdrops)
}

// sundae is a mountain under cream.
func sundae(p *pen.Pen, c pen.Colour) {
	p.Sweep(c.Lighter(0.2), c.Darker(0.12), "M-74 0C-50-14-36-50-22-76C-12-94 12-94 22-76C36-50 50-14 74 0Z")
	p.Fade(pen.White, 0xfcecf0, "M-33-55L-22-77C-12-95 12-95 22-77L34-53C35-44 26-44 25-52C24-58 18-58 18-51"+
		"C19-36 7-36 7-50C7-58 0-58 0-53C0-45-9-45-9-53C-9-59-15-58-16-52C-17-38-28-40-26-51C-27-55-33-48-33-55Z")
	p.Disc(strawberry, 0, -94, 5.5)
}

// drips lets icing run down from a brow.
func (s *scene) drips(brow wave, _ pen.Colour) {
	near := s.Nearness(brow.level)
	var under []pen.Point
	for x := -float64(bleed); x < s.Width+bleed; {
		width, length := s.between(16, 30)*near, s.between(3, 20)*near*near
		for part := range 10 {
			t := float64(part) / 10
			hang := (1 + math.Tanh(-2.2*math.Cos(2*math.Pi*t))) / 2 * (0.7 + 0.3*math.Sin(math.Pi*t))
			under = append(under, pen.Point{X: x + width*t, Y: brow.at(x+width*t) + 7*near + length*hang})
		}
		x += width
	}
	for x := s.Width + bleed; x > -2*bleed; x -= 8 {
		under = append(under, pen.Point{X: x, Y: brow.at(x) - 1})
	}
	shade := s.place.land.dark.Thin(0.3)
	s.At(0.5, 2, 1).Polygon(shade, shade, under)
	s.Polygon(0xfff0f2, 0xfde2ea, under)
}

// candyKerbs edges the road with striped rock.
func (s *scene) candyKerbs() {
	for _, side := range [...]float64{-1.16, 0.9} {
		shade := s.place.land.dark.Darker(0.1).Thin(0.6)
		s.At(0, 1.4, 1).Polygon(shade, shade, ribbon(s.way, side, side+0.26))
		s.Polygon(icing, icing, ribbon(s.way, side, side+0.26))
		for i := 0; i+2 < len(s.way); i += 3 {
			a, b, c := s.way[i], s.way[i+1], s.way[i+2]
			stripe := []pen.Point{a.Beside(side), b.Beside(side), c.Beside(side + 0.26), b.Beside(side + 0.26)}
			s.Polygon(0xf484a4, 0xf484a4, stripe)
		}
	}
}

func (s *scene) sweetTree(p *pen.Pen) {
	switch kind := s.between(0, 7); {
	case kind < 3:
		s.flossTree(p, mintLeaf)
	case kind < 5:
		s.flossTree(p, lilac)
	case kind < 6:
		cornet(p, s.oneOf(pastels))
	default:
		cane(p.At(-7, 0, -0.8))
		cane(p.At(5, 2, 1))
	}
}

func (s *scene) flossTree(p *pen.Pen, c tones) {
	trunk(p, tones{light: 0xd8a488, dark: cocoa})
	s.crown(p.At(0, -48, 1), c)
}

func (s *scene) lollipopGrove(p *pen.Pen) {
	lollipop(p.At(-26, -5, 0.85), brights[2])
	lollipop(p.At(27, -4, 0.78), brights[3])
	lollipop(p.At(0, 0, 1.2), brights[0])
}

// sweetHeap fills a bottom corner.
func (s *scene) sweetHeap(p *pen.Pen) {
	cane(p.At(14, -24, 1.25).Turned(12))
	s.clump(p, lilac.mid, lilac.dark.Darker(0.15), 0, -14, 40, 34)
	peppermint(p.At(66, -16, 1.2), strawberry)
	s.clump(p, mintLeaf.mid, mintLeaf.dark.Darker(0.1), 36, 2, 34, 24)
	gumdrop(p.At(96, 4, 1.5), pastels[2])
}

func flag(p *pen.Pen, i int) {
	p.Lamplit().Fill(brights[i%len(brights)], "M-5-.5H5L0 12Z")
}

func buntingPoles(p *pen.Pen) {
	for _, x := range [...]float64{-52, 52} {
		pole(p.At(x, 0, 1), 62)
	}
	garland(p, pen.Point{X: -52, Y: -62}, pen.Point{X: 52, Y: -62}, 8, flag)
}

func pole(p *pen.Pen, height float64) {
	shadow(p, 6)
	p.Box(icing, 0xf0dce4, -1.5, -height, 3, height)
	p.Disc(brights[1], 0, -height-1, 3)
}

func balloon(p *pen.Pen, c pen.Colour) {
	p = p.Lamplit()
	p.Fade(c.Lighter(0.25), c.Darker(0.08), "M0 0C-14-7-13-26 0-26C13-26 14-7 0 0L2 2.5H-2Z")
	p.Line(pen.White.Thin(0.75), 1.8, "M-6.5-16Q-6-21-2.5-22.5")
}

// balloons is a bunch, tied to the origin.
func balloons(p *pen.Pen) {
	p.Line(0xa8809c, 0.7, "M0-3Q-3-30-12-54M0-3Q3-30 11-57M0-3Q-4-20-13-36M0-3Q6-20 14-37M0-3Q1-20 0-43")
	for i, at := range [...]pen.Point{{X: -9, Y: -56}, {X: 9, Y: -59}, {X: -13, Y: -37}, {X: 14, Y: -38}, {Y: -44}} {
		balloon(p.At(at.X, at.Y, 0.95).Turned(at.X), brights[4-i])
	}
	gumdrop(p.At(0, 0, 0.5), brights[3])
}
