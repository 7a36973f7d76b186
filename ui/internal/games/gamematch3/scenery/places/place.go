// Package places holds the drawings of the six places.
package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Place is the look of one place.
type Place struct{ Deep, ground pen.Colour }

// The places.
var (
	Shop    = Place{0x5a2a58, 0xf8c4d8}
	Quarry  = Place{0x57302a, 0xe6b27c}
	Castle  = Place{0x27376a, 0x86c47c}
	Orchard = Place{0x2c4a26, 0xa4cc62}
	Aviary  = Place{0x12484e, 0x62c098}
	Forest  = Place{0x193a30, 0x4f9060}
)

// Ground returns the place's overall colour.
func (pl *Place) Ground(isNight bool) pen.Colour {
	if isNight {
		return pl.ground.Moonlit()
	}
	return pl.ground
}

// Paint draws the place.
func (pl *Place) Paint(p *pen.Pen, layout plan.Plan, _ int, isNight bool) {
	PaintPlain(p, layout, pl.Ground(isNight), pl.Ground(isNight).Lighter(0.4))
}

// PaintPlain draws only the road, on a flat colour.
func PaintPlain(p *pen.Pen, layout plan.Plan, ground, road pen.Colour) {
	p.Box(ground, ground, -9, -9, layout.Width+18, layout.Height+18)
	steps := layout.Road()
	outline := make([]pen.Point, 2*len(steps))
	for i, step := range steps {
		outline[i], outline[len(outline)-1-i] = step.Beside(-1), step.Beside(1)
	}
	p.Polygon(road, road, outline)
}
