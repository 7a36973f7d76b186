package pen

import (
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

const (
	// subpixels is how many of rasterx's units make a pixel.
	subpixels = 64
	// grain is how many of them are too few to see. Its own filler would cut curves four times as fine.
	grain = 16
)

type edge struct{ x0, y0, x1, y1 float32 }

// outline is the straight edges of a shape, in pixels. It takes a path from rasterx as an adder, and a
// stroke as a scanner.
type outline struct {
	rasterx.Scanner // A stroker calls only the methods below.

	edges                    []edge
	first, at                fixed.Point26_6
	left, top, right, bottom float32
}

func (o *outline) SetBounds(int, int)       {}
func (o *outline) SetWinding(bool)          {}
func (o *outline) Clear()                   {}
func (o *outline) Start(at fixed.Point26_6) { o.first, o.at = at, at }

// Stop closes the shape, unless it is closed.
func (o *outline) Stop(bool) { o.Line(o.first) }

func (o *outline) Line(to fixed.Point26_6) {
	e := edge{
		float32(o.at.X) / subpixels, float32(o.at.Y) / subpixels,
		float32(to.X) / subpixels, float32(to.Y) / subpixels,
	}
	o.at = to
	if e.y0 == e.y1 {
		return // It covers nothing.
	}
	if len(o.edges) == 0 {
		o.left, o.top, o.right, o.bottom = e.x0, e.y0, e.x0, e.y0
	}
	o.left, o.right = min(o.left, e.x0, e.x1), max(o.right, e.x0, e.x1)
	o.top, o.bottom = min(o.top, e.y0, e.y1), max(o.bottom, e.y0, e.y1)
	o.edges = append(o.edges, e)
}

func (o *outline) QuadBezier(b, c fixed.Point26_6) {
	a := o.at
	rasterx.QuadTo(
		grains(a.X),
		grains(a.Y),
		grains(b.X),
		grains(b.Y),
		grains(c.X),
		grains(c.Y),
		o.lineInGrains,
	)
}

func (o *outline) CubeBezier(b, c, d fixed.Point26_6) {
	a := o.at
	rasterx.CubeTo(grains(a.X), grains(a.Y), grains(b.X), grains(b.Y), grains(c.X), grains(c.Y),
		grains(d.X), grains(d.Y), o.lineInGrains)
}

func grains(length fixed.Int26_6) float32 { return float32(length) / grain }

func (o *outline) lineInGrains(x, y float32) {
	o.Line(fixed.Point26_6{X: fixed.Int26_6(x * grain), Y: fixed.Int26_6(y * grain)})
}

// within returns the part of an edge between two heights.
func (e edge) within(top, bottom float32) edge {
	slope := (e.x1 - e.x0) / (e.y1 - e.y0)
	y0, y1 := min(max(e.y0, top), bottom), min(max(e.y1, top), bottom)
	return edge{e.x0 + (y0-e.y0)*slope, y0, e.x1 + (y1-e.y1)*slope, y1}
}
