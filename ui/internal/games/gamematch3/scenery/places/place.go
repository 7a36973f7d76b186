// Package places composes each of the six places from the drawings on its sheet.
//
// A drawing has its origin in the middle of its foot, and its light comes from the upper left. Every
// sheet defines the paints sky, land and road, and the drawings landmark and corner.
package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Place lists what is in one place, from the back to the front. Its strings are strokes for a sketch.Book.
type Place struct {
	// Ground is the overall colour by day, and Deep a dark one that goes with it.
	Ground, Deep pen.Colour

	sheet    *string
	skyline  []row
	browGap  float64   // How far apart the brows of the land are dressed.
	browDrop float64   // How far that dressing hangs. Nothing can stand on it.
	litter   []scatter // These lie flat, or are too small to hide anything.
	road     road
	flank    string // It towers at both sides.
	features []feature
	wayside  []scatter
	border   scatter // It stands thick along the sides.
	crowds   []scatter
	overhead []row
	inTheAir scatter
}

// row repeats a drawing across the picture.
type row struct {
	draw      string
	haze, gap float64
	rise      float64 // How far above the horizon it stands, or how low it hangs from the top.
	hill      string  // The ink of a range of hills for it to stand on, if any.
	isTall    bool    // It leaves a gap for the sun.
}

// scatter is a drawing that is tried in so many spots on each phone's worth of ground.
type scatter struct {
	draw                 string
	tries, width, height float64
}

// feature is a drawing that must be seen whole. Its ground is kept for it even before it shows.
type feature struct {
	draw          string
	nook          plan.Nook
	width, height float64
	isPond        bool
}

// Paint draws the place with so many steps of life.
func (pl *Place) Paint(p *pen.Pen, layout *plan.Plan, life int, isNight bool) {
	s := newScene(p, layout, pl, life, isNight)
	s.drawSky()
	s.drawSkyline()
	s.drawLand()
	s.setUpProps()
	s.drawLitter()
	s.drawRoad()
	s.drawProps()
	s.drawFrame()
}

// PaintPlain draws only the road, on a flat colour.
func PaintPlain(p *pen.Pen, layout *plan.Plan, ground, road pen.Colour) {
	band(p, layout, -bleed, layout.Height+bleed)
	p.Fill(pen.Ink{From: ground, To: ground})
	way, ink := layout.Road(), pen.Ink{From: road, To: road}
	ribbon(p, way, -1, 1)
	p.Fill(ink)
	end := way[len(way)-1]
	p.Oval(end.X, end.Y, end.Reach(), end.Reach())
	p.Fill(ink)
}
