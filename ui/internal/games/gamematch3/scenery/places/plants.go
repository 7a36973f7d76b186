package places

import (
	"math"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

var (
	bark    = tones{0xb8865a, 0x8f6244, 0x5f4238}
	foliage = tones{0xa2d866, 0x5cae52, 0x2f7d52}
	needles = tones{0x62b07c, 0x3a8c6c, 0x266a60}
)

const leafShape = "M0 0C-4-3-3-8 0-11C3-8 4-3 0 0Z"

// clump is a round mass of leaves, never twice the same.
func (s *scene) clump(p *pen.Pen, top, bottom pen.Colour, x, y, across, down float64) {
	var corners [10]pen.Point
	start := s.between(0, 1)
	for i := range corners {
		sin, cos := math.Sincos(start + (float64(i)+s.between(-0.22, 0.22))*2*math.Pi/float64(len(corners)))
		corners[i] = pen.Point{X: x + across*cos, Y: y + down*sin}
	}
	p.Lobes(top, bottom, corners[:])
}

// crown is the head of a tree, about 64 by 52 round the origin.
func (s *scene) crown(p *pen.Pen, c tones) {
	half := c.mid.Mix(c.dark, 0.55)
	s.clump(p, half, c.dark, 1, 3, 26, 18)
	s.clump(p, c.mid, half, 15, s.between(-5, 0), 14, 11)
	s.clump(p, c.light.Mix(c.mid, 0.5), half, -16, s.between(-3, 2), 14, 11)
	s.clump(p, c.light, c.mid, s.between(-5, 0), -13, 17, 12)
	s.clump(p, c.light.Mix(c.mid, 0.4), c.mid.Mix(c.dark, 0.3), s.between(-3, 4), 3, 12, 8)
	p.Fill(c.light.Lighter(0.25), "M-12-17q1-4 5-3q-1 4-5 3M-4-20q3-3 6 0q-3 2-6 0M-23-3q1-4 5-3q-1 4-5 3"+
		"M-4 0q2-3 5-1q-2 3-5 1M15-7q3-2 5 1q-3 2-5-1")
}

func trunk(p *pen.Pen, c tones) {
	shadow(p, 26)
	p.Sweep(c.light, c.dark, "M-8 1Q-4-3-4-12Q-4-22-13-34L-9-36L-1-26L7-38L11-35Q4-24 4-12Q4-3 9 1Q0 3-8 1Z")
}

// tree is about 64 by 78.
func (s *scene) tree(p *pen.Pen, c tones) {
	trunk(p, bark)
	s.crown(p.At(0, -48, 1), c)
}

// bush is about 44 by 24.
func (s *scene) bush(p *pen.Pen, c tones) {
	shadow(p, 24)
	s.clump(p, c.mid, c.dark, 10, -8, 11, 7)
	s.clump(p, c.light, c.mid.Mix(c.dark, 0.6), -3, -12, 13, 10)
	s.clump(p, c.light.Mix(c.mid, 0.4), c.dark, -13, -5, 8, 5)
	p.Fill(c.light.Lighter(0.25), "M-9-17q1-4 5-3q-1 4-5 3M-1-19q3-2 5 1q-3 2-5-1")
}

// pine is about 44 by 80.
func pine(p *pen.Pen, c tones) {
	shadow(p, 19)
	p.Fill(bark.dark, "M-3 1V-14H3V1Z")
	for i := range 4 {
		tier := p.At(0, -10-float64(i)*15, 1-float64(i)*0.19)
		tier.Fade(c.dark, c.mid.Mix(c.dark, 0.5), "M0-38Q8-14 23-2Q18 2 12-1Q6 4 0 1Q-6 4-12-1Q-18 2-23-2Q-8-14 0-38Z")
		tier.Fade(c.mid, c.light, "M0-38Q1-16 5-2Q-5 4-12-1Q-18 2-23-2Q-8-14 0-38Z")
	}
}

// poplar is about 22 by 66.
func poplar(p *pen.Pen, c tones) {
	shadow(p, 12)
	p.Fill(bark.dark, "M-1.5 1V-8H1.5V1Z")
	p.Fade(c.mid, c.dark, "M0-66C7-56 12-34 11-19C10-2-10-2-11-19C-12-34-7-56 0-66Z")
	p.Fade(c.light, c.mid, "M0-66C3-56 5-48 2-42C6-36 4-30 0-27C3-18-2-10-8-10C-14-22-9-52 0-66Z")
}

// copse is a distant line of trees.
func (s *scene) copse(p *pen.Pen, c tones) {
	s.clump(p, c.mid, c.dark, 11, -8, 11, 8)
	s.clump(p, c.light.Mix(c.mid, 0.4), c.dark, -4, -12, 11, 11)
}

func tuft(p *pen.Pen, c pen.Colour) {
	p.Fill(c, "M-4 0Q-4-4-7-7Q-3-6-1.5-2Q-2-7 0-11Q2-6 1.5-2Q3-6 7-7Q4-3 4 0Z")
}

// flower is a head of five petals, 10 across, round the origin.
func flower(p *pen.Pen, petal, heart pen.Colour) {
	p.Discs(petal, "0 -3 2.2, 2.9 -.9 2.2, 1.8 2.4 2.2, -1.8 2.4 2.2, -2.9 -.9 2.2")
	p.Disc(heart, 0, 0, 1.6)
}

// posy is three small flowers on their stalks.
func (s *scene) posy(p *pen.Pen, petal pen.Colour) {
	tuft(p, s.place.land.dark)
	flower(p.At(0, -10, 0.62), petal, 0xffc83c)
	flower(p.At(-7, -5, 0.48), petal, 0xffc83c)
	flower(p.At(8, -4, 0.42), petal, 0xffc83c)
}

// spray is a fan of long leaves, about 50 high.
func (s *scene) spray(p *pen.Pen, c tones) {
	for _, angle := range [...]float64{-4, 24, -34, 50, -60, 74} {
		leaf := p.Turned(angle+s.between(-6, 6)).At(0, 0, s.between(0.8, 1.1)-math.Abs(angle)/300)
		leaf.Fade(c.mid, c.dark, "M0 0C-11-16-9-38 3-54C12-36 10-16 0 0Z")
		leaf.Fade(c.light, c.dark, "M0 0C-11-16-9-38 3-54Q0-28 0 0Z")
	}
}

// reeds are about 30 high.
func reeds(p *pen.Pen) {
	p.Fade(foliage.mid, foliage.dark, "M-5 0Q-6-12-12-19Q-4-14-2-4L-2-24H-1L1-4L4-19H5L3-3Q6-12 12-15Q6-8 6 0Z")
	p.Line(bark.mid, 3.2, "M-1.5-23v-6M4.5-18l.8-5")
}

func lilyPad(p *pen.Pen) {
	p.Fade(0x8fd070, 0x4ea85c, "M0 0L7 2C2 5-9 4-9 0C-9-4 7-5 9-1Z")
	flower(p.At(-2, -2, 0.6).Stretched(1.1, 0.8), 0xffd0e2, 0xffd84c)
}

// thicket fills a bottom corner with dark leaves and flowers.
func (s *scene) thicket(p *pen.Pen, c tones, petal pen.Colour) {
	s.spray(p.At(22, -22, 1.15), c)
	s.clump(p, c.mid, c.dark, 0, -22, 38, 34)
	s.spray(p.At(84, 6, 0.75), c)
	s.clump(p, c.light.Mix(c.mid, 0.5), c.dark, 46, -2, 32, 24)
	flower(p.At(14, -40, 1.3), petal, 0xffc83c)
	flower(p.At(48, -15, 1.1), petal, 0xffc83c)
	flower(p.At(28, -24, 0.8), petal, 0xffc83c)
	flower(p.At(6, -16, 0.9), petal, 0xffc83c)
}
