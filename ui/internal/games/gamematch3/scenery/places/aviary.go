package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Aviary is a glass house for birds in a lush garden.
var Aviary = Place{
	Deep:    0x124850,
	day:     air{0x54c4e0, 0xa8e8e8, 0xfff4d4},
	night:   air{0x081834, 0x103458, 0x2c6480},
	land:    tones{0xa4e8ac, 0x5cc49c, 0x2c9c90},
	road:    tones{0xffe4cc, 0xecb8a0, 0xcc8c80},
	compose: (*scene).aviary,
	frame: func(s *scene) {
		s.inCorners(s.undergrowth)
		s.fireflies(16)
	},
}

// The aviary's steps of life.
const (
	withSongbirds = iota + 1
	withFountain
	withFlamingos
	withPeacock
)

var (
	jungle    = tones{0x88dc84, 0x38ac7c, 0x187470}
	jacaranda = tones{0xe0c4fc, 0xb090e8, 0x7868c0}
	lagoon    = tones{0xc0f4f0, 0x68d0e4, 0x309cb8}
	plumage   = []pen.Colour{0xf85454, 0x4c94f4, 0xffc430}
	blooms    = []pen.Colour{0xff7494, 0xffa04c, 0xfff0f4}
)

func (s *scene) aviary() {
	s.sky()
	s.clouds(0xdcf0f0)
	s.skyline(0.62, 84, 4, func(p *pen.Pen) {
		p.Fade(0x309c9c, 0x70c8b0, "M-52 0C-34-14-36-52-24-72C-16-88 4-88 10-68C14-56 20-58 26-50C36-34 36-12 54 0Z")
	})
	s.skyline(0.45, 52, 6, func(p *pen.Pen) { s.palm(p.At(0, 0, 0.58*s.either())) })
	s.skyline(0.28, 27, 0, func(p *pen.Pen) { s.copse(p.At(0, 0, 1.25), jungle) })
	s.ground(s.turf)
	s.meadow()
	s.trail()
	s.roadbed()
	s.paving(3, 2)
	s.verges()

	s.landmark(s.glasshouse)
	s.feature(plan.Near, 94, 64, s.from(withPeacock, peacock))
	foot, scale := s.room.Claim(s.Nook(plan.Middle), 136, 76)
	s.pond(foot, scale, lagoon, limestone.light)
	s.stand(foot, scale, s.lilyPond)
	s.feature(plan.Far, 84, 72, s.fountain)
	s.feature(plan.Corner, 56, 64, s.birdTable)
	s.feature(plan.Aside, 44, 26, s.hibiscus)
	s.lamps(76, 14, 50, func(p *pen.Pen) { lampPost(p, 0x286068) })
	s.border(56, 84, s.gardenTree)
	s.crowd(24, 56, 84, s.gardenTree)
	s.crowd(34, 42, 26, s.hibiscus)
	s.crowd(30, 36, 30, func(p *pen.Pen) {
		shadow(p, 16)
		s.spray(p.At(0, 0, 0.52), jungle)
		p.Fade(0xffc84c, 0xff6c54, "M0-10L-5-22L-2-20L-4-29L0-24L2-33L4-23L7-26L4-16Z")
	})
	s.strew(40, func(p *pen.Pen) { s.posy(p, s.oneOf(blooms)) })
}

func (s *scene) gardenTree(p *pen.Pen) {
	switch kind := s.between(0, 6); {
	case kind < 3:
		s.palm(p.At(0, 0, s.either()))
	case kind < 4.2:
		s.tree(p, jacaranda)
	default:
		shadow(p, 26)
		s.spray(p.At(0, 0, 1.05), jungle)
	}
}

// palm is about 76 by 92.
func (s *scene) palm(p *pen.Pen) {
	const frond = "M0 0C8-14 28-14 39 4L32 0L31 4L25-2L23 3L18-3L15 2L11-3L8 1Z"
	shadow(p, 20)
	p.Sweep(0xd8b488, 0x9c7860, "M-9 1C-8-24-4-48 3-68L7-67C2-46-1-24 0 1Z")
	p.Line(bark.dark.Thin(0.3), 0.9, "M-8-9h7M-7-19h6M-6-29h5.5M-4.4-39h5M-2-49h4.4M.5-58h4")
	for i, lift := range [...]float64{34, -52, -10} {
		for _, side := range [...]float64{-1, 1} {
			top := jungle.mid.Mix(jungle.light, float64(i)/2)
			p.At(5, -68, side*(0.76+0.11*float64(i))).Turned(lift+s.between(-9, 9)).
				Fade(top, top.Mix(jungle.dark, 0.65), frond)
		}
	}
	p.Discs(bark.mid, "2.5 -65 2.6, 7.5 -64.5 2.6")
}

func (s *scene) hibiscus(p *pen.Pen) {
	s.bush(p, jungle)
	c := s.oneOf(blooms)
	for _, at := range [...]pen.Point{{X: -12, Y: -8}, {X: -2, Y: -17}, {X: 11, Y: -9}} {
		flower(p.Brightened(0.2).At(at.X+s.between(-2, 2), at.Y+s.between(-2, 2), s.between(0.7, 1)), c, 0xffe070)
	}
}

// undergrowth fills a bottom corner.
func (s *scene) undergrowth(p *pen.Pen) {
	const monstera = "M0 0C-12 8-24-2-24-14L-10-13L-23-20L-21-28L-8-22L-18-33Q-10-44 0-48Q10-44 18-33L8-22L21-28" +
		"L23-20L10-13L24-14C24-2 12 8 0 0Z"
	shade := tones{0x48b080, 0x20846c, 0x10545c}
	s.spray(p.At(6, -18, 1.5), shade)
	s.spray(p.At(84, 8, 0.8), shade)
	for _, leaf := range [...]*pen.Pen{p.At(36, -4, 1).Turned(48), p.At(8, -14, 1.05).Turned(8)} {
		leaf.Fade(shade.light, shade.dark, monstera)
		leaf.Line(jungle.light.Thin(0.5), 1, "M0 14V-42M0-6L-16-7M0-6L16-7M0-15L-14-21M0-15L14-21M0-26L-9-34M0-26L9-34")
	}
	flower(p.At(30, -12, 2), blooms[0], 0xffe070)
	flower(p.At(54, -4, 1.4), blooms[1], 0xffe070)
}

func (s *scene) lilyPond(p *pen.Pen) {
	s.spray(p.At(50, -32, 0.5), jungle)
	reeds(p.At(-58, -12, 0.85))
	lilyPad(p.At(42, -14, 1))
	lilyPad(p.At(-42, -25, 0.8))
	lilyPad(p.At(-4, -10, 0.8))
	if s.life >= withFlamingos {
		flamingo(p.At(4, -24, 0.78))
		flamingo(p.At(-26, -12, -1))
		flamingo(p.At(28, -10, 0.95))
	}
}

// fountain is a round bed of flowers until it is built.
func (s *scene) fountain(p *pen.Pen) {
	shadow(p.At(0, -4, 1), 44)
	p.Sweep(masonry.light, masonry.dark, "M-38-14V-7C-36 5 36 5 38-7V-14Z")
	p.Oval(masonry.light, 0, -14, 39, 10)
	if s.life < withFountain {
		p.Oval(bark.mid, 0, -14, 34, 7.5)
		s.hibiscus(p.At(-14, -12, 0.85))
		s.hibiscus(p.At(13, -11, 0.9))
		return
	}
	halo(p, lagoon.mid, 0, -32, 58)
	p = p.Lamplit()
	p.Oval(lagoon.mid, 0, -14, 34, 7.5)
	p.Sweep(masonry.light, masonry.dark, "M-8-13Q-2-18-3-30Q-18-31-21-39H21Q18-31 3-30Q2-18 8-13Q0-10-8-13Z")
	p.Oval(masonry.light, 0, -39, 22, 4.5)
	p.Oval(lagoon.mid, 0, -39.4, 19, 3)
	p.Sweep(masonry.light, masonry.dark, "M-4-39Q-1-44-2-49L-5-53H5L2-49Q1-44 4-39Z")
	for _, side := range [...]float64{-1, 1} {
		const jets = "M0-53C0-76 14-74 16-42M20-39Q28-36 28-16M10-36Q13-30 13-12"
		half := p.At(0, 0, side)
		half.Line(lagoon.mid.Lighter(0.3).Thin(0.85), 3.4, jets)
		half.Line(pen.White, 1.2, jets)
		half.Discs(pen.White, "28 -15 2.8, 24 -14 2, 13 -11 2.6, 16 -41 2, 19 -62 1.2, 23 -53 1, 33 -27 1")
	}
}

func (s *scene) birdTable(p *pen.Pen) {
	shadow(p, 14)
	p.Line(masonry.light, 3, "M0 0V-30M-26-29H26")
	p.Fade(0xffe8b8, 0xf8cc90, "M-9-30V-46L0-54L9-46V-30Z")
	p.Line(0xf0706c, 3.4, "M-12-44L0-56L12-44")
	p.Disc(bark.dark, 0, -41, 3.4)
	s.posy(p.At(4, 2, 1), blooms[0])
	if s.life >= withSongbirds {
		songbird(p.At(-21, -30, 1.05), plumage[1], 0xffd8a0)
		songbird(p.At(21, -30, -1.05), plumage[0], 0xffe8d8)
		songbird(p.At(-16, 2, 0.9), plumage[2], 0xfff4c0)
	}
}
