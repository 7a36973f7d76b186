package advice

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

var arrows = [...]kit.Icon{
	grid.Up:    kit.IconUp,
	grid.Down:  kit.IconDown,
	grid.Left:  kit.IconLeft,
	grid.Right: kit.IconRight,
}

// Badges lies on a board, and shows advice on its edges.
type Badges struct {
	widget.BaseWidget
	kit      *kit.Kit
	cells    func() int
	choices  *review.Choices
	compares bool
	pills    [len(arrows)]canvas.Rectangle
}

// NewBadges is for a board with so many cells a side.
func NewBadges(k *kit.Kit, cells func() int) *Badges {
	b := &Badges{kit: k, cells: cells}
	b.ExtendBaseWidget(b)
	return b
}

// ShowBest points out the best direction.
func (b *Badges) ShowBest(choices *review.Choices) { b.show(choices, false) }

// Compare grades each legal direction.
func (b *Badges) Compare(choices *review.Choices) { b.show(choices, choices != nil) }

// Clear shows nothing.
func (b *Badges) Clear() { b.show(nil, false) }

// Choices returns the advice on show, or nil.
func (b *Badges) Choices() *review.Choices { return b.choices }

// Compares reports whether all directions are on show.
func (b *Badges) Compares() bool { return b.compares }

func (b *Badges) show(choices *review.Choices, compare bool) {
	if choices != b.choices || compare != b.compares {
		b.choices, b.compares = choices, compare
		b.Refresh()
	}
}

func (b *Badges) shown() (dirs []grid.Direction) {
	if b.choices == nil {
		return nil
	}
	for dir := grid.Up; dir <= grid.Right; dir++ {
		if b.choices.Legal[dir] && (b.compares || dir == b.choices.Best) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func (b *Badges) verdict(dir grid.Direction) string {
	grade := b.choices.GradeOf(dir)
	if dir != b.choices.Best && grade == review.Best {
		return b.kit.Words.Text("grade.tie")
	}
	return GradeName(b.kit.Words, grade)
}

// Bars ranks the directions that are compared.
func (b *Badges) Bars() (bars []kit.Bar) {
	// halvingLoss is what a middling mistake gives up. Its bar is half as long as the best one's.
	const halvingLoss = 5000
	if !b.compares {
		return nil
	}
	losses := b.choices.Losses
	dirs := b.shown()
	slices.SortStableFunc(dirs, func(x, y grid.Direction) int { return cmp.Compare(losses[x], losses[y]) })
	for _, dir := range dirs {
		bars = append(bars, kit.Bar{
			Label:  DirectionName(b.kit.Words, dir),
			Note:   b.verdict(dir),
			Share:  halvingLoss / (halvingLoss + losses[dir]),
			Colour: GradeColour(b.kit.Look(), b.choices.GradeOf(dir)),
		})
	}
	return bars
}

// DirectionAt returns the badge at a place on the widget's parent, if there is one.
func (b *Badges) DirectionAt(at fyne.Position) (grid.Direction, bool) {
	for _, dir := range b.shown() {
		if kit.Covers(&b.pills[dir], at.Subtract(b.Position())) {
			return dir, true
		}
	}
	return 0, false
}

// corner returns where a direction's badge goes. It hangs over the edge as far as the window's
// margin allows, and lies between two cells, where it hides no number.
func (b *Badges) corner(dir grid.Direction, badge fyne.Size) fyne.Position {
	const mostOverhang, overhangShare, uprightOverhang = 12, 0.3, 0.7
	way := grid.Cell{}.Toward(dir)
	across, down := float32(way.Col), float32(way.Row)
	overhang := min(mostOverhang, badge.Height*overhangShare)
	var toGap float32
	if b.cells()%2 == 1 {
		toGap = b.Size().Width / float32(b.cells()) / 2
	}
	x := (b.Size().Width - badge.Width) / 2
	y := (b.Size().Height - badge.Height) / 2
	return fyne.NewPos(
		x+across*(x+overhang)+down*toGap,
		y+down*(y+overhang*uprightOverhang)-across*toGap,
	)
}

func (b *Badges) height() float32 {
	const (
		leastArrow, arrowShare = 26, 0.105
		// A graded badge is a share of a cell, and on a small board a ninth of it at least.
		leastGraded, boardInBadges, cellShare = 25, 9, 0.38
	)
	width := b.Size().Width
	if !b.compares {
		return kit.Whole(max(leastArrow, width*arrowShare))
	}
	return kit.Whole(max(min(leastGraded, width/boardInBadges), width*cellShare/float32(b.cells())))
}

// badge is what lies on a pill.
type badge struct {
	disc  canvas.Rectangle
	arrow kit.Glyph
	label *canvas.Text
}

func (b *Badges) draw(dir grid.Direction, parts *badge) []fyne.CanvasObject {
	// Shares of the height.
	const (
		rim, discInset, arrowSide    = 0.06, 0.15, 0.64
		textSize, textLeft, textless = 0.42, 0.97, 1.25
	)
	look, height := b.kit.Look(), b.height()
	size := fyne.NewSquareSize(height)
	fill, mark, ink := look.Accent, look.Accent, look.OnAccent
	parts.label.Text, parts.label.Color = "", look.Background
	if b.compares {
		fill, mark, ink = look.Text, GradeColour(look, b.choices.GradeOf(dir)), color.NRGBA{A: 0xff}
		parts.label.Text = b.verdict(dir)
		size.Width = height*textless + kit.BoldWidth(parts.label.Text, height*textSize)
	}
	at := b.corner(dir, size)
	pill := &b.pills[dir]
	kit.PutPill(pill, fill, at.X, at.Y, size.Width, height)
	pill.StrokeColor, pill.StrokeWidth = look.Background, height*rim
	inset, discSide := height*discInset, height*(1-2*discInset)
	kit.PutPill(&parts.disc, mark, at.X+inset, at.Y+inset, discSide, discSide)
	parts.arrow.Show(arrows[dir], ink, at.AddXY(height/2, height/2), height*arrowSide)
	kit.Place(parts.label, height*textSize, at.AddXY(height*textLeft, height/2), fyne.TextAlignLeading)
	return []fyne.CanvasObject{pill, &parts.disc, parts.arrow.Object, parts.label}
}

// CreateRenderer implements fyne.Widget.
func (b *Badges) CreateRenderer() fyne.WidgetRenderer {
	var badges [len(arrows)]badge
	for i := range badges {
		badges[i].arrow, badges[i].label = kit.NewGlyph(), kit.NewBold()
	}
	r := &kit.Renderer{Widget: b}
	r.Draw = func(fyne.Size) {
		r.Parts = r.Parts[:0]
		for _, dir := range b.shown() {
			r.Parts = append(r.Parts, b.draw(dir, &badges[dir])...)
		}
	}
	return r
}

// AccessibilityLabel implements fyne.Accessible.
func (b *Badges) AccessibilityLabel() string {
	var parts []string
	for _, dir := range b.shown() {
		parts = append(parts, DirectionName(b.kit.Words, dir)+": "+b.verdict(dir))
	}
	return strings.Join(parts, ", ")
}

// AccessibilityRole implements fyne.Accessible.
func (b *Badges) AccessibilityRole() fyne.AccessibleRole { return kit.TextRole(b.AccessibilityLabel()) }
