// Package places holds the drawings of the six places.
//
// A drawing has its origin in the middle of its foot, and its light comes from the upper left.
package places

import (
	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Place is the look of one place.
type Place struct {
	// Deep is a dark colour of the place.
	Deep       pen.Colour
	day, night air
	land, road tones
	// compose draws what is far or flat at once, and sets up what stands on the ground for later.
	compose func(*scene)
	// frame draws what is in front of all else.
	frame func(*scene)
}

// air is the sky's colour at three heights. Distant things fade to the lowest.
type air struct{ high, middle, low pen.Colour }

// tones are the colours of one material. Its shade is bluer, not only darker.
type tones struct{ light, mid, dark pen.Colour }

// Ground returns the place's overall colour.
func (pl *Place) Ground(isNight bool) pen.Colour {
	if isNight {
		return pl.land.mid.Moonlit()
	}
	return pl.land.mid
}

// Paint draws the place with so many of its additions.
func (pl *Place) Paint(p *pen.Pen, layout plan.Plan, life int, isNight bool) {
	s := newScene(p, layout, pl, life, isNight)
	pl.compose(s)
	s.drawProps()
	pl.frame(s)
}

// PaintPlain draws only the road, on a flat colour.
func PaintPlain(p *pen.Pen, layout plan.Plan, ground, road pen.Colour) {
	p.Box(ground, ground, -bleed, -bleed, layout.Width+2*bleed, layout.Height+2*bleed)
	steps := layout.Road()
	p.Polygon(road, road, ribbon(steps, -1, 1))
	end := steps[len(steps)-1]
	p.Disc(road, end.X, end.Y, max(end.Side.X, -end.Side.X))
}
