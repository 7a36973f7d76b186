package places

import (
	_ "embed"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
	"tilewise/ui/internal/games/gamematch3/scenery/sketch"
)

//go:embed sheets/common.sketch
var commonSheet string

// bleed is how far the sky and the land reach past the window's edges.
const bleed = 12

// scene is one picture while it is being painted.
type scene struct {
	pen   *pen.Pen
	plan  *plan.Plan
	book  *sketch.Book
	place *Place
	air   pen.Colour // What distant things fade to.
	way   []plan.Step
	room  *plan.Room
	props []prop // From the back to the front.
}

func newScene(p *pen.Pen, layout *plan.Plan, place *Place, life int, isNight bool) *scene {
	if isNight {
		p = p.Moonlit()
	}
	book, way := sketch.Open(commonSheet+"\n"+*place.sheet, life, isNight), layout.Road()
	return &scene{
		pen: p, plan: layout, book: book, place: place,
		air: book.Paint("sky").Tone(0.5), way: way, room: plan.NewRoom(layout, way),
	}
}

// draw draws a stroke at a place, behind a share of haze.
func (s *scene) draw(stroke string, x, y, scale, haze float64) {
	s.book.Draw(s.pen.Hazed(s.air, haze).At(x, y, scale), stroke)
}

// scatter calls a function with so many spots on each phone's worth of ground, and a scale for each.
func (s *scene) scatter(tries float64, use func(foot pen.Point, scale float64)) {
	const phone = 390 * 610
	p := s.plan
	for i := range int(min(tries*p.Width*(p.Height-p.Horizon)/phone, tries*4)) {
		s.book.Seed(tries + float64(i)/1000)
		foot := pen.Point{X: s.book.Between(0, p.Width), Y: s.book.Between(p.Horizon+12, p.Height+6)}
		use(foot, p.Nearness(foot.Y)*s.book.Between(0.8, 1.15))
	}
}

// drawFrame draws what is in front of all else.
func (s *scene) drawFrame() {
	p := s.plan
	for _, r := range s.place.overhead {
		s.book.Seed(r.gap + r.rise)
		for x := -10.0; x < p.Width+30; x += r.gap * s.book.Between(0.75, 1.25) {
			edge := 2*x/p.Width - 1 // It hangs lowest at the sides.
			s.draw(r.draw, x, min(p.Top, p.Horizon*0.4)*r.rise*(0.5+0.7*edge*edge), 1, r.haze)
		}
	}
	scale := min(max((p.Height-p.Stops[0].Y)/100, 0.7), 1.1)
	s.book.Seed(0)
	s.draw("corner", 0, p.Height, scale, 0)
	s.draw("corner", p.Width, p.Height+4, -scale*1.1, 0)
	s.scatter(s.place.inTheAir.tries, func(at pen.Point, scale float64) {
		s.draw(s.place.inTheAir.draw, at.X, at.Y, scale, 0)
	})
}

// band traces the whole width between two heights.
func band(p *pen.Pen, layout *plan.Plan, top, bottom float64) {
	right := layout.Width + bleed
	p.Polygon(
		[]pen.Point{{X: -bleed, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: -bleed, Y: bottom}},
	)
}
