package places

import "math"

// drawSky draws the air, the sun or the moon and the stars, and clouds.
func (s *scene) drawSky() {
	p, lit := s.plan, s.pen.Bright(1)
	middle := p.Horizon * 0.55
	band(lit, p, -bleed, middle+3)
	lit.Fill(s.book.Ink("sky-1>sky"))
	band(lit, p, middle, p.Horizon+bleed)
	lit.Fill(s.book.Ink("sky>sky+1"))
	s.book.Seed(float64(s.place.Deep))
	for range int(min(p.Width*p.Horizon/800, 400)) {
		s.draw("star", s.book.Between(0, p.Width), s.book.Between(0, p.Horizon*0.9), 1, 0)
	}
	s.draw("sun", p.Sun.X, p.Sun.Y, max(p.SkyScale, 0.8), 0)
	if len(s.place.overhead) == 0 {
		s.drawClouds()
	}
}

func (s *scene) drawClouds() {
	p := s.plan
	heights := [...]float64{0.24, 0.56, 0.16, 0.42, 0.66, 0.3, 0.5}
	for i, x := 0, 40.0; x < p.Width+30; i, x = i+1, x+s.book.Between(70, 115) {
		height := heights[i%len(heights)] // The lower a cloud, the farther it is.
		if y := p.Horizon*height + 12; math.Hypot(x-p.Sun.X, y-12-p.Sun.Y) > 50 {
			s.draw("cloud", x, y, 1.25-height*0.8, height*0.3)
		}
	}
}

// drawSkyline draws what lies behind the horizon.
func (s *scene) drawSkyline() {
	p, scale := s.plan, s.plan.SkyScale
	for _, r := range s.place.skyline {
		line := wave{level: p.Horizon + 6 - r.rise*scale, length: (280 + 3*r.rise) * scale, phase: r.rise}
		if r.hill != "" {
			line.height = (5 + r.rise*0.3) * scale
			s.hill(s.pen.Hazed(s.air, r.haze), line, p.Horizon+bleed, s.book.Ink(r.hill))
		}
		s.book.Seed(r.haze + r.gap)
		gap := r.gap * scale
		for x := s.book.Between(0, r.gap/3); x < p.Width+gap/2; x += gap * s.book.Between(0.6, 1.3) {
			if !r.isTall || math.Abs(x-p.Sun.X) > 34*scale {
				s.draw(r.draw, x, line.at(x)+2, scale*s.book.Between(0.75, 1.15), r.haze)
			}
		}
	}
}
