package pen

import (
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Path traces the outline that an SVG path gives.
func (p *Pen) Path(path string) { p.follow(path, &p.kit.canvas.outline) }

// Line traces a line along an SVG path, with round ends and corners.
func (p *Pen) Line(width float64, path string) {
	m := &p.matrix
	width *= math.Sqrt(math.Abs(m.A*m.D - m.B*m.C))
	p.kit.stroker.SetStroke(fixed.Int26_6(width*subpixels), 0, rasterx.RoundCap, nil, nil, rasterx.Round)
	p.follow(path, p.kit.stroker)
}

func (p *Pen) follow(path string, to rasterx.Adder) {
	k := p.kit
	parsed, isKnown := k.paths[path]
	if !isKnown {
		if err := k.parser.CompilePath(path); err != nil {
			panic(err) // All drawings are part of the program, and tests paint each.
		}
		parsed = append(parsed, k.parser.Path...)
		k.paths[path] = parsed
	}
	k.canvas.first = k.canvas.at // A path begins by closing the last, which is closed already.
	k.adder.Adder, k.adder.M = to, p.matrix
	parsed.AddTo(&k.adder)
}

// Polygon traces straight sides between corners.
func (p *Pen) Polygon(corners []Point) {
	last := corners[len(corners)-1]
	p.kit.canvas.Start(p.onCanvas(last.X, last.Y))
	for _, corner := range corners {
		p.kit.canvas.Line(p.onCanvas(corner.X, corner.Y))
	}
}

// Lobes traces sides that bulge by a share of their length, between corners that go clockwise.
func (p *Pen) Lobes(corners []Point, bulge float64) {
	from := corners[len(corners)-1]
	for _, to := range corners {
		x, y := (to.Y-from.Y)*bulge, (from.X-to.X)*bulge
		p.curve(from, Point{from.X + x, from.Y + y}, Point{to.X + x, to.Y + y}, to)
		from = to
	}
}

// Cobble traces a polygon whose corners are worn round.
func (p *Pen) Cobble(corners []Point) {
	for i, corner := range corners {
		from := corner.Towards(corners[(i+len(corners)-1)%len(corners)], 0.5)
		to := corner.Towards(corners[(i+1)%len(corners)], 0.5)
		p.curve(from, from.Towards(corner, 0.85), to.Towards(corner, 0.85), to)
	}
}

// Oval traces an ellipse with the given centre and radii.
func (p *Pen) Oval(x, y, across, down float64) {
	const handle = 0.5523 // Four curves with such handles make a circle.
	u, v := 1.0, 0.0
	for range 4 {
		from, to := Point{x + u*across, y + v*down}, Point{x - v*across, y + u*down}
		corner := Point{from.X + to.X - x, from.Y + to.Y - y}
		p.curve(from, from.Towards(corner, handle), to.Towards(corner, handle), to)
		u, v = -v, u
	}
}

// curve traces one side of an outline.
func (p *Pen) curve(from, leave, arrive, to Point) {
	o := &p.kit.canvas.outline
	o.Start(p.onCanvas(from.X, from.Y))
	o.CubeBezier(p.onCanvas(leave.X, leave.Y), p.onCanvas(arrive.X, arrive.Y), p.onCanvas(to.X, to.Y))
}

func (p *Pen) onCanvas(x, y float64) fixed.Point26_6 {
	return rasterx.ToFixedP(p.matrix.Transform(x, y))
}

// Towards returns the point a share of the way to another.
func (p Point) Towards(other Point, share float64) Point {
	return Point{p.X + (other.X-p.X)*share, p.Y + (other.Y-p.Y)*share}
}
