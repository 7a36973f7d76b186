package places

import (
	"cmp"
	"slices"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// prop stands on the ground, and hides whatever stands behind it.
type prop struct {
	draw  string
	foot  pen.Point
	scale float64
}

// setUpProps finds room for everything, for the most important things first.
func (s *scene) setUpProps() {
	p, place := s.plan, s.place
	s.stand("bright .2 landmark", p.Gate, p.Scale) // Its own lights keep it a little out of the night.
	if place.flank != "" {
		s.setUpFlanks()
	}
	for i := range place.features {
		f := &place.features[i]
		foot, scale := s.room.Claim(p.Nook(f.nook), f.width, f.height)
		if f.isPond {
			s.room.Cover(foot, f.width*scale, f.width*scale/3)
		}
		s.stand(f.draw, foot, scale)
	}
	for i := range place.wayside {
		s.setUpWayside(&place.wayside[i])
	}
	s.setUpBorder()
	for i := range place.crowds {
		crowd := &place.crowds[i]
		s.scatter(crowd.tries, func(foot pen.Point, scale float64) { s.plant(crowd, foot, scale) })
	}
}

func (s *scene) setUpFlanks() {
	p := s.plan
	scale := min(p.Width/430, 1.2)
	for _, side := range [...]float64{-1, 1} {
		foot := pen.Point{X: p.Width * (1 + side) / 2, Y: p.Horizon + 165 + 25*side}
		s.room.Cover(foot, 70*scale, foot.Y)
		s.stand(s.place.flank, foot, -side*scale)
	}
}

// setUpWayside spreads a scatter's tries along the road. Each goes on until it finds room.
func (s *scene) setUpWayside(thing *scatter) {
	for i := 24; i < len(s.way)-8; i++ {
		foot := s.way[i].Beside(1.9 - 3.8*float64(i%2))
		if foot.Y < s.plan.Bottom && s.plant(thing, foot, s.plan.Nearness(foot.Y)) {
			s.room.Cover(foot, thing.width, thing.height/2) // Or a tree might hide it.
			i += len(s.way) / int(thing.tries)
		}
	}
}

func (s *scene) setUpBorder() {
	p := s.plan
	reach := min(max(34, (p.Width-540)/4), 200)
	s.book.Seed(3)
	for i := range int(reach * s.place.border.tries / 34) {
		foot := pen.Point{X: s.book.Between(-8, reach), Y: s.book.Between(p.Horizon+14, p.Height)}
		if i%2 == 0 {
			foot.X = p.Width - foot.X
		}
		s.plant(&s.place.border, foot, p.Nearness(foot.Y)*s.book.Between(0.85, 1.25))
	}
}

// plant sets a thing up if there is room for it.
func (s *scene) plant(thing *scatter, foot pen.Point, scale float64) bool {
	hasRoom := s.room.Plant(foot, thing.width*scale, thing.height*scale)
	if hasRoom {
		s.stand(thing.draw, foot, scale)
	}
	return hasRoom
}

func (s *scene) stand(draw string, foot pen.Point, scale float64) {
	s.props = append(s.props, prop{draw, foot, scale})
}

func (s *scene) drawProps() {
	slices.SortStableFunc(s.props, func(a, b prop) int { return cmp.Compare(a.foot.Y, b.foot.Y) })
	for i := range s.props {
		prop := &s.props[i]
		s.book.Seed(prop.foot.X + prop.foot.Y)
		// What stands up catches more of the moon than the ground does.
		p := s.pen.Bright(0.07).Hazed(s.air, max(0, 0.09-s.plan.Depth(prop.foot.Y)))
		s.book.Draw(p.At(prop.foot.X, prop.foot.Y, prop.scale), prop.draw)
	}
}
