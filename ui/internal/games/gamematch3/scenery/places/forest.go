package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Forest is an old wood, deep in moss.
var Forest = Place{
	Deep:    0x183a30,
	day:     air{0x5ca888, 0xa8d8a8, 0xf0f4bc},
	night:   air{0x08162c, 0x14344c, 0x306478},
	land:    tones{0xa8cc68, 0x60a058, 0x30704c},
	road:    tones{0xe4d0a0, 0xbc9c70, 0x84684c},
	compose: (*scene).forest,
	frame: func(s *scene) {
		s.canopy()
		s.sunbeams()
		s.inCorners(s.bracken)
		s.fireflies(40)
	},
}

// The forest's steps of life.
const (
	withToadstools = iota + 1
	withBluebells
	withOwl
	withDeer
)

var (
	oldBark = tones{0xa07c5c, 0x74584c, 0x443844}
	moss    = tones{0xb0d464, 0x70ac50, 0x3c7c4c}
	oakLeaf = tones{0x78b85c, 0x3c8854, 0x1c5848}
)

func (s *scene) forest() {
	s.sky()
	for _, haze := range [...]float64{0.8, 0.62, 0.4} {
		s.skyline(haze, 26/haze+16, 0, func(p *pen.Pen) { s.farTrunk(p, (1.2-haze)*s.between(0.7, 1.5)) })
		s.skyline(haze, 34, 14*haze, func(p *pen.Pen) { s.copse(p.At(0, 0, 0.6+haze), oakLeaf) })
	}
	s.ground(s.turf)
	s.meadow()
	s.trail()
	s.roadbed()
	s.along(5, -0.45, 0.45, func(p *pen.Pen) {
		p = p.Stretched(s.between(0.8, 1.2), 1)
		p.Oval(s.place.road.dark.Thin(0.6), 0.5, 1.4, 7.5, 4.6)
		p.Fade(0xe4dcc4, 0xc4bca8, "M-7 0C-8-5 2-6 6-3C10 2 2 5-3 4Q-6.5 3-7 0Z")
	})
	s.verges()

	s.landmark(s.oldOak)
	s.feature(plan.Near, 70, 84, s.from(withDeer, deer))
	s.feature(plan.Middle, 120, 50, s.fallenLog)
	s.feature(plan.Corner, 54, 44, s.from(withToadstools, func(p *pen.Pen) { toadstools(p.At(0, 0, 1.3)) }))
	s.feature(plan.Far, 96, 40, s.from(withBluebells, s.bluebellDrift))
	s.feature(plan.Aside, 70, 30, s.from(withBluebells, func(p *pen.Pen) { s.bluebellDrift(p.At(0, 0, 0.8)) }))
	s.giants()
	s.crowd(22, 28, 24, s.from(withToadstools, func(p *pen.Pen) { toadstools(p.At(0, 0, 0.68*s.either())) }))
	s.crowd(44, 26, 26, s.from(withBluebells, s.bluebells))
	s.border(50, 50, func(p *pen.Pen) { s.bush(p.At(0, 0, 1.35), oakLeaf) })
	s.crowd(60, 44, 30, func(p *pen.Pen) { s.fern(p.At(0, 0, 0.62), moss) })
	s.crowd(22, 38, 20, mossyRock)
	s.strew(50, func(p *pen.Pen) {
		p.Turned(s.between(50, 120)).At(0, 0, 0.55).Fill(s.oneOf([]pen.Colour{0xe0b050, 0xc88848}), leafShape)
	})
}

// farTrunk reaches from the horizon out of the picture.
func (s *scene) farTrunk(p *pen.Pen, girth float64) {
	p = p.Stretched(girth*s.either(), max(1, s.Horizon/s.skyScale()/200))
	p.Fill(0x2c5c54, "M-20 0Q-9-10-9-50C-8-90-12-110-34-150L-60-290H-52L-26-156Q-14-140-7-126L-6-300H8L7-150"+
		"Q20-170 26-290H33Q30-160 9-116C7-70 7-14 20 0Z")
}

// giants stand at both sides, and reach into the canopy.
func (s *scene) giants() {
	for _, side := range [...]float64{-1, 1} {
		foot := pen.Point{X: s.Width/2 + side*(s.Width/2+2), Y: s.Horizon + (s.Height-s.Horizon)*(0.3+0.07*side)}
		if s.IsWide {
			foot.Y = s.Horizon + (s.Height-s.Horizon)*(0.5-0.1*side)
		}
		girth := min(s.Width/460, 1.25)
		s.room.Cover(foot, 70*girth, foot.Y)
		s.stand(foot, -side*girth, func(p *pen.Pen) { s.giant(p, foot.Y/girth) })
	}
}

// giant shows only its right half.
func (s *scene) giant(p *pen.Pen, height float64) {
	shadow(p, 66)
	bole := p.Stretched(1, height/300)
	bole.Fade(oldBark.dark, oldBark.mid, "M-30 0V-310H44C26-270 22-220 23-150C24-90 22-50 30-24L20 0Z")
	bole.Fade(oldBark.mid, oldBark.light, "M44-310C26-270 22-220 23-150C24-90 22-50 30-24H22C14-70 17-110 15-160C14-230 18-270 32-310Z")
	bole.Line(oldBark.dark.Thin(0.55), 1.5, "M6-30C2-70 9-90 5-130M9-150C6-190 8-230 14-270M15-60q-3-20-1-44M0-160q-3-30 0-70")
	p.Fade(oldBark.mid, oldBark.mid.Mix(oldBark.dark, 0.6), "M-30 2V-40H27C32-18 44-8 62-2Q46 4 28-6Q30 4 38 10Q18 10 8-2Q2 8-30 2Z")
	p.Fade(moss.light, moss.mid, "M24-62C26-24 42-9 62-2Q48 1 42-6Q34-4 32-14Q22-12 23-24Q14-28 19-38Q16-52 24-62Z")
	for y := -70.0; y > -height*0.7; y -= s.between(7, 13) {
		p.At(14+y/26+s.between(-5, 5), y, s.between(0.7, 1)).Turned(s.between(-130, 130)).Fill(moss.mid, leafShape)
	}
	s.fern(p.At(18, 10, 0.7), moss)
}

// canopy closes the picture overhead, and hangs lowest at the sides.
func (s *scene) canopy() {
	s.reseed(6)
	reach := min(s.Top+10, s.Horizon*0.42)
	for layer, c := range [...]tones{{0x98cc6c, 0x64a860, 0}, {0x4c985c, 0x307850, 0}, {0x286c4c, 0x184c44, 0}} {
		for x := -10.0; x < s.Width+30; x += s.between(30, 46) {
			edge := 2*x/s.Width - 1
			low := reach * (0.55 + 0.75*edge*edge) * (1 - 0.3*float64(layer)) * s.between(0.85, 1.1)
			s.Box(c.light, c.light, x-26, -bleed, 52, low-16+bleed)
			s.clump(s.Pen, c.light, c.mid, x, low-20, 34, 22)
			for range 3 {
				s.At(x+s.between(-26, 26), low+s.between(-16, 2), 1).Turned(s.between(120, 240)).Fill(c.light, leafShape)
			}
		}
	}
}

// sunbeams slant down through the leaves. At night they are the moon's.
func (s *scene) sunbeams() {
	light, top := pen.Colour(0xfffac8).Thin(0.3), s.Horizon*0.3
	if s.IsNight() {
		light = pen.Colour(0xa0d0f8).Thin(0.13)
	}
	s.reseed(7)
	for x := s.Width * 0.12; x < s.Width*0.9; x += s.between(70, 150) {
		width, length := s.between(8, 22), (s.Height-top)*s.between(0.45, 0.75)
		at := func(down, across float64) pen.Point {
			return pen.Point{X: x + down*length*0.32 + across*width*(1+1.6*down), Y: top + down*length}
		}
		p := s.Lit()
		p.Polygon(light.Thin(0), light, []pen.Point{at(0, 0), at(0, 1), at(0.2, 1), at(0.2, 0)})
		p.Polygon(light, light.Thin(0), []pen.Point{at(0.2, 0), at(0.2, 1), at(1, 1), at(1, 0)})
	}
}

// bracken fills a bottom corner.
func (s *scene) bracken(p *pen.Pen) {
	shade := tones{0x4c9458, 0x286c4c, 0x144440}
	s.clump(p, shade.mid, shade.dark, 0, -14, 46, 36)
	s.fern(p.At(16, -8, 1.7), shade)
	s.fern(p.At(76, 10, 1.1), shade)
}
