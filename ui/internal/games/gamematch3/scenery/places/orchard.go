package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Orchard is a farm among rolling hills.
var Orchard = Place{
	Deep:    0x2c4a26,
	day:     air{0x74bff0, 0xb4e0f4, 0xfdf2cc},
	night:   air{0x0e1438, 0x1e2c60, 0x47508a},
	land:    tones{0xd2e67e, 0x9ccb5c, 0x62a64e},
	road:    tones{0xfcecc0, 0xf0d49c, 0xc8a26c},
	compose: (*scene).orchard,
	frame: func(s *scene) {
		s.inCorners(func(p *pen.Pen) { s.thicket(p, tones{0x7cbc54, 0x47924a, 0x286644}, 0xfffaf0) })
		s.fireflies(22)
	},
}

// The orchard's steps of life.
const (
	withBlossom = iota + 1
	withApples
	withBeehives
	withLanterns
)

var (
	blossom = tones{0xffe6ee, 0xfbb8d0, 0xdc86b0}
	straw   = tones{0xffe58c, 0xf0bc54, 0xc4863c}
)

func (s *scene) orchard() {
	s.sky()
	s.clouds(0xe4eaf8)
	s.farHills(0.5, tones{light: 0x6ea8c8, mid: 0x8cc0b8}, 52, 300)
	s.fields(s.farHills(0.25, tones{light: 0xf0d868, mid: 0xd8cc60}, 30, 380), 0xc8b048)
	s.fields(s.farHills(0.15, tones{light: 0xa8d468, mid: 0x84c060}, 13, 290), 0x70b054)
	s.ground(s.turf)
	s.meadow()
	s.trail()
	s.roadbed()
	for _, rut := range [...]float64{-0.52, 0.3} {
		c := s.place.road.dark.Thin(0.22)
		s.Polygon(c, c, ribbon(s.way, rut, rut+0.22))
	}
	s.along(6, -0.8, 0.7, func(p *pen.Pen) { pebbles(p.At(0, 0, 0.55), s.place.road) })
	s.verges()

	s.landmark(s.farm)
	s.feature(plan.Near, 92, 58, s.from(withBeehives, s.beehives))
	s.feature(plan.Middle, 132, 80, s.appleGrove)
	s.feature(plan.Far, 120, 78, s.blossomGrove)
	s.feature(plan.Corner, 56, 30, s.from(withApples, harvest))
	s.feature(plan.Aside, 60, 30, hay)
	s.lamps(36, 14, 50, s.from(withLanterns, lanternPole))
	s.border(58, 76, s.fruitTree)
	s.crowd(70, 58, 76, s.fruitTree)
	s.crowd(26, 40, 22, func(p *pen.Pen) { s.bush(p, foliage) })
	s.strew(48, func(p *pen.Pen) { s.posy(p, s.oneOf([]pen.Colour{0xfffaf0, 0xfffaf0, 0xffe060, 0xf8805c})) })
}

// fields ploughs a hill, and plants a hedge along it.
func (s *scene) fields(brow wave, furrow pen.Colour) {
	p := s.far(0.3)
	s.reseed(brow.level)
	for x := 0.0; x < s.Width+40; x += 11 {
		if int(x/88)%3 != 1 {
			p.At(x, brow.at(x)+1, s.skyScale()).Fill(furrow, "M0 0Q-14 12-24 40H-19Q-11 12 2 0Z")
		}
	}
	for x := 10.0; x < s.Width; x += s.between(14, 90) {
		at := p.At(x, brow.at(x)+3, s.skyScale()*s.between(0.3, 0.45))
		if s.between(0, 3) < 1 {
			poplar(at, foliage)
		} else {
			s.copse(at.At(0, 0, 1.3), foliage)
		}
	}
}

func (s *scene) fruitTree(p *pen.Pen) {
	if s.between(0, 5) < 2 {
		s.blossomTree(p)
	} else {
		s.appleTree(p)
	}
}

func (s *scene) blossomTree(p *pen.Pen) {
	if s.life < withBlossom {
		s.tree(p, tones{0xc4e470, 0x80bc50, 0x478c4c})
		return
	}
	p.Stretched(1, 0.5).Discs(blossom.light, "-20 6 2, -11 12 1.8, 14 10 2, 23 2 1.7, 4 16 1.6, -27 -2 1.5")
	s.tree(p, blossom)
	for _, at := range [...]pen.Point{{X: -19, Y: -46}, {X: -4, Y: -62}, {X: 6, Y: -42}, {X: 19, Y: -53}} {
		flower(p.At(at.X+s.between(-3, 3), at.Y+s.between(-3, 3), 0.7), pen.White, 0xf078a0)
	}
}

func (s *scene) appleTree(p *pen.Pen) {
	s.tree(p, foliage)
	for i := range 7 {
		at := p.At(float64(i)*7.5-22+s.between(-2, 2), -41-float64(i%2)*17+s.between(-4, 4), 1)
		if s.life >= withApples {
			apple(at)
		}
	}
}

func (s *scene) appleGrove(p *pen.Pen) {
	s.appleTree(p.At(-38, -12, 0.82))
	s.appleTree(p.At(38, -9, 0.86))
	s.appleTree(p.At(0, 0, 1.02))
	p.Line(straw.light, 1.6, "M12 2L5-36M21 1L13-37M11-5h8.5M9.5-13h8.5M8-21h8.5M6.5-29h8.5")
}

func (s *scene) blossomGrove(p *pen.Pen) {
	s.blossomTree(p.At(32, -10, 0.8))
	s.blossomTree(p.At(-24, 0, 1))
	fence(p.At(24, 1, 0.8))
}

func apple(p *pen.Pen) {
	p = p.Lamplit()
	p.Fade(0xff6a54, 0xd02c3c, "M0-2.8C5.5-6 5.5 4.5 0 3.8C-5.5 4.5-5.5-6 0-2.8Z")
	p.Disc(0xffc8b0, -1.6, -1.2, 0.9)
}

// harvest is two baskets of apples.
func harvest(p *pen.Pen) {
	for _, basket := range [...]*pen.Pen{p.At(13, -3, 0.85), p.At(-10, 0, 1)} {
		shadow(basket, 16)
		for i := range 7 {
			apple(basket.At(float64(i%4)*6.5-10+float64(i/4)*3, -16-float64(i/4)*5, 1.05))
		}
		basket.Sweep(straw.mid, straw.dark, "M-14-14H14L11 0Q0 3-11 0Z")
		basket.Line(bark.mid.Thin(0.5), 0.9, "M-13-9Q0-6 13-9M-12-4Q0-1 12-4M-6-13V1M0-13V1M6-13V1")
		basket.Line(straw.light, 2.6, "M-14-14Q0-11 14-14")
	}
	apple(p.At(6, 2, 1.1))
}

func hay(p *pen.Pen) {
	for _, bale := range [...]*pen.Pen{p.At(16, -6, 0.8), p.At(-10, 0, 1)} {
		shadow(bale, 20)
		bale.Fade(straw.mid, straw.dark, "M-6-24H8C22-24 22 0 8 0H-6Z")
		bale.Oval(straw.light, -6, -12, 11, 12)
		bale.Line(straw.mid, 1.2, "M-6-12c3 0 3 4 0 4c-6 0-6-9 0-9c9 0 9 13 0 13c-11 0-11-17 0-17")
		bale.Line(straw.dark, 0.9, "M3-23.5C14-20 14-4 3-.5")
	}
}

func fence(p *pen.Pen) {
	const rails, posts = "M-27-13L27-15M-27-6L27-7", "M-22 0V-18M-7 1V-19M8 0V-19M22-1V-20"
	p.Oval(pen.Dusk.Thin(0.12), 2, 1, 29, 3)
	p.Line(0xdccfc0, 2.4, rails)
	p.Line(0xfffaf0, 3.4, posts)
}

func (s *scene) beehives(p *pen.Pen) {
	shadow(p, 44)
	p.Line(bark.dark, 4, "M-32-1V-10M32-1V-10M0-1V-10")
	p.Line(bark.light, 4.5, "M-42-11H42")
	skep(p.At(-28, -13, 0.85))
	skep(p.At(28, -13, 0.9))
	skep(p.At(0, -13, 1.1))
	bee(p.At(-27, -50, 1))
	bee(p.At(25, -53, -1))
	bee(p.At(44, -38, -0.8))
	s.posy(p.At(-18, 4, 1.1), 0xb890f0)
	s.posy(p.At(18, 5, 1), 0xb890f0)
}

func skep(p *pen.Pen) {
	p = p.Lamplit()
	p.Line(straw.dark, 1.6, "M-2-29C-3-35 3-35 2-29")
	for i, half := range [...]float64{14.5, 14.5, 13.5, 11.5, 8} {
		p.At(0, -float64(i)*5.6, 1).Stretched(half/14, 1).
			Fade(straw.light, straw.mid.Mix(straw.dark, 0.6), "M-11-7Q0-9 11-7C15-6 15 0 11 0Q0 2-11 0C-15 0-15-6-11-7Z")
	}
	p.Fill(0x5a3820, "M-3.5 .5V-3C-3.5-8 3.5-8 3.5-3V.5Z")
}

func bee(p *pen.Pen) {
	p = p.Lamplit()
	p.Fill(pen.White.Thin(0.9), "M0-2C-7-7-2-10 0-4C2-10 7-7 0-2Z")
	p.Oval(0xffd23c, 0, 0, 4.6, 3.1)
	p.Line(0x4a3428, 1.3, "M-1.8-2.2v4.4M.8-2.4v4.8M3.2-.6v.1")
}

var paperColours = [...]pen.Colour{0xff7a54, 0xffc444, 0xff8ca8}

// paperLantern hangs from the origin.
func paperLantern(p *pen.Pen, i int) {
	c := paperColours[i%len(paperColours)]
	halo(p, c.Mix(lamplight, 0.5), 0, 8, 28)
	p.Line(bark.dark, 2.2, "M-2 2H2M-2 14H2")
	p = p.Lit()
	p.Oval(c, 0, 8, 6.8, 6)
	p.Oval(c.Mix(0xfff6c8, 0.45), 0, 8, 4.2, 6)
	p.Oval(c.Mix(0xfff6c8, 0.85), 0, 8, 1.6, 5.6)
}

func lanternPole(p *pen.Pen) {
	pool(p, 0, 0, 58)
	shadow(p, 7)
	p.Line(bark.mid, 2.4, "M0 0V-48M0-41Q-4-50-10-46M0-36Q4-45 10-41")
	paperLantern(p.At(-10, -46, 1.05), 0)
	paperLantern(p.At(10, -41, 0.95), 1)
}
