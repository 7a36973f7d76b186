package plan

import (
	"math"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// route gives the stops in hundredths of the ground that they may take.
type route struct {
	across, down [StopCount]float64
	entry        float64 // How far to the side of the first stop the road comes in.
	gate         float64 // In a wide window, how far down that ground the landmark stands.
}

// The routes go from the freest to the tightest.
var (
	tallRoutes = []route{
		{
			across: [...]float64{33, 57, 80, 88, 67, 43, 19, 11, 32, 56, 79, 57},
			down:   [...]float64{99, 93, 87, 69, 58, 56, 51, 33, 22, 21, 13, 0},
			entry:  -34,
		},
		{
			across: [...]float64{79, 55, 31, 7, 5, 29, 53, 77, 100, 99, 75, 51},
			down:   [...]float64{100, 96, 98, 92, 61, 53, 56, 59, 50, 19, 10, 2},
			entry:  26,
		},
		{
			across: [...]float64{12, 39, 66, 93, 93, 65, 37, 9, 7, 35, 63, 91},
			down:   [...]float64{100, 98, 100, 96, 54, 50, 52, 48, 6, 2, 5, 0},
			entry:  -24,
		},
		lastResort,
	}
	wideRoutes = []route{
		{
			across: [...]float64{66, 51, 36, 21, 7, 2, 13, 28, 42, 55, 69, 84},
			down:   [...]float64{100, 96, 100, 98, 82, 39, 7, 1, 14, 38, 55, 65},
			entry:  70,
			gate:   0.36,
		},
		{
			across: [...]float64{97, 78, 59, 40, 21, 2, 0, 19, 38, 57, 76, 95},
			down:   [...]float64{100, 97, 100, 97, 100, 94, 10, 0, 3, 8, 12, 16},
			entry:  40,
			gate:   -0.25,
		},
		lastResort,
	}
	lastResort = route{
		across: [...]float64{12, 39, 66, 93, 90, 63, 36, 9, 7, 34, 61, 88},
		down:   [...]float64{100, 100, 100, 100, 50, 50, 50, 50, 0, 0, 0, 0},
		entry:  -24,
		gate:   -0.3,
	}
)

// Step is a point on the middle of a road.
type Step struct {
	pen.Point
	Side pen.Point // From there to one edge.
}

// Beside returns a point across the road, whose edges are at -1 and 1.
func (s *Step) Beside(share float64) pen.Point {
	return pen.Point{X: s.X + s.Side.X*share, Y: s.Y + s.Side.Y*share}
}

// Reach returns half of the road's width.
func (s *Step) Reach() float64 { return math.Hypot(s.Side.X, s.Side.Y) }

// Road returns the way from below the bottom edge through the stops to the gate.
func (p *Plan) Road() []Step {
	first, entry := p.Stops[0], p.route.entry
	way := []pen.Point{
		{X: first.X + entry*1.1, Y: p.Height + 40},
		{X: first.X + entry, Y: mix(first.Y, p.Height, 0.55)},
	}
	way = append(way, p.Stops[:]...)
	if last := p.Stops[StopCount-1]; math.Abs(
		last.X-p.Gate.X,
	) > 60 { // It must come to the gate from in front.
		across, down := 0.62, 0.3 // It turns back above the last row of stops.
		if p.IsWide {
			across, down = 0.2, 0.62
		}
		way = append(way, pen.Point{X: mix(p.Gate.X, last.X, across), Y: mix(p.Gate.Y, last.Y, down)})
	}
	way = append(way, p.Gate, pen.Point{X: p.Gate.X, Y: p.Gate.Y - 8})
	return pave(way, func(y float64) float64 { return min(p.Zoom, 1.2) * 19 * p.Nearness(y) })
}

// Trail returns the way on from behind the landmark, which dwindles to nothing on the horizon.
func (p *Plan) Trail() []Step {
	at := func(x, share float64) pen.Point {
		return pen.Point{X: p.Gate.X + x*p.Scale, Y: mix(p.Gate.Y, p.Horizon, share)}
	}
	way := []pen.Point{at(20, 0.1), at(90, 0.25), at(126, 0.5), at(118, 0.78), at(142, 1.05)}
	return pave(way, func(y float64) float64 { return mix(1.5, 8, (y-p.Horizon)/(p.Gate.Y-p.Horizon)) })
}

// pave returns even steps along a smooth curve through points.
func pave(way []pen.Point, halfWidth func(y float64) float64) []Step {
	const stride, slant = 4, 0.86 // The ground is seen at a slant, so a road looks thinner across the view.
	var steps []Step
	for i := range len(way) - 1 {
		from, to := way[i], way[i+1]
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		leave, arrive := heading(way, i), heading(way, i+1)
		count := math.Ceil(length / stride)
		for n := range int(count) {
			t := float64(n) / count
			steps = append(steps, Step{Point: pen.Point{
				X: hermite(from.X, to.X, leave.X*length, arrive.X*length, t),
				Y: hermite(from.Y, to.Y, leave.Y*length, arrive.Y*length, t),
			}})
		}
	}
	for i := range steps {
		ahead := direction(steps[max(i-2, 0)].Point, steps[min(i+2, len(steps)-1)].Point)
		half := halfWidth(steps[i].Y) * (1 + 0.05*math.Sin(float64(i)/5) + 0.03*math.Sin(float64(i)/2.3))
		steps[i].Side = pen.Point{X: -ahead.Y * half, Y: ahead.X * half * slant}
	}
	return steps
}

// heading returns the direction in which the curve passes one of its points.
func heading(way []pen.Point, i int) pen.Point {
	in, out := direction(way[max(i-1, 0)], way[i]), direction(way[i], way[min(i+1, len(way)-1)])
	return direction(pen.Point{X: -in.X, Y: -in.Y}, out)
}

func direction(from, to pen.Point) pen.Point {
	length := max(math.Hypot(to.X-from.X, to.Y-from.Y), 1e-9)
	return pen.Point{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
}

func hermite(from, to, leave, arrive, t float64) float64 {
	return mix(from, to, t*t*(3-2*t)) + t*(1-t)*(leave*(1-t)-arrive*t)
}
