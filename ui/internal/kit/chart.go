package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/ui/internal/art"
)

// ChartPoints is as many points as a chart can show apart.
const ChartPoints = 100

// Chart is a line on a card.
type Chart struct {
	widget.BaseWidget
	kit    *Kit
	name   func() string
	points []float64
}

// NewChart returns an empty chart, which a screen reader calls by name.
func (k *Kit) NewChart(name func() string) *Chart {
	c := &Chart{kit: k, name: name}
	c.ExtendBaseWidget(c)
	return c
}

// Plot shows values at even steps. Where there are too many, each point is the mean of its neighbours.
func (c *Chart) Plot(values []float64) {
	count := min(len(values), ChartPoints)
	c.points = make([]float64, count)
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

// line stretches the points from the least at the bottom to the most at the top.
func (c *Chart) line(size fyne.Size) (line []fyne.Position) {
	least, most, pad := slices.Min(c.points), slices.Max(c.points), c.pad()
	for i, value := range c.points {
		along, height := float32(i)/float32(len(c.points)-1), float32(0.5)
		if most > least {
			height = float32((value - least) / (most - least))
		}
		line = append(
			line,
			fyne.NewPos(pad+along*(size.Width-2*pad), size.Height-pad-height*(size.Height-2*pad)),
		)
	}
	return line
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	const mostRadius, radiusShare = 16, 0.22
	const leastStroke, heightInStrokes = 2, 60
	card, picture := &canvas.Rectangle{}, art.NewImage(curves.paint)
	r := &Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		PutRounded(card, c.kit.Look().Card, min(mostRadius, size.Height*radiusShare), fyne.Position{}, size)
		r.Parts = append(r.Parts[:0], card)
		if len(c.points) == 0 || size.Width < 1 || size.Height < 1 {
			return
		}
		stroke := max(leastStroke, size.Height/heightInStrokes)
		drawn := newCurves(size, size.Height-c.pad()/2, stroke, c.kit.Look(), c.line(size))
		picture.Cover(drawn, drawn.size)
		r.Parts = append(r.Parts, picture.Object)
	}
	return r
}

// AccessibilityLabel implements fyne.Accessible.
func (c *Chart) AccessibilityLabel() string { return c.name() }

// AccessibilityRole implements fyne.Accessible.
func (*Chart) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
