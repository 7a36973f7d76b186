package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Quarry is a mine in warm, terraced cliffs.
var Quarry = Place{
	Deep:    0x54302c,
	day:     air{0x62b4e0, 0xb0dae4, 0xffe2b4},
	night:   air{0x120f36, 0x26245a, 0x5a487e},
	land:    tones{0xf8d49c, 0xe8b07c, 0xcc8864},
	road:    tones{0xfcf2e0, 0xdcc4a8, 0xb89078},
	compose: (*scene).quarry,
	frame:   func(s *scene) { s.inCorners(s.outcrop) },
}

// The quarry's steps of life.
const (
	withCrystals = iota + 1
	withCart
	withCrane
	withWaterfall
)

var (
	sandstone = tones{0xfcc890, 0xe08c5c, 0xa85c54}
	limestone = tones{0xfff4dc, 0xe8d0ac, 0xbc9c8c}
	agave     = tones{0xa8d0a0, 0x68a488, 0x3c7470}
	scrub     = tones{0xc4cc74, 0x8ca85c, 0x587c54}
	spring    = tones{0x9ce8e0, 0x48bcd0, 0x2c8cac}
	gems      = []pen.Colour{0xb070f0, 0x40c8e8, 0xf470b8}
)

func (s *scene) quarry() {
	s.sky()
	s.clouds(0xfce4d4)
	s.skyline(0.58, 105, 4, func(p *pen.Pen) { mesa(p.Stretched(s.between(0.6, 1.1), 1.05)) })
	s.skyline(0.28, 150, 0, func(p *pen.Pen) { mesa(p.Stretched(s.between(0.8, 1.3), 0.6)) })
	s.ground(s.ledge)
	land := s.place.land
	s.strew(30, func(p *pen.Pen) { patch(p, land.light.Thin(0.35)) })
	s.strew(22, func(p *pen.Pen) { p.Line(land.dark.Thin(0.5), 0.9, "M-12 0l7 1l4-2l7 2l6-1M-1-1l2-3M6 1l-2 3") })
	s.strew(60, func(p *pen.Pen) { pebbles(p, tones{0xfce0b8, 0xcc9070, land.dark}) })
	s.strew(40, func(p *pen.Pen) { tuft(p.At(0, 0, 0.8), scrub.mid) })
	s.trail()
	s.roadbed()
	s.paving(4, 2)

	s.landmark(s.mine)
	s.feature(plan.Near, 104, 56, func(p *pen.Pen) {
		rails(p)
		s.from(withCart, s.mineCart)(p)
	})
	foot, scale := s.room.Claim(s.Nook(plan.Middle), 134, 52)
	s.pond(foot, scale, spring, limestone.mid)
	s.stand(foot, scale, func(p *pen.Pen) {
		rock(p.At(48, -32, 0.8), sandstone)
		reeds(p.At(-54, -24, 0.8))
		rock(p.At(-30, 3, 0.5), limestone)
	})
	s.feature(plan.Corner, 56, 52, s.from(withCrystals, func(p *pen.Pen) { crystals(p.At(0, 0, 1.2), gems[0]) }))
	s.feature(plan.Far, 76, 44, blocks)
	s.feature(plan.Aside, 46, 42, s.from(withCrystals, func(p *pen.Pen) { crystals(p, gems[1]) }))
	s.lamps(70, 18, 50, minersLamp)
	s.crowd(20, 32, 32, s.from(withCrystals, func(p *pen.Pen) { crystals(p.At(0, 0, 0.72), s.oneOf(gems)) }))
	s.border(60, 70, s.crag)
	s.crowd(18, 40, 70, func(p *pen.Pen) { pine(p.At(0, 0, 0.85), tones{0x94b868, 0x60945c, 0x3c6c58}) })
	s.crowd(26, 38, 20, func(p *pen.Pen) { rock(p.At(0, 0, s.between(0.6, 1)), sandstone) })
	s.crowd(24, 32, 22, func(p *pen.Pen) {
		shadow(p, 14)
		s.spray(p.At(0, 0, 0.42), agave)
	})
}

func mesa(p *pen.Pen) {
	p.Fade(0xe8946c, 0xd88870, "M-80 0L-52-24L-46-52L-38-54L-35-80L-28-84H18L25-79L28-60L42-57L48-26L80 0Z")
	p.Fill(0xb86c6c, "M8-84H18L25-79L28-60L42-57L48-26L80 0H30L20-28L16-56L10-60Z")
	p.Fill(pen.Colour(0xffd8a8).Thin(0.4), "M-36-72H26L27-67H-37ZM-48-44H44L45-38H-49ZM-54-22H52L56-18H-58Z")
}

// ledge breaks a brow into a low cliff, which dwindles to a ramp where the road climbs it.
func (s *scene) ledge(brow wave, _ pen.Colour) {
	if brow.level < s.Horizon {
		return
	}
	height := func(x float64) float64 {
		reach := 16.0
		for reach < 60 && s.room.IsBare(pen.Point{X: x, Y: brow.at(x) - 8}, reach) {
			reach += 4
		}
		return (reach - 16) * 0.55 * s.Nearness(brow.level)
	}
	x := -float64(bleed)
	from := pen.Point{X: x, Y: brow.at(x) - height(x)}
	for x < s.Width {
		next := x + s.between(9, 24)
		to := pen.Point{X: next, Y: brow.at(next) - height(next)*s.between(0.85, 1.1)}
		left, right := pen.Point{X: x - 0.4, Y: brow.at(x) + 1}, pen.Point{X: next, Y: brow.at(next) + 1}
		c := sandstone.mid.Mix(sandstone.dark, s.between(0, 0.55))
		s.Polygon(c, c.Mix(sandstone.dark, 0.4), []pen.Point{{X: left.X, Y: from.Y}, to, right, left})
		s.Thread(sandstone.light.Thin(0.4), 1.4, []pen.Point{
			{X: x, Y: (from.Y + left.Y) / 2}, {X: next, Y: (to.Y + right.Y) / 2},
		})
		s.Thread(s.place.land.light, 2.2, []pen.Point{from, to})
		x, from = next, to
	}
}

// terrace is one step of a cliff, of the given half width and height.
func (s *scene) terrace(p *pen.Pen, half, height float64) {
	var lip []pen.Point
	for x := -half; x < half; {
		next := x + s.between(10, 26)
		if next > half-8 {
			next = half
		}
		bow := func(x float64) float64 { return 6 * (1 - x*x/(half*half)) }
		if lip == nil {
			lip = append(lip, pen.Point{X: x * 0.93, Y: -height})
		}
		from, to := lip[len(lip)-1], pen.Point{X: next * 0.93, Y: bow(next) - height + s.between(-1.5, 1.5)}
		left, right := pen.Point{X: x - 0.4, Y: bow(x) - 3}, pen.Point{X: next, Y: bow(next) - 3}
		c := sandstone.mid.Lighter(0.12).Mix(sandstone.dark, min(1, max(0, x/half*0.5+s.between(0.1, 0.5))))
		p.Polygon(c, c.Mix(sandstone.dark, 0.35), []pen.Point{{X: from.X - 0.4, Y: from.Y}, to, right, left})
		for _, band := range [...]float64{0.3, 0.62} {
			p.Thread(sandstone.light.Thin(0.55-band/2), height*0.07, []pen.Point{
				between(from, left, band), between(to, right, band),
			})
		}
		lip, x = append(lip, to), next
	}
	lip = append(lip, pen.Point{X: half * 0.6, Y: -height - 5}, pen.Point{X: -half * 0.6, Y: -height - 5})
	p.Polygon(sandstone.light, 0xffe0ac, lip)
}

func between(a, b pen.Point, share float64) pen.Point {
	return pen.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

func (s *scene) crag(p *pen.Pen) {
	shadow(p, 38)
	height := s.between(22, 36)
	s.terrace(p, 32, height)
	if top := p.At(s.between(-8, 8), -height, 1); s.between(0, 3) < 2 {
		s.terrace(top, 19, s.between(16, 30))
	} else {
		s.bush(top.At(0, 0, 0.7), scrub)
	}
	tuft(p.At(s.between(-24, 24), 4, 1), scrub.mid)
}

// outcrop fills a bottom corner.
func (s *scene) outcrop(p *pen.Pen) {
	shaded := tones{0xe8a070, 0xb86c58, 0x7c484c}
	s.spray(p.At(44, -20, 0.95), agave)
	rock(p.At(4, 2, 3.4), shaded)
	s.spray(p.At(92, 6, 0.65), agave)
}

// block is a cut stone, 26 by 20.
func block(p *pen.Pen) {
	p.Fade(limestone.mid.Lighter(0.3), limestone.mid, "M-13 0V-14H8V0Z")
	p.Fill(limestone.dark, "M8 0V-14L14-19V-5Z")
	p.Fill(limestone.light, "M-13-14L-7-19H14L8-14Z")
	p.Line(limestone.dark.Thin(0.6), 0.7, "M-9-14v4M-3-14v3M3-14v4M-13 0H8")
}

func blocks(p *pen.Pen) {
	shadow(p.At(0, -2, 1), 42)
	for _, at := range [...]pen.Point{{X: -23}, {Y: 1}, {X: 24}, {X: -11, Y: -15}, {X: 11, Y: -15}} {
		block(p.At(at.X, at.Y, 1))
	}
	p.Line(bark.mid, 2, "M-40 2L-30-24")
	p.Fill(0x6c7490, "M-42-25Q-31-32-19-17Q-30-26-42-25Z")
}

func crystals(p *pen.Pen, c pen.Colour) {
	shadow(p, 22)
	halo(p, c, 0, -16, 46)
	lit := p.Brightened(0.85)
	for _, shard := range [...]struct{ lean, size float64 }{{-48, 0.55}, {50, 0.5}, {-22, 0.8}, {26, 0.72}, {2, 1}} {
		at := lit.At(shard.lean/7, 0, shard.size).Turned(shard.lean)
		at.Fade(c, c.Darker(0.4), "M-4 0L-7-30L0-41L7-30L4 0Z")
		at.Fade(c.Lighter(0.7), c, "M-4 0L-7-30L0-41L-2-29L-1 0Z")
		at.Fade(c.Lighter(0.45), c.Darker(0.1), "M-1 0L-2-29L0-41L3.5-29L2 0Z")
	}
	pebbles(p.At(-7, 1, 1.7), sandstone)
	sparkle(p.At(-9, -34, 0.9), pen.White)
	sparkle(p.At(15, -20, 0.6), pen.White)
}

func minersLamp(p *pen.Pen) {
	pool(p, 6, 0, 58)
	shadow(p, 8)
	p.Line(bark.mid, 3, "M-4 0V-46M-7-42H10")
	p.Line(bark.dark, 1.6, "M-4-33L3-42")
	lantern(p.At(8, -40, 0.9), 0x54485c)
}
