// Package scenery paints the place of each chapter, behind both its map and its games.
package scenery

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/games/gamematch3/scenery/pen"
	"tilewise/ui/internal/games/gamematch3/scenery/places"
	"tilewise/ui/internal/games/gamematch3/scenery/plan"
)

// Place is where a chapter is set.
type Place int

// The places, in the order of the chapters.
const (
	Shop Place = iota
	Quarry
	Castle
	Orchard
	Aviary
	Forest
)

const (
	// Places is how many places there are.
	Places = 6
	// Steps is the most Life that a scene can have.
	Steps = 4
	// StopCount is how many levels lie on a chapter's road.
	StopCount = plan.StopCount
)

var drawings = [Places]*places.Place{
	Shop:    &places.Shop,
	Quarry:  &places.Quarry,
	Castle:  &places.Castle,
	Orchard: &places.Orchard,
	Aviary:  &places.Aviary,
	Forest:  &places.Forest,
}

// Ground returns the scene's overall colour, to show until it is painted.
func (p Place) Ground(isNight bool) color.NRGBA {
	if isNight {
		return drawings[p].Ground.Moonlit().NRGBA()
	}
	return drawings[p].Ground.NRGBA()
}

// Deep returns a dark colour of the place, on which candies stand out.
func (p Place) Deep() color.NRGBA { return drawings[p].Deep.NRGBA() }

// Stage is the window, in Fyne's units.
type Stage struct {
	Size fyne.Size
	// Zoom is how many times their usual size the controls are.
	Zoom float32
	// The map's header ends at Top, and its buttons begin at Bottom.
	Top, Bottom float32
	// IsMirrored swaps left and right, so that not every road winds the same way.
	IsMirrored bool
}

// Stops returns the centres of a chapter's levels, in their order along the road.
func (s Stage) Stops() (stops [StopCount]fyne.Position) {
	layout := s.plan()
	for i, stop := range layout.Stops {
		stops[i] = fyne.NewPos(float32(stop.X*layout.Unit), float32(stop.Y*layout.Unit))
		if s.IsMirrored {
			stops[i].X = s.Size.Width - stops[i].X
		}
	}
	return stops
}

// PaintPlain returns only the road on a flat colour, in a picture so many pixels wide.
func (s Stage) PaintPlain(ground, road color.NRGBA, pixels int) *image.RGBA {
	layout := s.plan()
	picture, p := blank(layout, pixels)
	places.PaintPlain(p, layout, pen.From(ground), pen.From(road))
	return s.turned(picture)
}

// turned mirrors a picture in place, if the stage asks for that.
func (s Stage) turned(picture *image.RGBA) *image.RGBA {
	if !s.IsMirrored {
		return picture
	}
	for row := range slices.Chunk(picture.Pix, picture.Stride) {
		slices.Reverse(row)
		for channels := range slices.Chunk(row, 4) {
			slices.Reverse(channels)
		}
	}
	return picture
}

func (s Stage) plan() *plan.Plan {
	return plan.New(plan.Window{
		Width:  float64(s.Size.Width),
		Height: float64(s.Size.Height),
		Zoom:   float64(s.Zoom),
		Top:    float64(s.Top),
		Bottom: float64(s.Bottom),
	})
}

// Scene is all that decides a picture.
type Scene struct {
	Stage
	Place Place
	// Life is how many of the place's additions the player has earned, up to Steps.
	Life    int
	IsNight bool
}

// Paint returns an opaque picture so many pixels wide. It is safe on any goroutine.
func (s Scene) Paint(pixels int) *image.RGBA {
	layout := s.plan()
	picture, p := blank(layout, pixels)
	drawings[s.Place].Paint(p, layout, s.Life, s.IsNight)
	return s.turned(picture)
}

func blank(layout *plan.Plan, pixels int) (*image.RGBA, *pen.Pen) {
	pixels = max(pixels, 1)
	unit := float64(pixels) / layout.Width
	picture := image.NewRGBA(image.Rect(0, 0, pixels, max(1, int(math.Round(layout.Height*unit)))))
	return picture, pen.New(picture, unit)
}
