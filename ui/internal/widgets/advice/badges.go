package advice

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/charts"
	"tilewise/ui/internal/widgets/kit"
)

var arrows = [...]kit.Icon{
	grid.Up:    kit.IconUp,
	grid.Down:  kit.IconDown,
	grid.Left:  kit.IconLeft,
	grid.Right: kit.IconRight,
}

// Badges lies on a board, and shows advice on its edges.
type Badges struct {
	kit.Widget
	cells    func() int
	choices  *review.Choices
	compares bool
	// played is nil unless a direction is to be marked as the one that was played.
	played *grid.Direction
	// held is nil unless the coach has stopped a move. There are then no choices.
	held  *grid.Direction
	pills [len(arrows)]canvas.Rectangle
}

// NewBadges is for a board with so many cells a side.
func NewBadges(k *kit.Kit, cells func() int) *Badges {
	b := &Badges{cells: cells}
	b.Init(k, b, b.spoken)
	return b
}

// ShowBest points out the best direction.
func (b *Badges) ShowBest(choices *review.Choices) { b.show(choices, false, nil) }

// Compare gives the chance after each legal direction.
func (b *Badges) Compare(choices *review.Choices) { b.show(choices, choices != nil, nil) }

// Review is Compare, and marks the move that was played.
func (b *Badges) Review(move *review.Move) { b.show(&move.Choices, true, &move.Played) }

// Hold marks a move that the coach has stopped.
func (b *Badges) Hold(dir grid.Direction) {
	b.choices, b.compares, b.played, b.held = nil, false, nil, &dir
	b.Refresh()
}

// Clear shows nothing.
func (b *Badges) Clear() { b.show(nil, false, nil) }

// Choices returns the advice on show, or nil.
func (b *Badges) Choices() *review.Choices { return b.choices }

// Compares reports whether all directions are on show.
func (b *Badges) Compares() bool { return b.compares }

func (b *Badges) show(choices *review.Choices, compare bool, played *grid.Direction) {
	if choices != b.choices || compare != b.compares || played != b.played || b.held != nil {
		b.choices, b.compares, b.played, b.held = choices, compare, played, nil
		b.Refresh()
	}
}

func (b *Badges) shown() (dirs []grid.Direction) {
	if b.held != nil {
		return []grid.Direction{*b.held}
	}
	if b.choices == nil {
		return nil
	}
	for dir := range b.choices.Directions {
		if b.compares || dir == b.choices.Best {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func (b *Badges) verdict(dir grid.Direction) string {
	if b.held != nil {
		return b.label(dir)
	}
	grade := b.choices.GradeOf(dir)
	// Advice names one best move, and calls its equals ties. In a review, all of them are the best.
	isTie := dir != b.choices.Best && grade == review.Best
	if isTie && b.played == nil {
		return b.Kit.Words.Text("grade.tie")
	}
	return commentary.GradeName(b.Kit.Words, grade)
}

func (b *Badges) chance(dir grid.Direction) string {
	return commentary.Chance(b.Kit.Words, b.choices, dir)
}

func (b *Badges) markPlayed(dir grid.Direction, label string) string {
	if b.played == nil || dir != *b.played {
		return label
	}
	return b.Kit.Words.Fill("chance.played", words.Args{"Chance": label})
}

// label is what stands beside a direction's arrow.
func (b *Badges) label(dir grid.Direction) string {
	switch {
	case b.held != nil:
		return b.Kit.Words.Text("coach.wait")
	case b.compares:
		return b.markPlayed(dir, b.chance(dir))
	}
	return ""
}

// Bars ranks the directions that are compared.
func (b *Badges) Bars() (bars []charts.Bar) {
	if !b.compares {
		return nil
	}
	chances := b.choices.Chances
	dirs := b.shown()
	slices.SortStableFunc(dirs, b.byRank)
	for _, dir := range dirs {
		bars = append(bars, charts.Bar{
			Label:  commentary.DirectionName(b.Kit.Words, dir),
			Note:   b.verdict(dir) + words.Dot + b.chance(dir),
			Share:  chances[dir] / 100,
			Colour: GradeColour(b.Kit.Look(), b.choices.GradeOf(dir)),
		})
	}
	return bars
}

// byRank puts the advice first, and the others by what they lose.
func (b *Badges) byRank(x, y grid.Direction) int {
	switch c := b.choices; c.Best {
	case x:
		return -1
	case y:
		return 1
	default:
		return cmp.Or(cmp.Compare(c.GradeOf(x), c.GradeOf(y)), cmp.Compare(c.ChanceLost(x), c.ChanceLost(y)))
	}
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
	// On a small board a badge would reach down to the numbers, and so lies further out.
	const aboveNumber, mostUpright = 0.36, 10
	pitch := b.Size().Width / float32(b.cells())
	upright := max(overhang*uprightOverhang, min(mostUpright, badge.Height-pitch*aboveNumber))
	var toGap float32
	if b.cells()%2 == 1 {
		toGap = pitch / 2
	} else if dir == grid.Left && b.sidesWouldMeet(overhang) {
		toGap = -pitch
	}
	x := (b.Size().Width - badge.Width) / 2
	y := (b.Size().Height - badge.Height) / 2
	return fyne.NewPos(
		x+across*(x+overhang)+down*toGap,
		y+down*(y+upright)-across*toGap,
	)
}

// sidesWouldMeet reports whether the left and right badges are too long for one gap between the rows.
func (b *Badges) sidesWouldMeet(overhang float32) bool {
	areBothShown := b.compares && b.choices.Legal[grid.Left] && b.choices.Legal[grid.Right]
	return areBothShown && b.width(grid.Left)+b.width(grid.Right) > b.Size().Width+2*overhang
}

// textSize is a share of a badge's height.
const textSize = 0.42

func (b *Badges) width(dir grid.Direction) float32 {
	const textless = 1.25
	height := b.height()
	if b.label(dir) == "" {
		return height
	}
	return height*textless + kit.BoldWidth(b.label(dir), height*textSize)
}

func (b *Badges) height() float32 {
	const (
		leastArrow, arrowShare = 26, 0.105
		// A graded badge is a share of a cell, unless its figure could then not be read.
		leastGraded, cellShare = 24, 0.38
	)
	width := b.Size().Width
	if !b.compares && b.held == nil {
		return kit.Whole(max(leastArrow, width*arrowShare))
	}
	return kit.Whole(max(leastGraded, width*cellShare/float32(b.cells())))
}

// badge is what lies on a pill.
type badge struct {
	disc  canvas.Rectangle
	arrow kit.Glyph
	label *canvas.Text
}

func (b *Badges) draw(dir grid.Direction, parts *badge) []fyne.CanvasObject {
	// Shares of the height.
	const rim, discInset, arrowSide, textLeft = 0.06, 0.15, 0.64, 0.97
	look, height := b.Kit.Look(), b.height()
	size := fyne.NewSize(b.width(dir), height)
	fill, mark, ink := look.Accent, look.Accent, look.OnAccent
	parts.label.Text, parts.label.Color = b.label(dir), look.Background
	switch {
	case b.held != nil:
		fill, mark, ink = look.Text, warningColour(look), color.NRGBA{A: 0xff}
	case b.compares:
		fill, mark, ink = look.Text, GradeColour(look, b.choices.GradeOf(dir)), color.NRGBA{A: 0xff}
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

func (b *Badges) spoken() string {
	var parts []string
	for _, dir := range b.shown() {
		part := commentary.DirectionName(b.Kit.Words, dir) + ": " + b.verdict(dir)
		if b.compares {
			part += words.Dot + b.label(dir)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}
