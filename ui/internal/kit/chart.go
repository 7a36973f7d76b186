package kit

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/theme"
	"tilewise/ui/internal/art"
)

// ChartPoints is as many points as a chart can show apart.
const ChartPoints = 100

// Dot marks a place on a chart's line.
type Dot struct {
	// At is from 0 to 1, and Size is a share of the chart's height.
	At, Size float32
	Colour   func(*theme.Look) color.NRGBA
}

// Chart is a line on a card.
type Chart struct {
	widget.BaseWidget
	// Caption, if set, says in a corner what the line is.
	Caption func() string
	cursor  func() float32
	kit     *Kit
	name    func() string
	points  []float64
	dots    []Dot
}

// NewChart returns an empty chart, which a screen reader calls by name.
func (k *Kit) NewChart(name func() string) *Chart {
	c := &Chart{kit: k, name: name}
	c.ExtendBaseWidget(c)
	return c
}

// Plot shows values at even steps. Where there are too many, each point is the mean of its neighbours.
func (c *Chart) Plot(values []float64, dots ...Dot) {
	count := min(len(values), ChartPoints)
	c.points, c.dots = make([]float64, count), dots
	for i := range c.points {
		bucket := values[i*len(values)/count : (i+1)*len(values)/count]
		for _, value := range bucket {
			c.points[i] += value / float64(len(bucket))
		}
	}
	if count == 1 {
		c.points = append(c.points, c.points[0])
	}
	c.Refresh()
}

func (c *Chart) pad() float32 {
	const most, share = 14, 0.16
	return min(most, c.Size().Height*share)
}

// place returns the point on the line at a share of its length.
func (c *Chart) place(at float32) fyne.Position {
	least, most := slices.Min(c.points), slices.Max(c.points)
	along := float64(at) * float64(len(c.points)-1)
	i := min(int(along), len(c.points)-2)
	height := 0.5
	if most > least {
		value := c.points[i] + (c.points[i+1]-c.points[i])*(along-float64(i))
		height = (value - least) / (most - least)
	}
	size, pad := c.Size(), c.pad()
	return fyne.NewPos(pad+at*(size.Width-2*pad), size.Height-pad-float32(height)*(size.Height-2*pad))
}

// curve is a chart's line with the shade under it. It is a picture, as Fyne's lines leave
// notches where they meet.
type curve struct {
	points [ChartPoints]fyne.Position
	count  int
	size   fyne.Size
	pad    float32
	look   *theme.Look
}

func (c curve) paint(pixels int) image.Image {
	var path []byte
	for _, point := range c.points[:c.count] {
		path = fmt.Appendf(path, "L%.1f %.1f ", point.X, point.Y)
	}
	shade := fmt.Sprintf("M%f %f %sV%[2]f Z", c.pad, c.size.Height-c.pad/2, path)
	line := "M" + string(path[1:])
	const shadeShare, leastStroke, heightInStrokes = 0.16, 2, 60
	drawing := art.Filled(shade, theme.Mix(c.look.Card, c.look.Accent, shadeShare)) +
		art.Stroked(line, c.look.Accent, max(leastStroke, c.size.Height/heightInStrokes))
	return art.PaintOblong(drawing, c.size, pixels)
}

func (c *Chart) curve(size fyne.Size) curve {
	drawn := curve{
		size:  fyne.NewSize(Whole(size.Width), Whole(size.Height)),
		pad:   c.pad(),
		look:  c.kit.Look(),
		count: len(c.points),
	}
	for i := range c.points {
		drawn.points[i] = c.place(float32(i) / float32(len(c.points)-1))
	}
	return drawn
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	const mostRadius, radiusShare = 16, 0.22
	card, cursor, caption := &canvas.Rectangle{}, &canvas.Rectangle{}, NewBold()
	line := art.NewImage(curve.paint)
	var dots [ChartPoints]canvas.Rectangle
	r := &Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		PutRounded(card, c.kit.Look().Card, min(mostRadius, size.Height*radiusShare), fyne.Position{}, size)
		r.Parts = append(r.Parts[:0], card)
		if len(c.points) == 0 || size.Width < 1 || size.Height < 1 {
			return
		}
		drawn := c.curve(size)
		line.Cover(drawn, drawn.size)
		r.Parts = append(r.Parts, line.Object)
		if c.Caption != nil {
			c.drawCaption(caption, size)
			r.Parts = append(r.Parts, caption)
		}
		if c.cursor != nil {
			c.drawCursor(cursor, size)
			r.Parts = append(r.Parts, cursor)
		}
		for i, dot := range c.dots[:min(len(c.dots), len(dots))] {
			c.drawDot(&dots[i], dot, size)
			r.Parts = append(r.Parts, &dots[i])
		}
	}
	return r
}

// drawCaption takes the corner that the line does not start in.
func (c *Chart) drawCaption(caption *canvas.Text, size fyne.Size) {
	const widthInTextSizes, drop, indent = 26, 0.7, 4
	textSize := max(smallestText, size.Width/widthInTextSizes)
	y := c.pad()/2 + textSize*drop
	if c.place(0).Y < size.Height/2 {
		y = size.Height - y
	}
	caption.Text, caption.Color = c.Caption(), c.kit.Look().Muted
	Place(caption, textSize, fyne.NewPos(c.pad()+indent, y), fyne.TextAlignLeading)
}

func (c *Chart) drawCursor(cursor *canvas.Rectangle, size fyne.Size) {
	const width, inset = 2, 4
	at := fyne.NewPos(c.place(c.cursor()).X-width/2, inset)
	PutRounded(cursor, c.kit.Look().Text, width/2, at, fyne.NewSize(width, size.Height-2*inset))
}

func (c *Chart) drawDot(disc *canvas.Rectangle, dot Dot, size fyne.Size) {
	// A chart that is tall for its width would otherwise have huge dots.
	const usualAspect = 4
	look, at := c.kit.Look(), c.place(dot.At)
	side := dot.Size * min(size.Height, size.Width/usualAspect)
	PutPill(disc, dot.Colour(look), at.X-side/2, at.Y-side/2, side, side)
	disc.StrokeColor, disc.StrokeWidth = look.Card, 1
}

// AccessibilityLabel implements fyne.Accessible.
func (c *Chart) AccessibilityLabel() string { return c.name() }

// AccessibilityRole implements fyne.Accessible.
func (*Chart) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
