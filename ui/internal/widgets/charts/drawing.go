package charts

import (
	"fmt"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// The measures of a Chart, at a zoom of 1.
const (
	chartPad, chartText, axisText = 10, 12, 10
	captionRoom, axisRoom         = 26, 20
	// axisDrop puts the numbers under the plot clear of a dot on its floor.
	axisDrop = 12
	// A plot lower than lowPlot has no line across its middle, and no names.
	lowPlot = 36
)

// plotArea is the part of a Chart between its axes.
type plotArea struct{ left, top, width, height float32 }

func (a plotArea) place(p Point) fyne.Position {
	return fyne.NewPos(a.left+p.Along*a.width, a.top+(1-p.Height)*a.height)
}

func (a plotArea) trace(stretches []Stretch) [][]fyne.Position {
	lines := make([][]fyne.Position, len(stretches))
	for i, stretch := range stretches {
		for _, point := range stretch.Points {
			lines[i] = append(lines[i], a.place(point))
		}
	}
	return lines
}

func (c *Chart) area(size fyne.Size) plotArea {
	z := c.Kit.Zoom()
	left := kit.Whole(chartPad*z + kit.BoldWidth(c.plot.Height(1), axisText*z) + chartPad*z/2)
	return plotArea{
		left:   left,
		top:    captionRoom * z,
		width:  max(1, size.Width-left-chartPad*z),
		height: max(1, size.Height-(captionRoom+axisRoom)*z),
	}
}

// chartView draws a Chart, and uses its objects again from one drawing to the next.
type chartView struct {
	kit.Renderer
	*Chart
	boxes   art.Pool[*canvas.Rectangle]
	texts   art.Pool[*canvas.Text]
	picture *art.Image[curves]

	// The curves are worked out again only when their key changes, and not as the cursor moves.
	drawn    curves
	drawnFor curvesKey
}

type curvesKey struct {
	plot *Plot
	area plotArea
	look *theme.Look
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	v := &chartView{Chart: c, picture: art.NewImage(curves.paint)}
	v.boxes.New = func() *canvas.Rectangle { return &canvas.Rectangle{} }
	v.texts.New = kit.NewBold
	v.Renderer = kit.Renderer{Widget: c.Self(), Draw: v.draw}
	return &v.Renderer
}

func (v *chartView) box(fill color.NRGBA, radius, x, y, width, height float32) *canvas.Rectangle {
	box := v.boxes.Take()
	box.StrokeWidth = 0
	kit.PutRounded(box, fill, radius, fyne.NewPos(x, y), fyne.NewSize(width, height))
	v.Parts = append(v.Parts, box)
	return box
}

func (v *chartView) text(words string, ink color.NRGBA) *canvas.Text {
	text := v.texts.Take()
	text.Text, text.Color = words, ink
	v.Parts = append(v.Parts, text)
	return text
}

func (v *chartView) label(words string, at fyne.Position, align fyne.TextAlign) {
	kit.Place(v.text(words, v.Kit.Look().Muted), axisText*v.Kit.Zoom(), at, align)
}

func (v *chartView) draw(size fyne.Size) {
	look, z := v.Kit.Look(), v.Kit.Zoom()
	v.Parts = v.Parts[:0]
	v.boxes.Reset()
	v.texts.Reset()
	v.box(look.Card, kit.CardRadius*z, 0, 0, size.Width, size.Height)
	if v.plot == nil || size.Width < 1 || size.Height < 1 {
		return
	}
	area := v.area(size)
	v.drawCurves(size, area)
	v.drawAxes(area)
	v.drawStretchNames(area)
	v.drawReading(size)
	if v.band != nil {
		const bandFade = 0.2
		from, to := area.place(Point{Along: v.band[0]}).X, area.place(Point{Along: v.band[1]}).X
		v.box(theme.Fade(look.Text, bandFade), 0, min(from, to), area.top, max(to-from, from-to), area.height)
	}
	if v.pointer != nil {
		v.box(look.Muted, 0, area.place(Point{Along: *v.pointer}).X, area.top, 1, area.height)
	}
	if v.cursor != nil {
		const overhang = 3
		cursor := area.place(Point{Along: v.cursor()})
		v.box(look.Text, z, cursor.X-z, area.top-overhang*z, 2*z, area.height+2*overhang*z)
	}
	for _, dot := range v.plot.Dots {
		at, radius := area.place(dot.Point), dot.Radius*z
		disc := v.box(dot.Colour(look), radius, at.X-radius, at.Y-radius, 2*radius, 2*radius)
		disc.StrokeColor, disc.StrokeWidth = look.Card, z
	}
}

func (v *chartView) drawCurves(size fyne.Size, area plotArea) {
	const stroke = 1.6
	look := v.Kit.Look()
	if wanted := (curvesKey{v.plot, area, look}); wanted != v.drawnFor {
		v.drawnFor = wanted
		lines, others := area.trace(v.plot.Stretches), area.trace(v.plot.Other)
		v.drawn = newCurves(size, area.top+area.height, stroke*v.Kit.Zoom(), look, lines, others)
	}
	v.picture.Cover(v.drawn, v.drawn.size)
	v.Parts = append(v.Parts, v.picture.Object)
}

func (v *chartView) drawAxes(area plotArea) {
	const gridFade = 0.18
	look, z := v.Kit.Look(), v.Kit.Zoom()
	for _, share := range []float32{0, 0.5, 1} {
		if share != 0.5 || area.height >= lowPlot*z {
			at := area.place(Point{Height: share})
			v.box(theme.Fade(look.Text, gridFade), 0, at.X, kit.Whole(at.Y), area.width, 1)
			v.label(v.plot.Height(share), at.SubtractXY(chartPad*z/2, 0), fyne.TextAlignTrailing)
		}
	}
	for i, align := range []fyne.TextAlign{fyne.TextAlignLeading, fyne.TextAlignCenter, fyne.TextAlignTrailing} {
		along := float32(i) / 2
		v.label(v.plot.Along(along), area.place(Point{Along: along}).AddXY(0, axisDrop*z), align)
	}
	for _, stretch := range v.plot.Stretches[1:] {
		x := kit.Whole(area.place(stretch.Points[0]).X)
		v.box(theme.Fade(look.Text, 2*gridFade), 0, x, area.top, 1, area.height)
	}
}

func (v *chartView) drawStretchNames(area plotArea) {
	const margin, rise = 4, 7
	z := v.Kit.Zoom()
	for _, stretch := range v.plot.Stretches {
		from, to := stretch.Points[0].Along, stretch.Points[len(stretch.Points)-1].Along
		fits := kit.BoldWidth(stretch.Name, axisText*z)+2*margin*z <= (to-from)*area.width
		if fits && len(v.plot.Stretches) > 1 && area.height >= lowPlot*z {
			at := area.place(Point{Along: from}).AddXY(margin*z, -rise*z)
			v.label(stretch.Name, at, fyne.TextAlignLeading)
		}
	}
}

// drawReading gives the figure its room first, and the caption what is left if that is enough.
func (v *chartView) drawReading(size fyne.Size) {
	look, z := v.Kit.Look(), v.Kit.Zoom()
	caption, figure := v.read()
	pad, y := chartPad*z, captionRoom*z/2
	right, left := v.text(figure, look.Text), v.text(caption, look.Muted)
	kit.Fit(right, chartText*z, fyne.NewPos(size.Width-pad, y), fyne.TextAlignTrailing, size.Width-2*pad)
	room := size.Width - 3*pad - right.Size().Width
	kit.DropParts(left, kit.LeastText, room)
	if kit.BoldWidth(left.Text, kit.LeastText) > room {
		left.Text = ""
	}
	kit.Fit(left, chartText*z, fyne.NewPos(pad, y), fyne.TextAlignLeading, max(0, room))
}

// curves are a chart's lines with the shade under them. They are a picture, as Fyne's lines leave
// notches where they meet.
type curves struct {
	drawing string
	size    fyne.Size
}

// newCurves shades its lines down to a floor. The others are thinner, and lie between those and their shade.
func newCurves(
	size fyne.Size, floor, stroke float32, look *theme.Look, lines, others [][]fyne.Position,
) curves {
	const shadeShare, otherStroke = 0.16, 0.6
	c := curves{size: fyne.NewSize(kit.Whole(size.Width), kit.Whole(size.Height))}
	for _, line := range lines {
		shade := fmt.Sprintf("M%f %f L%sV%[2]f Z", line[0].X, floor, pathThrough(line))
		c.drawing += art.Filled(shade, theme.Mix(look.Card, look.Accent, shadeShare))
	}
	for _, line := range others {
		c.drawing += art.Stroked("M"+pathThrough(line), look.Text, stroke*otherStroke)
	}
	for _, line := range lines {
		c.drawing += art.Stroked("M"+pathThrough(line), look.Accent, stroke)
	}
	return c
}

// pathThrough leaves out the command that leads to the first point.
func pathThrough(line []fyne.Position) string {
	var path []byte
	for _, point := range line {
		path = fmt.Appendf(path, "L%.1f %.1f ", point.X, point.Y)
	}
	return string(path[1:])
}

func (c curves) paint(pixels int) image.Image { return art.PaintOblong(c.drawing, c.size, pixels) }
