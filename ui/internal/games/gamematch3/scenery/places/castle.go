package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Castle is a keep in its moat, under snowy peaks.
var Castle = Place{
	Deep:    0x28366a,
	day:     air{0x6ca0ec, 0xb0ccf8, 0xf8e8f0},
	night:   air{0x0a1238, 0x182a64, 0x3c5498},
	land:    tones{0xb4e49c, 0x78c488, 0x489c80},
	road:    tones{0xf4f0f0, 0xc8c4d4, 0x9c9cb8},
	compose: (*scene).castle,
	frame: func(s *scene) {
		s.inCorners(func(p *pen.Pen) { s.thicket(p, tones{0x5cac84, 0x388470, 0x20585c}, 0xd0c0fc) })
		s.fireflies(12)
	},
}

// The castle's steps of life.
const (
	withFlags = iota + 1
	withRoses
	withSwans
	withDragon
)

var (
	lake    = tones{0xa8e0f8, 0x68b4ec, 0x4484c4}
	boxwood = tones{0x88cc7c, 0x4ca068, 0x2c745c}
	masonry = tones{0xfffaf0, 0xe4dce4, 0xaca8cc}
	banners = []pen.Colour{0xf0505c, 0xffc83c}
)

func (s *scene) castle() {
	s.sky()
	s.clouds(0xe0e0f8)
	s.skyline(0.5, 96, 8, peak)
	s.skyline(0.25, 150, 0, func(p *pen.Pen) { peak(p.Stretched(0.95, 0.72)) })
	s.farHills(0.3, tones{light: 0x70b898, mid: 0x5ca48c}, 10, 260)
	s.skyline(0.3, 16, 4, func(p *pen.Pen) { pine(p.At(0, 0, s.between(0.2, 0.36)), needles) })
	s.ground(s.turf)
	s.meadow()
	s.trail()
	s.roadbed()
	s.paving(3, 3)
	s.verges()

	s.room.Cover(pen.Point{X: s.Gate.X, Y: s.Gate.Y + 16*s.Scale}, 260*s.Scale, 44*s.Scale)
	s.landmark(s.keep)
	foot, scale := s.room.Claim(s.Nook(plan.Middle), 140, 54)
	s.pond(foot, scale, lake, s.place.land.light)
	s.stand(foot, scale, s.swanLake)
	s.feature(plan.Near, 84, 76, s.from(withDragon, dragon))
	s.feature(plan.Far, 84, 62, s.pavilion)
	s.feature(plan.Corner, 56, 34, func(p *pen.Pen) { s.roseBush(p.At(0, 0, 1.2)) })
	s.feature(plan.Aside, 52, 32, func(p *pen.Pen) { s.roseBush(p.At(0, 0, 1.1)) })
	s.lamps(84, 14, 50, func(p *pen.Pen) { lampPost(p, 0x4c507c) })
	s.lamps(48, 20, 56, s.from(withFlags, s.standard))
	s.border(46, 80, func(p *pen.Pen) {
		if s.between(0, 4) < 3 {
			pine(p.At(0, 0, 1.1), needles)
		} else {
			s.tree(p, boxwood)
		}
	})
	s.crowd(40, 42, 24, s.roseBush)
	s.crowd(18, 24, 44, topiary)
	s.crowd(10, 30, 16, func(p *pen.Pen) { rock(p.At(0, 0, 0.7), stone) })
	s.strew(40, func(p *pen.Pen) { s.posy(p, s.oneOf([]pen.Colour{0xfffaf0, 0xd0c0fc})) })
}

func peak(p *pen.Pen) {
	p.Fade(0x8c98dc, 0x9cb4e0, "M-84 0L-44-48L-34-52L-4-98Q0-102 4-98L30-60L40-56L88 0Z")
	p.Fade(0x6870bc, 0x8098d0, "M0-100L4-98L30-60L40-56L88 0H22L6-34L12-52L-2-72Z")
	p.Fill(pen.White, "M-27-63L-4-98Q0-102 4-98L27-64L18-68L12-56L3-67L-7-55L-13-68Z")
	p.Fill(0xccd4f8, "M0-100L4-98L27-64L18-68L12-56L9-57L-2-72Z")
}

func topiary(p *pen.Pen) {
	shadow(p, 12)
	p.Line(bark.mid, 2, "M0-8V-34")
	p.Sweep(masonry.light, masonry.dark, "M-8-10H8L5 1H-5Z")
	p.Puffs(boxwood.light, boxwood.dark, "0 -22 10")
	p.Puffs(boxwood.light, boxwood.mid, "0 -38 6.5")
	p.Line(boxwood.light.Lighter(0.3), 1.2, "M-6-25l2-2M-2-28h2M-3-40l2-2")
}

func (s *scene) roseBush(p *pen.Pen) {
	if s.life < withRoses {
		s.bush(p.At(0, 0, 0.7), boxwood)
		return
	}
	s.bush(p.Stretched(1, 1.15), boxwood)
	c := s.oneOf([]pen.Colour{0xf04468, 0xf04468, 0xff88b0})
	for _, at := range [...]pen.Point{{X: -15, Y: -8}, {X: -7, Y: -20}, {X: -2, Y: -8}, {X: 5, Y: -19}, {X: 14, Y: -9}} {
		rose := p.Lamplit().At(at.X+s.between(-1, 1), at.Y+s.between(-1, 1), s.between(0.85, 1.1))
		rose.Puffs(c.Lighter(0.3), c, "0 -1.8 2.8, 2 0 2.8, 1 1.8 2.8, -1.5 1.5 2.8, -2 -.6 2.8")
		rose.Line(c.Darker(0.35), 0.7, "M0 0c1.5 0 1-2-.3-1.8c-2.6 .4-2 4 .8 3.8q2-.4 2.4-2")
	}
}

// standard is a flag on a pole, 56 high.
func (s *scene) standard(p *pen.Pen) {
	shadow(p, 6)
	p.Line(bark.mid, 1.8, "M-5 0V-36")
	pennant(p.At(-5, -34, 1.05), s.oneOf(banners))
}

// pennant flies from a staff 20 high.
func pennant(p *pen.Pen, c pen.Colour) {
	p = p.Lamplit()
	p.Line(bark.mid, 1.3, "M0 0V-19")
	p.Sweep(c.Lighter(0.15), c.Darker(0.1), "M0-19C7-23 12-15 23-19L18-13.5L23-9C12-5 7-13 0-8Z")
	p.Fill(pen.Dusk.Thin(0.13), "M8-19.7L13-18.2V-8L8-9.3Z")
	p.Disc(0xffd860, 0, -20, 1.5)
}

// pavilion is a tent for a tournament.
func (s *scene) pavilion(p *pen.Pen) {
	const blue = 0x6c88dc
	shadow(p, 38)
	p.Sweep(masonry.light, masonry.mid, "M-29 0L-26-26H26L29 0Q0 5-29 0Z")
	p.Fill(blue, "M-22 1L-19-26H-11L-13 2ZM22 1L19-26H11L13 2Z")
	p.Fill(0x44406c, "M-9 2.5Q-2-8 0-24Q2-8 9 2.5Z")
	if p.IsNight() {
		pane(p, "M-9 2.5Q-2-8 0-24Q2-8 9 2.5Z")
		pool(p, 0, 6, 40)
	}
	p.Sweep(masonry.light, masonry.mid, "M-31-25Q-10-34 0-51Q10-34 31-25Z")
	p.Fill(blue, "M-22-25Q-7-35 0-51Q-4-35-12-25ZM22-25Q7-35 0-51Q4-35 12-25ZM-4-25L0-51L4-25Z")
	p.Fill(0xffd060, "M-31-26H31c0 7-8.8 7-8.8 1c0 6-8.9 6-8.9 0c0 6-8.9 6-8.9 0c0 6-8.8 6-8.8 0"+
		"c0 6-8.9 6-8.9 0c0 6-8.9 6-8.9 0c0 6-8.8 6-8.8-1Z")
	p.Disc(0xffd060, 0, -51, 2)
	if s.life >= withFlags {
		pennant(p.At(0, -49, 0.7), banners[0])
	}
}

func (s *scene) swanLake(p *pen.Pen) {
	reeds(p.At(52, -30, 0.9))
	reeds(p.At(-58, -10, 0.8))
	lilyPad(p.At(44, -14, 0.8))
	lilyPad(p.At(-40, -28, 0.7))
	if s.life >= withSwans {
		swan(p.At(-24, -13, -1.1))
		swan(p.At(22, -13, 1.1))
	}
}
