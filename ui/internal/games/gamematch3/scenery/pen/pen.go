// Package pen draws thousands of small shapes on one large picture, each at the cost of its own bounds.
package pen

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Point is a place in a pen's units.
type Point struct{ X, Y float64 }

// Pen draws in units of its own, in the light of day or of night. The methods that return a pen leave
// their receiver as it was. All pens of one picture are for one goroutine.
type Pen struct {
	*kit
	matrix    rasterx.Matrix2D
	haze      Colour
	hazeShare float64
	moonShare float64
}

// kit is what the pens of one picture have in common.
type kit struct {
	sheet   sheet
	filler  *rasterx.Filler
	stroker *rasterx.Stroker
	adder   rasterx.MatrixAdder
	paths   map[string]rasterx.Path
	parser  oksvg.PathCursor
}

// New returns a pen whose unit is so many pixels. Whatever it touches becomes opaque.
func New(picture *image.RGBA, unit float64) *Pen {
	size := picture.Rect.Size()
	k := &kit{sheet: sheet{picture: picture}, paths: map[string]rasterx.Path{}}
	k.sheet.mask.Pix = make([]byte, size.X*bandRows)
	k.sheet.rasteriser.Reset(size.X, bandRows)
	k.filler = rasterx.NewFiller(size.X, size.Y, tracer{sheet: &k.sheet})
	k.stroker = rasterx.NewStroker(size.X, size.Y, tracer{sheet: &k.sheet})
	k.parser.ErrorMode = oksvg.StrictErrorMode
	return &Pen{kit: k, matrix: rasterx.Identity.Scale(unit, unit)}
}

// At returns a pen with its origin at a point and its units scaled. A negative scale mirrors left and right.
func (p *Pen) At(x, y, scale float64) *Pen {
	moved := *p
	moved.matrix = p.matrix.Translate(x, y).Scale(scale, math.Abs(scale))
	return &moved
}

// Stretched returns a pen with its units scaled unevenly.
func (p *Pen) Stretched(across, down float64) *Pen {
	stretched := *p
	stretched.matrix = p.matrix.Scale(across, down)
	return &stretched
}

// Turned returns a pen that is turned clockwise about its origin.
func (p *Pen) Turned(degrees float64) *Pen {
	turned := *p
	turned.matrix = p.matrix.Rotate(degrees * math.Pi / 180)
	return &turned
}

// Hazed returns a pen for distant things, which take on a share of the air's colour.
func (p *Pen) Hazed(air Colour, share float64) *Pen {
	hazed := *p
	hazed.haze, hazed.hazeShare = air, share
	return &hazed
}

// Moonlit returns a pen whose colours are those of night, by a share from 0 to 1.
func (p *Pen) Moonlit(share float64) *Pen {
	moonlit := *p
	moonlit.moonShare = share
	return &moonlit
}

// Lit returns a pen for what gives its own light: neither night nor distance changes its colours.
func (p *Pen) Lit() *Pen { return p.Moonlit(0).Hazed(0, 0) }

// Brightened returns a pen that keeps at least a share of the day's colours at night.
func (p *Pen) Brightened(share float64) *Pen { return p.Moonlit(min(p.moonShare, 1-share)) }

// Lamplit returns a pen for what should be easy to make out at night.
func (p *Pen) Lamplit() *Pen { return p.Brightened(0.45) }

// IsNight reports whether the pen draws by moonlight.
func (p *Pen) IsNight() bool { return p.moonShare > 0 }

// Fill paints the inside of an SVG path.
func (p *Pen) Fill(c Colour, path string) { p.Fade(c, c, path) }

// Fade fills a path with one colour at its top and another at its bottom.
func (p *Pen) Fade(top, bottom Colour, path string) {
	p.trace(path, p.filler)
	p.paint(top, bottom, false)
}

// Sweep fills a path with one colour at the picture's left and another at its right.
func (p *Pen) Sweep(left, right Colour, path string) {
	p.trace(path, p.filler)
	p.paint(left, right, true)
}

// Line draws along a path, with round ends and corners.
func (p *Pen) Line(c Colour, width float64, path string) {
	p.setWidth(width)
	p.trace(path, p.stroker)
	p.paint(c, c, false)
}

// Thread draws a line through points.
func (p *Pen) Thread(c Colour, width float64, points []Point) {
	p.setWidth(width)
	p.join(points, p.stroker)
	p.paint(c, c, false)
}

// Polygon is Fade for an outline that has been worked out.
func (p *Pen) Polygon(top, bottom Colour, corners []Point) {
	p.join(corners, p.filler)
	p.paint(top, bottom, false)
}

// Lobes is Polygon with sides that bulge, like the edge of foliage. The corners go clockwise.
func (p *Pen) Lobes(top, bottom Colour, corners []Point) {
	const bulge = 0.42
	from := corners[len(corners)-1]
	p.filler.Start(p.onSheet(from.X, from.Y))
	for _, to := range corners {
		x, y := (to.Y-from.Y)*bulge, (from.X-to.X)*bulge
		p.filler.CubeBezier(p.onSheet(from.X+x, from.Y+y), p.onSheet(to.X+x, to.Y+y), p.onSheet(to.X, to.Y))
		from = to
	}
	p.filler.Stop(true)
	p.paint(top, bottom, false)
}

// Cobble fills a polygon whose corners are worn round.
func (p *Pen) Cobble(c Colour, corners ...Point) {
	from := corners[len(corners)-1]
	p.filler.Start(p.onSheet((from.X+corners[0].X)/2, (from.Y+corners[0].Y)/2))
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		x, y := (corner.X+next.X)/2, (corner.Y+next.Y)/2
		handle := p.onSheet(0.9*corner.X+0.05*(from.X+next.X), 0.9*corner.Y+0.05*(from.Y+next.Y))
		p.filler.CubeBezier(handle, handle, p.onSheet(x, y))
		from = corner
	}
	p.filler.Stop(true)
	p.paint(c, c, false)
}

// Box is Fade for a rectangle.
func (p *Pen) Box(top, bottom Colour, x, y, width, height float64) {
	p.Polygon(top, bottom, []Point{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}})
}

// Oval fills an ellipse with the given centre and radii.
func (p *Pen) Oval(c Colour, x, y, across, down float64) {
	p.traceOval(x, y, across, down)
	p.paint(c, c, false)
}

// Disc fills a circle.
func (p *Pen) Disc(c Colour, x, y, radius float64) { p.Oval(c, x, y, radius, radius) }

// Discs fills circles, which are written as "x y radius, x y radius".
func (p *Pen) Discs(c Colour, discs string) { p.Puffs(c, c, discs) }

// Puffs is Fade for the one shape that overlapping discs make.
func (p *Pen) Puffs(top, bottom Colour, discs string) {
	for disc := range strings.SplitSeq(discs, ", ") {
		x, rest, _ := strings.Cut(disc, " ")
		y, radius, _ := strings.Cut(rest, " ")
		p.traceOval(number(x), number(y), number(radius), number(radius))
	}
	p.paint(top, bottom, false)
}

// Glow paints an upright ellipse that fades to nothing at its rim, for light, mist and soft shadows.
func (p *Pen) Glow(c Colour, x, y, across, down float64) {
	m := p.matrix
	x, y = m.Transform(x, y)
	p.sheet.blot(p.seen(c), x, y, across*math.Hypot(m.A, m.B), down*math.Hypot(m.C, m.D))
}

// seen returns a colour as the light and the air show it.
func (p *Pen) seen(c Colour) Colour { return c.Mix(c.Moonlit(), p.moonShare).Mix(p.haze, p.hazeShare) }

func (p *Pen) paint(from, to Colour, isSideways bool) {
	p.sheet.fill(ink{p.seen(from), p.seen(to), isSideways})
}

func (p *Pen) setWidth(width float64) {
	scale := math.Sqrt(math.Abs(p.matrix.A*p.matrix.D - p.matrix.B*p.matrix.C))
	p.stroker.SetStroke(fixed.Int26_6(width*scale*64), 0, rasterx.RoundCap, nil, nil, rasterx.Round)
}

func (p *Pen) trace(path string, to rasterx.Adder) {
	parsed, isKnown := p.paths[path]
	if !isKnown {
		if err := p.parser.CompilePath(path); err != nil {
			panic(err) // All drawings are in the source, and tests paint each.
		}
		parsed = append(parsed, p.parser.Path...)
		p.paths[path] = parsed
	}
	p.adder = rasterx.MatrixAdder{Adder: to, M: p.matrix}
	parsed.AddTo(&p.adder)
}

func (p *Pen) join(points []Point, to rasterx.Adder) {
	to.Start(p.onSheet(points[0].X, points[0].Y))
	for _, point := range points[1:] {
		to.Line(p.onSheet(point.X, point.Y))
	}
	to.Stop(false)
}

func (p *Pen) traceOval(x, y, across, down float64) {
	const handle = 0.5523 // Four curves with such handles make a circle.
	at := func(u, v float64) fixed.Point26_6 { return p.onSheet(x+u*across, y+v*down) }
	p.filler.Start(at(1, 0))
	u, v := 1.0, 0.0
	for range 4 {
		p.filler.CubeBezier(at(u-v*handle, v+u*handle), at(u*handle-v, v*handle+u), at(-v, u))
		u, v = -v, u
	}
	p.filler.Stop(true)
}

func (p *Pen) onSheet(x, y float64) fixed.Point26_6 { return rasterx.ToFixedP(p.matrix.Transform(x, y)) }

func number(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(err) // As for a path.
	}
	return value
}
