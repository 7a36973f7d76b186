package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// road is what lies on a road's bed. Across a road, its edges are at -1 and 1.
type road struct {
	stoneLength  int // In steps. An unpaved road has none.
	stonesAcross float64
	strips       []strip
	bits         []bit
}

// strip runs along a road. With a second ink it is striped.
type strip struct {
	left, right  float64
	ink, stripes string
}

// bit is drawn at every so many steps, somewhere between two lines along a road.
type bit struct {
	draw        string
	every       int
	left, right float64
}

// The bed is sunk a little into the land.
var roadbed = []strip{
	{left: -1.24, right: 1.24, ink: "land-1/.35"},
	{left: -1.05, right: 1.05, ink: "road-1"},
	{left: -0.95, right: 0.95, ink: "road+.6>road"},
}

// ribbon traces a strip along a road.
func ribbon(p *pen.Pen, way []plan.Step, left, right float64) {
	outline := make([]pen.Point, 2*len(way))
	for i := range way {
		outline[i], outline[len(outline)-1-i] = way[i].Beside(left), way[i].Beside(right)
	}
	p.Polygon(outline)
}

func (s *scene) drawRoad() {
	p, r := s.pen.Bright(0.07), &s.place.road // The way must stay plain to see at night.
	ribbon(p, s.plan.Trail(), -1, 1)
	p.Fill(s.book.Ink("road+1>road+.4"))
	s.book.Seed(2)
	s.drawStrips(p, roadbed)
	if r.stoneLength > 0 {
		s.pave(p, r.stoneLength, r.stonesAcross)
	}
	s.drawStrips(p, r.strips)
	for _, bit := range r.bits {
		for i := 0; i < len(s.way)-4; i += bit.every {
			at := s.way[i].Beside(s.book.Between(bit.left, bit.right))
			s.book.Draw(p.At(at.X, at.Y, s.plan.Nearness(at.Y)), bit.draw)
		}
	}
}

func (s *scene) drawStrips(p *pen.Pen, strips []strip) {
	for _, strip := range strips {
		ribbon(p, s.way, strip.left, strip.right)
		p.Fill(s.book.Ink(strip.ink))
		for i := 0; strip.stripes != "" && i+2 < len(s.way); i += 3 {
			a, b, c := &s.way[i], &s.way[i+1], &s.way[i+2]
			p.Polygon(
				[]pen.Point{
					a.Beside(strip.left),
					b.Beside(strip.left),
					c.Beside(strip.right),
					b.Beside(strip.right),
				},
			)
			p.Fill(s.book.Ink(strip.stripes))
		}
	}
}

// pave lays staggered courses of stones.
func (s *scene) pave(p *pen.Pen, length int, across float64) {
	const joint, margin = 0.05, 0.9
	width := 2 * margin / across
	for i := 0; i+length < len(s.way); i += length {
		from, to := &s.way[i], &s.way[i+length]
		for edge := -margin - width/2*float64(i/length%2); edge < margin-2*joint; edge += width {
			left, right := max(edge, -margin)+joint, min(edge+width, margin)-joint
			p.Cobble([]pen.Point{from.Beside(left), from.Beside(right), to.Beside(right), to.Beside(left)})
			p.Fill(s.book.Ink("paving"))
		}
	}
}

// verges let grass grow over both edges.
var verges = []bit{{"verge", 7, -1.2, -1}, {"verge", 7, 1, 1.2}}
