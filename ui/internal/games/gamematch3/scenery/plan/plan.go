// Package plan fits a scene to a window: the horizon, the landmark, the road and the room that is left.
package plan

import (
	"math"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
)

// StopCount is how many levels lie on a road.
const StopCount = 12

// The room that a level's disc and its stars need, at a zoom of 1.
const (
	apartAcross, apartDown  = 62.5, 70.5
	sideRoom                = 42.5
	roomAbove, roomBelow    = 46.5, 28.5
	landmarkTall, lawnDepth = 136, 48
)

// Window is the size of the window and of its controls. The map shows between Top and Bottom.
type Window struct{ Width, Height, Zoom, Top, Bottom float64 }

// Plan is in the units of the drawings, in which every tall window is about as large as a phone.
type Plan struct {
	Window
	Unit     float64 // The length of a unit in the window.
	IsWide   bool
	Horizon  float64
	Gate     pen.Point // The middle of the landmark's foot.
	Scale    float64   // The landmark's. At 1 it has 136 units of height.
	Sun      pen.Point
	SkyScale float64 // For what is on the horizon, as a wide window has more sky to fill.
	Stops    [StopCount]pen.Point
	route    *route
}

// New returns the plan for a window.
func New(w Window) *Plan {
	w.Width, w.Height, w.Zoom = max(w.Width, 1), max(w.Height, 1), max(w.Zoom, 1)
	p := &Plan{IsWide: w.Width > 1.15*w.Height, Unit: min(w.Width/390, w.Height/700)}
	routes, lay := tallRoutes, p.layTall
	if p.IsWide {
		p.Unit, routes, lay = min(w.Width/800, w.Height/520), wideRoutes, p.layWide
	}
	p.Window = Window{w.Width / p.Unit, w.Height / p.Unit, w.Zoom / p.Unit, w.Top / p.Unit, w.Bottom / p.Unit}
	// A freer road is worth a somewhat smaller sky, but only the last resort may take all of it.
	for _, most := range [...]float64{0.4, 1} {
		for i := range routes {
			p.route = &routes[i]
			for squeeze := 0.0; squeeze < most+0.01; squeeze += 0.05 {
				if lay(squeeze); p.hasRoom() {
					return p
				}
			}
		}
	}
	return p
}

// layTall puts the landmark under the header, where it also shows above the board.
func (p *Plan) layTall(squeeze float64) {
	side := max(sideRoom*p.Zoom, p.Width/2-230)
	sky := (landmarkTall + 6) * (1 - squeeze)
	p.Gate = pen.Point{X: p.Width / 2, Y: p.Top + sky}
	p.Scale = max(sky/(landmarkTall+6), 0.5)
	p.Horizon = p.Gate.Y - 30*p.Scale
	p.Sun, p.SkyScale = pen.Point{X: p.Width * 0.12, Y: p.Top + 36*p.Scale}, p.Scale
	p.spread(side, p.Gate.Y+lawnDepth*p.Zoom, p.Width-side)
}

// layWide puts the landmark on the right, where it also shows beside the board.
func (p *Plan) layWide(squeeze float64) {
	top := mix(max(0.5*p.Height, p.Top+roomAbove*p.Zoom), p.Top+roomAbove*p.Zoom, squeeze)
	p.Horizon = top - 44
	p.Gate = pen.Point{X: min(0.79*p.Width, p.Width/2+340), Y: mix(top, p.lowestStop(), p.route.gate)}
	p.Scale = min(1.12, max((p.Gate.Y-p.Top)/landmarkTall, 0.6))
	p.Sun, p.SkyScale = pen.Point{X: p.Width * 0.58, Y: p.Horizon * 0.36}, min(max(p.Horizon/160, 0.5), 1.4)
	left := mix(max(sideRoom*p.Zoom, p.Width/2-420, 0.1*p.Width), sideRoom*p.Zoom, min(3*squeeze, 1))
	p.spread(left, top, min(p.Gate.X+50*squeeze*squeeze, p.Width-sideRoom*p.Zoom))
}

func (p *Plan) lowestStop() float64 { return p.Bottom - roomBelow*p.Zoom }

func (p *Plan) spread(left, top, right float64) {
	for i := range p.Stops {
		p.Stops[i] = pen.Point{
			X: mix(left, right, p.route.across[i]/100),
			Y: mix(top, p.lowestStop(), p.route.down[i]/100),
		}
	}
}

func (p *Plan) hasRoom() bool {
	for i, a := range p.Stops {
		for _, b := range p.Stops[:i] {
			if math.Abs(a.X-b.X) < apartAcross*p.Zoom && math.Abs(a.Y-b.Y) < apartDown*p.Zoom {
				return false
			}
		}
	}
	return true
}

// Depth is 0 on the horizon and 1 at the bottom edge.
func (p *Plan) Depth(y float64) float64 { return min(max((y-p.Horizon)/(p.Height-p.Horizon), 0), 1) }

// Nearness returns the scale of what stands at a height.
func (p *Plan) Nearness(y float64) float64 { return mix(0.6, 1.2, math.Pow(p.Depth(y), 0.7)) }

func mix(from, to, share float64) float64 { return from + (to-from)*share }
