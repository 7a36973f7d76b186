package places

import (
	"math"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// wave is the line of a range of hills.
type wave struct{ level, height, length, phase float64 }

func (w wave) at(x float64) float64 {
	turn := 2*math.Pi*x/w.length + w.phase
	return w.level + w.height*(0.75*math.Sin(turn)+0.25*math.Sin(2.3*turn+w.phase))
}

// hill fills from a wave down to a level.
func (s *scene) hill(p *pen.Pen, top, bottom pen.Colour, w wave, foot float64) {
	const stride = 8
	outline := make([]pen.Point, 0, int(s.Width/stride)+8)
	for x := -float64(bleed); x < s.Width+bleed+stride; x += stride {
		outline = append(outline, pen.Point{X: x, Y: w.at(x)})
	}
	outline = append(outline, pen.Point{X: s.Width + bleed, Y: foot}, pen.Point{X: -bleed, Y: foot})
	p.Polygon(top, bottom, outline)
}

// farHills draws hills behind the horizon, and returns their line.
func (s *scene) farHills(haze float64, c tones, rise, length float64) wave {
	scale := s.skyScale()
	w := wave{s.Horizon - rise*scale, (6 + rise*0.3) * scale, length * scale, rise}
	s.hill(s.far(haze), c.light, c.mid, w, s.Horizon+12)
	return w
}

// ground draws swells of land, each lit on its brow and shaded where the next rises. The place dresses
// each brow.
func (s *scene) ground(dress func(brow wave, c pen.Colour)) {
	land, depth := s.place.land, s.Height-s.Horizon
	count := max(3, math.Round(depth/115))
	brow := func(i float64) wave {
		if i == 0 {
			return wave{s.Horizon - 2, 3, 330, 1}
		}
		share := math.Pow(i/count, 1.3)
		return wave{s.Horizon + depth*share, 9 + 20*share, 470 + 150*share, 2.6 * i}
	}
	for i := 0.0; i < count; i++ {
		w, next, near := brow(i), brow(i+1), i/count
		top, bottom := land.light.Mix(land.mid, near*0.7), land.mid.Mix(land.dark, 0.3+near*0.85)
		if i == 0 {
			bottom = land.mid
		}
		s.hill(s.Pen, top, bottom, w, next.level+next.height+2)
		s.reseed(i)
		dress(w, top)
	}
}

// turf gives a brow a fringe of grass.
func (s *scene) turf(brow wave, c pen.Colour) {
	for x := 0.0; x < s.Width; x += s.between(6, 46) {
		y := brow.at(x) + 2
		tuft(s.At(x, y, s.Nearness(y)*s.between(0.7, 1.2)*s.either()), c)
	}
}

// meadow draws patches of light and shade, and tufts of grass.
func (s *scene) meadow() {
	land := s.place.land
	s.strew(26, func(p *pen.Pen) { patch(p, land.light.Thin(0.3)) })
	s.strew(18, func(p *pen.Pen) { patch(p, land.dark.Thin(0.22)) })
	s.strew(110, func(p *pen.Pen) { tuft(p.At(0, 0, 0.8), land.dark.Thin(0.75)) })
	s.strew(40, func(p *pen.Pen) { tuft(p.At(0, 0, 0.7), land.light) })
}

func patch(p *pen.Pen, c pen.Colour) {
	p.Fill(c, "M-20 0C-30 0-30 5-20 5H-6C-12 6-10 10-2 10H18C28 10 28 5 18 5H12C20 4 18 0 10 0Z")
}

// shadow lies under whatever stands, a little to the right.
func shadow(p *pen.Pen, radius float64) {
	p.Oval(pen.Dusk.Thin(0.16), radius*0.14, 0, radius, radius*0.22)
}

var stone = tones{0xdcdad8, 0xb2b2bc, 0x8688a0}

func rock(p *pen.Pen, c tones) {
	shadow(p, 19)
	p.Fade(c.mid, c.dark, "M-16 0Q-17-7-12-14Q-9-19-1-19Q7-19 11-13Q15-7 15 0Q0 3-16 0Z")
	p.Fill(c.dark.Thin(0.7), "M5-11L11-13Q15-7 15 0Q9 1.5 3 1.5Z")
	p.Fill(c.light, "M-13-12Q-9-19-1-19Q7-19 11-13L4-10Q-5-9-13-12Z")
	p.Fade(c.light, c.dark, "M9 2Q9-6 15-6Q21-6 22 1Q16 4 9 2Z")
}

func pebbles(p *pen.Pen, c tones) {
	p.Oval(c.dark.Thin(0.6), 1.5, 0.8, 5.5, 1.6)
	p.Fade(c.light, c.mid, "M-4 1C-4-4 3-4 3.5 1ZM4.5 2C4.5-1 8-1 8.5 2Z")
}

// pond lays water, 124 by 42, on the ground.
func (s *scene) pond(foot pen.Point, scale float64, water tones, bank pen.Colour) {
	const shore = "M-62-20C-64-34-38-41-16-38C2-36 12-42 34-40C58-38 68-26 62-15C56-3 30 1 6-2C-14-4-58 2-62-20Z"
	s.room.Cover(foot, 124*scale, 42*scale)
	p := s.At(foot.X, foot.Y, scale)
	p.At(0, 3, 1).Stretched(1.07, 1.14).Fill(bank, shore)
	p.Fill(water.dark, shore)
	p.Stretched(0.99, 0.9).Fade(water.mid, water.light, shore)
	p.Line(pen.White.Thin(0.5), 1.2, "M-46-22h14M-38-17h18M22-29h16M30-11h12M-6-9h10")
	if s.IsNight() {
		p.Lit().Glow(pen.Colour(0xb8ccff).Thin(0.4), 12, -20, 44, 14)
	}
}
