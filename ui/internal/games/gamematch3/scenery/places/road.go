package places

import (
	"math"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// ribbon returns the outline of a strip along a road, whose edges are at -1 and 1.
func ribbon(steps []plan.Step, left, right float64) []pen.Point {
	outline := make([]pen.Point, 2*len(steps))
	for i, step := range steps {
		outline[i], outline[len(outline)-1-i] = step.Beside(left), step.Beside(right)
	}
	return outline
}

// roadbed draws the bare road, sunk a little into the land.
func (s *scene) roadbed() {
	road, verge := s.place.road, s.place.land.dark.Thin(0.35)
	s.Polygon(verge, verge, ribbon(s.way, -1.22, 1.22))
	s.At(0, -1.2, 1).Polygon(road.dark, road.dark, ribbon(s.way, -1.04, 1.04))
	s.At(0, 0.6, 1).Polygon(road.light.Mix(road.mid, 0.4), road.mid, ribbon(s.way, -0.96, 0.96))
	s.reseed(4)
}

// trail draws the way on over the horizon.
func (s *scene) trail() {
	s.far(0.15).Polygon(s.place.road.light, s.place.road.mid, ribbon(s.Trail(), -1, 1))
}

// along draws at every so many steps of the road, somewhere between two lines along it.
func (s *scene) along(every int, left, right float64, draw drawing) {
	for i := 0; i < len(s.way)-4; i += every {
		at := s.way[i].Beside(s.between(left, right))
		draw(s.At(at.X, at.Y, s.Nearness(at.Y)*s.between(0.7, 1.15)))
	}
}

// verges lets grass grow over both edges of the road.
func (s *scene) verges() {
	land := s.place.land
	for _, side := range [...]float64{-1, 1} {
		s.along(7, side, side*1.2, func(p *pen.Pen) {
			tuft(p.At(0, 2, s.between(0.4, 0.9)), land.mid.Mix(land.dark, s.between(0.2, 1)))
		})
	}
}

// paving lays staggered courses of stones, each so many steps long.
func (s *scene) paving(length int, across float64) {
	const joint, margin = 0.05, 0.9
	road, width := s.place.road, 2*margin/across
	for i := 0; i+length < len(s.way); i += length {
		from, to := s.way[i], s.way[i+length]
		for left := -margin - width/2*float64(i/length%2); left < margin-joint; left += width {
			a, b := max(left, -margin)+joint, min(left+width, margin)-joint
			c := road.light.Mix(road.dark, math.Pow(s.between(0, 0.8), 2))
			s.Cobble(c, from.Beside(a), from.Beside(b), to.Beside(b), to.Beside(a))
		}
	}
}

// lamps sets up a drawing beside the road, here and there.
func (s *scene) lamps(every int, width, height float64, draw drawing) {
	for i := 24; i < len(s.way)-8; i++ {
		for _, side := range [...]float64{-1.9, 1.9} {
			foot := s.way[min(i, len(s.way)-1)].Beside(side)
			scale := s.Nearness(foot.Y)
			if foot.Y < s.Bottom && s.room.Plant(foot, width*scale, height*scale) {
				s.stand(foot, scale, draw)
				i += every
				break
			}
		}
	}
}
