package ui

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/kit"
)

var directionIcons = [...]kit.Icon{grid.Up: kit.IconUp, grid.Down: kit.IconDown, grid.Left: kit.IconLeft, grid.Right: kit.IconRight}

// compass lies on a board, and shows advice as badges on its edges.
type compass struct {
	widget.BaseWidget
	kit      *kit.Kit
	side     func() int
	advice   *review.Choices
	compares bool
	onChange func()
	pills    [4]canvas.Rectangle
}

// newCompass is for a board with so many cells a side.
func newCompass(k *kit.Kit, side func() int) *compass {
	c := &compass{kit: k, side: side, onChange: func() {}}
	c.ExtendBaseWidget(c)
	return c
}

func (c *compass) showsBestOnly() bool { return c.advice != nil && !c.compares }

// show points out the best direction, or grades each legal one. nil shows nothing.
func (c *compass) show(advice *review.Choices, compare bool) {
	if advice != c.advice || compare != c.compares {
		c.advice, c.compares = advice, compare
		c.Refresh()
		c.onChange()
	}
}

func (c *compass) shown() (dirs []grid.Direction) {
	for dir := grid.Up; c.advice != nil && dir <= grid.Right; dir++ {
		if c.advice.Legal[dir] && (c.compares || dir == c.advice.Best) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func (c *compass) verdict(dir grid.Direction) string {
	if dir != c.advice.Best && c.advice.GradeOf(dir) == review.Best {
		return c.kit.Words.Text("grade.tie")
	}
	return gradeName(c.kit.Words, c.advice.GradeOf(dir))
}

// bars ranks the directions that are compared. A bar is half as long for what a middling mistake gives up.
func (c *compass) bars() (bars []kit.Bar) {
	const halvingLoss = 5000
	if !c.compares {
		return nil
	}
	dirs := c.shown()
	slices.SortStableFunc(dirs, func(a, b grid.Direction) int { return cmp.Compare(c.advice.Losses[a], c.advice.Losses[b]) })
	for _, dir := range dirs {
		bars = append(bars, kit.Bar{
			Label: directionName(c.kit.Words, dir), Note: c.verdict(dir),
			Share: halvingLoss / (halvingLoss + c.advice.Losses[dir]), Colour: gradeColour(c.kit.Look(), c.advice.GradeOf(dir)),
		})
	}
	return bars
}

// place returns the corner of a direction's badge. It hangs over the edge as far as the window's margin allows,
// and lies between two cells, where it hides no number.
func (c *compass) place(dir grid.Direction, badge fyne.Size) (x, y float32) {
	size, way, overhang := c.Size(), grid.Cell{}.Toward(dir), min(12, badge.Height*0.3)
	aside := float32(c.side()%2) * size.Width / float32(c.side()) / 2
	x, y = (size.Width-badge.Width)/2, (size.Height-badge.Height)/2
	return x + float32(way.Col)*(x+overhang) + float32(way.Row)*aside, y + float32(way.Row)*(y+overhang*0.7) - float32(way.Col)*aside
}

func (c *compass) badgeAt(at fyne.Position) (grid.Direction, bool) {
	for _, dir := range c.shown() {
		if kit.Covers(&c.pills[dir], at) {
			return dir, true
		}
	}
	return 0, false
}

func (c *compass) CreateRenderer() fyne.WidgetRenderer {
	var discs [4]canvas.Rectangle
	arrows := [4]kit.Glyph{kit.NewGlyph(), kit.NewGlyph(), kit.NewGlyph(), kit.NewGlyph()}
	labels := [4]*canvas.Text{kit.NewBold(), kit.NewBold(), kit.NewBold(), kit.NewBold()}
	r := &kit.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		r.Parts = r.Parts[:0]
		for _, dir := range c.shown() {
			look, h := c.kit.Look(), float32(int(max(26, size.Width*0.105)))
			pill, disc, label, width := &c.pills[dir], &discs[dir], labels[dir], h
			fill, mark, ink := look.Accent, look.Accent, look.OnAccent
			if label.Text, label.Color = "", look.Background; c.compares {
				h = float32(int(max(min(25, size.Width/9), size.Width*0.38/float32(c.side()))))
				fill, mark, ink = look.Text, gradeColour(look, c.advice.GradeOf(dir)), color.NRGBA{A: 0xff}
				label.Text = c.verdict(dir)
				width = h*1.25 + kit.BoldWidth(label.Text, h*0.42)
			}
			x, y := c.place(dir, fyne.NewSize(width, h))
			pill.FillColor, pill.StrokeColor, pill.StrokeWidth, pill.CornerRadius = fill, look.Background, h*0.06, h/2
			kit.Put(pill, x, y, width, h)
			disc.FillColor, disc.CornerRadius = mark, h*0.35
			kit.Put(disc, x+h*0.15, y+h*0.15, h*0.7, h*0.7)
			arrows[dir].Show(directionIcons[dir], ink, fyne.NewPos(x+h/2, y+h/2), h*0.64)
			kit.Place(label, h*0.42, fyne.NewPos(x+h*0.97, y+h/2), fyne.TextAlignLeading)
			r.Parts = append(r.Parts, pill, disc, arrows[dir].Object, label)
		}
	}
	return r
}

func (c *compass) AccessibilityLabel() string {
	var parts []string
	for _, dir := range c.shown() {
		parts = append(parts, directionName(c.kit.Words, dir)+": "+c.verdict(dir))
	}
	return strings.Join(parts, ", ")
}

func (*compass) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
