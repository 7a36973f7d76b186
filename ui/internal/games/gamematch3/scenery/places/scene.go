package places

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// bleed is how far the sky and the ground reach past the window's edges.
const bleed = 12

type drawing func(*pen.Pen)

// prop is a drawing that stands on the ground, and hides whatever stands behind it.
type prop struct {
	foot  pen.Point
	scale float64
	draw  drawing
}

// scene is one picture while it is being painted.
type scene struct {
	*pen.Pen
	plan.Plan
	place *Place
	air   air
	life  int
	way   []plan.Step
	room  *plan.Room
	props []prop
	dice  rand.PCG
}

func newScene(p *pen.Pen, layout plan.Plan, place *Place, life int, isNight bool) *scene {
	s := &scene{Pen: p, Plan: layout, place: place, air: place.day, life: life, way: layout.Road()}
	if isNight {
		s.Pen, s.air = p.Moonlit(1), place.night
	}
	s.room = plan.NewRoom(&s.Plan, s.way)
	return s
}

// reseed makes what follows the same whatever came before, so that more life moves nothing.
func (s *scene) reseed(seed float64) { s.dice.Seed(math.Float64bits(seed), uint64(s.place.Deep)) }

func (s *scene) between(low, high float64) float64 {
	return low + (high-low)*float64(s.dice.Uint64()>>11)/(1<<53)
}

func (s *scene) either() float64 { return math.Copysign(1, s.between(-1, 1)) }

func (s *scene) oneOf(colours []pen.Colour) pen.Colour {
	return colours[s.dice.Uint64()%uint64(len(colours))]
}

// far returns a pen for what lies behind a share of haze.
func (s *scene) far(haze float64) *pen.Pen { return s.Hazed(s.air.low.Mix(s.air.middle, 0.5), haze) }

// on returns a pen for what is on the ground at a point.
func (s *scene) on(foot pen.Point, scale float64) *pen.Pen {
	return s.far(max(0, 0.2-s.Depth(foot.Y))).At(foot.X, foot.Y, scale)
}

// from returns a drawing that shows only from a step of life on. Its ground is kept for it until then.
func (s *scene) from(step int, draw drawing) drawing {
	if s.life < step {
		return func(*pen.Pen) {}
	}
	return draw
}

func (s *scene) stand(foot pen.Point, scale float64, draw drawing) {
	s.props = append(s.props, prop{foot, scale, draw})
}

// landmark sets up a drawing at the end of the road.
func (s *scene) landmark(draw drawing) {
	s.stand(s.Gate, 1, func(*pen.Pen) { draw(s.atGate()) })
}

// atGate returns the landmark's pen. Its own lights keep it a little out of the night.
func (s *scene) atGate() *pen.Pen { return s.At(s.Gate.X, s.Gate.Y, s.Scale).Brightened(0.16) }

// feature sets up a drawing of the given size as near to a nook as it can be seen whole.
func (s *scene) feature(nook plan.Nook, width, height float64, draw drawing) {
	foot, scale := s.room.Claim(s.Nook(nook), width, height)
	s.stand(foot, scale, draw)
}

// crowd tries so many spots on each phone's worth of ground, and sets up a drawing where there is room.
func (s *scene) crowd(tries, width, height float64, draw drawing) {
	s.reseed(width*height + tries)
	for range s.forArea(tries) {
		foot := s.anywhere()
		scale := s.Nearness(foot.Y) * s.between(0.8, 1.15)
		if s.room.Plant(foot, width*scale, height*scale) {
			s.stand(foot, scale, draw)
		}
	}
}

// border is crowd for large things, which stand along the sides and frame the rest.
func (s *scene) border(width, height float64, draw drawing) {
	s.reseed(width + height)
	reach := max(30, (s.Width-560)/4)
	for range int(reach) {
		foot := pen.Point{X: s.between(-16, reach), Y: s.between(s.Horizon+14, s.Height)}
		if s.either() < 0 {
			foot.X = s.Width - foot.X
		}
		scale := s.Nearness(foot.Y) * s.between(0.85, 1.2)
		if s.room.Plant(foot, width*scale, height*scale) {
			s.stand(foot, scale, draw)
		}
	}
}

// strew draws small things on the open ground at once.
func (s *scene) strew(tries float64, draw drawing) {
	s.reseed(tries)
	for range s.forArea(tries) {
		if foot := s.anywhere(); s.room.IsBare(foot, 5) {
			draw(s.on(foot, s.Nearness(foot.Y)*s.between(0.75, 1.2)*s.either()))
		}
	}
}

func (s *scene) anywhere() pen.Point {
	return pen.Point{X: s.between(0, s.Width), Y: s.between(s.Horizon+12, s.Height+6)}
}

func (s *scene) forArea(count float64) int {
	const phone = 390 * 610
	return int(count * s.Width * (s.Height - s.Horizon) / phone)
}

// inCorners draws in both bottom corners, with x running inwards.
func (s *scene) inCorners(draw drawing) {
	s.reseed(1)
	scale := min(max((s.Height-s.Stops[0].Y)/100, 0.7), 1.1)
	if s.IsWide {
		scale *= 1.25
	}
	draw(s.At(0, s.Height, scale))
	draw(s.At(s.Width, s.Height+4, -scale*1.1))
}

func (s *scene) drawProps() {
	slices.SortStableFunc(s.props, func(a, b prop) int { return cmp.Compare(a.foot.Y, b.foot.Y) })
	for _, prop := range s.props {
		s.reseed(prop.foot.X + prop.foot.Y)
		prop.draw(s.on(prop.foot, prop.scale))
	}
}
