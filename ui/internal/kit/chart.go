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

func (c *Chart) pad() float32 { return min(14, c.Size().Height*0.16) }

// place returns the point on the line at a share of its length.
func (c *Chart) place(at float32, least, most float64) fyne.Position {
	along := float64(at) * float64(len(c.points)-1)
	i := min(int(along), len(c.points)-2)
	height := 0.5
	if most > least {
		height = (c.points[i] + (c.points[i+1]-c.points[i])*(along-float64(i)) - least) / (most - least)
	}
	size, pad := c.Size(), c.pad()
	return fyne.NewPos(pad+at*(size.Width-2*pad), size.Height-pad-float32(height)*(size.Height-2*pad))
}

// curve is a chart's line with the shade under it. It is a picture, as Fyne's lines leave notches where they meet.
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
	return art.PaintOblong(art.Filled(shade, theme.Mix(c.look.Card, c.look.Accent, 0.16))+
		art.Stroked("M"+string(path[1:]), c.look.Accent, max(2, c.size.Height/60)), c.size, pixels)
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	card, cursor, caption := &canvas.Rectangle{}, &canvas.Rectangle{}, NewBold()
	line := art.NewImage(curve.paint)
	var dots [ChartPoints]canvas.Rectangle
	r := &Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		look := c.kit.Look()
		card.FillColor, card.CornerRadius = look.Card, min(16, size.Height*0.22)
		card.Resize(size)
		if r.Parts = append(r.Parts[:0], card); len(c.points) == 0 || size.Width < 1 || size.Height < 1 {
			return
		}
		least, most, last := slices.Min(c.points), slices.Max(c.points), float32(len(c.points)-1)
		drawn := curve{size: fyne.NewSize(float32(int(size.Width)), float32(int(size.Height))), pad: c.pad(), look: look, count: len(c.points)}
		for i := range c.points {
			drawn.points[i] = c.place(float32(i)/last, least, most)
		}
		line.Cover(drawn, drawn.size)
		r.Parts = append(r.Parts, line.Object)
		if c.Caption != nil {
			textSize := max(11, size.Width/26)
			y := c.pad()/2 + textSize*0.7
			if drawn.points[0].Y < size.Height/2 {
				y = size.Height - y // The corner that the line does not start in.
			}
			caption.Text, caption.Color = c.Caption(), look.Muted
			Place(caption, textSize, fyne.NewPos(c.pad()+4, y), fyne.TextAlignLeading)
			r.Parts = append(r.Parts, caption)
		}
		if c.cursor != nil {
			cursor.FillColor, cursor.CornerRadius = look.Text, 1
			Put(cursor, c.place(c.cursor(), least, most).X-1, 4, 2, size.Height-8)
			r.Parts = append(r.Parts, cursor)
		}
		for i, dot := range c.dots[:min(len(c.dots), len(dots))] {
			at, side := c.place(dot.At, least, most), dot.Size*min(size.Height, size.Width/4)
			dots[i].FillColor, dots[i].StrokeColor, dots[i].StrokeWidth, dots[i].CornerRadius = dot.Colour(look), look.Card, 1, side/2
			Put(&dots[i], at.X-side/2, at.Y-side/2, side, side)
			r.Parts = append(r.Parts, &dots[i])
		}
	}
	return r
}

// AccessibilityLabel implements fyne.Accessible.
func (c *Chart) AccessibilityLabel() string { return c.name() }

// AccessibilityRole implements fyne.Accessible.
func (*Chart) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
