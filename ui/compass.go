package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

var directionIcons = [...]kit.Icon{grid.Up: kit.IconUp, grid.Down: kit.IconDown, grid.Left: kit.IconLeft, grid.Right: kit.IconRight}

func directionName(text *words.Catalog, dir grid.Direction) string {
	return text.Text("direction." + dir.String())
}

func gradeName(text *words.Catalog, grade review.Grade) string {
	return text.Text("grade." + grade.String())
}

// compass lies on a board, and shows advice as badges on its edges.
type compass struct {
	widget.BaseWidget
	kit      *kit.Kit
	advice   *review.Choices
	compares bool
	onChange func()
}

func newCompass(k *kit.Kit) *compass {
	c := &compass{kit: k, onChange: func() {}}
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

func (c *compass) CreateRenderer() fyne.WidgetRenderer {
	var pills [4]canvas.Rectangle
	arrows := [4]kit.Glyph{kit.NewGlyph(), kit.NewGlyph(), kit.NewGlyph(), kit.NewGlyph()}
	labels := [4]*canvas.Text{kit.NewBold(), kit.NewBold(), kit.NewBold(), kit.NewBold()}
	r := &kit.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		look, h := c.kit.Look(), float32(int(max(26, size.Width*0.105)))
		r.Parts = r.Parts[:0]
		for _, dir := range c.shown() {
			pill, label, width := &pills[dir], labels[dir], h
			fill, ink := look.Text, look.Background
			if dir == c.advice.Best {
				fill, ink = look.Accent, look.OnAccent
			}
			if label.Text, label.Color = "", ink; c.compares {
				label.Text = c.verdict(dir)
				width += kit.BoldWidth(label.Text, h*0.36) + h*0.25
			}
			// A badge hangs over the edge, but no further than the window's margin allows.
			way, overhang := grid.Cell{}.Toward(dir), min(12, h*0.3)
			x := (size.Width-width)/2 + float32(way.Col)*((size.Width-width)/2+overhang)
			y := (size.Height-h)/2 + float32(way.Row)*((size.Height-h)/2+overhang*0.6)
			pill.FillColor, pill.StrokeColor, pill.StrokeWidth, pill.CornerRadius = fill, look.Background, h*0.07, h/2
			kit.Put(pill, x, y, width, h)
			arrows[dir].Show(directionIcons[dir], ink, fyne.NewPos(x+h/2, y+h/2), h*0.68)
			kit.Place(label, h*0.36, fyne.NewPos(x+h*0.88, y+h/2), fyne.TextAlignLeading)
			r.Parts = append(r.Parts, pill, arrows[dir].Object, label)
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
