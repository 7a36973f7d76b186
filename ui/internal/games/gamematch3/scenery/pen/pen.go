// Package pen draws thousands of small shapes on one large picture, each at the cost of its own bounds.
package pen

import (
	"image"
	"math"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// Point is a place in a pen's units.
type Point struct{ X, Y float64 }

// Pen traces outlines in units of its own, and fills them in the light of day or of night. The methods
// that return a pen leave their receiver as it was. All pens of one picture are for one goroutine.
type Pen struct {
	kit       *kit
	matrix    rasterx.Matrix2D
	haze      Colour
	hazeShare float64
	moonShare float64
}

// kit is what the pens of one picture have in common.
type kit struct {
	canvas  canvas
	stroker *rasterx.Stroker
	adder   rasterx.MatrixAdder
	paths   map[string]rasterx.Path
	parser  oksvg.PathCursor
}

// Ink runs from one colour to another over a shape's bounds: downwards, or else to the picture's right.
type Ink struct {
	From, To   Colour
	IsSideways bool
}

// New returns a pen whose unit is so many pixels. Whatever it touches becomes opaque.
func New(picture *image.RGBA, unit float64) *Pen {
	width := picture.Rect.Dx()
	k := new(kit)
	k.canvas.picture, k.canvas.mask.Pix = picture, make([]byte, width*bandRows)
	k.canvas.rasteriser.Reset(width, bandRows)
	k.stroker = rasterx.NewStroker(0, 0, &k.canvas.outline)
	k.paths = map[string]rasterx.Path{}
	k.parser.ErrorMode = oksvg.StrictErrorMode
	return &Pen{kit: k, matrix: rasterx.Matrix2D{A: unit, D: unit}}
}

// At returns a pen with its origin at a point and its units scaled. A negative scale mirrors left and right.
func (p *Pen) At(x, y, scale float64) *Pen {
	return p.Through(rasterx.Matrix2D{A: scale, D: math.Abs(scale), E: x, F: y})
}

// Through returns a pen whose points go through a matrix first.
func (p *Pen) Through(matrix rasterx.Matrix2D) *Pen {
	moved := *p
	moved.matrix = p.matrix.Mult(matrix)
	return &moved
}

// Hazed returns a pen for distant things, which take on a share of the air's colour.
func (p *Pen) Hazed(air Colour, share float64) *Pen {
	hazed := *p
	hazed.haze, hazed.hazeShare = air, share
	return &hazed
}

// Moonlit returns a pen whose colours are those of night.
func (p *Pen) Moonlit() *Pen {
	moonlit := *p
	moonlit.moonShare = 1
	return &moonlit
}

// Bright returns a pen that keeps at least a share of the day's colours at night, and of its own in haze.
func (p *Pen) Bright(share float64) *Pen {
	bright := *p
	bright.moonShare, bright.hazeShare = min(p.moonShare, 1-share), p.hazeShare*(1-share)
	return &bright
}

// Fill paints all that has been traced since the last fill, as one shape.
func (p *Pen) Fill(with Ink) {
	p.kit.canvas.fill(Ink{p.seen(with.From), p.seen(with.To), with.IsSideways})
}

// Glow paints an upright ellipse that fades to nothing at its rim, for light, mist and soft shadows.
func (p *Pen) Glow(c Colour, x, y, across, down float64) {
	m := &p.matrix
	x, y = m.Transform(x, y)
	p.kit.canvas.blot(p.seen(c), x, y, across*math.Hypot(m.A, m.B), down*math.Hypot(m.C, m.D))
}

// seen returns a colour as the light and the air show it.
func (p *Pen) seen(c Colour) Colour { return c.Mix(c.Moonlit(), p.moonShare).Mix(p.haze, p.hazeShare) }
