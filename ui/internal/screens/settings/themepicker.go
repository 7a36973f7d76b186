package settings

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

const (
	narrowestSwatch, swatchGap, swatchCaption = 66, 8, 24
	mostColumns                               = 7
	// mostSwatches keeps the screen quick however many themes a file holds. The arrow keys reach them all.
	mostSwatches = 64
)

// themePicker shows each theme as a small board. It implements form.Control.
type themePicker struct {
	form     form.Form
	view     *fyne.Container
	swatches []*swatch
}

func newThemePicker(f form.Form) *themePicker {
	p := &themePicker{form: f}
	p.view = kit.NewGroup(p.layOut)
	return p
}

func (p *themePicker) names() []string {
	return append([]string{config.Auto}, p.form.Settings.Now().ThemeNames()...)
}

func (p *themePicker) shownNames() []string {
	names := p.names()
	return names[:min(len(names), mostSwatches)]
}

func (p *themePicker) View() fyne.CanvasObject { return p.view }

func (p *themePicker) Step(by int) {
	names := p.names()
	current := slices.Index(names, p.form.Settings.Now().Theme)
	p.form.Settings.Change(config.KeyTheme, names[(current+by+len(names))%len(names)])
}

// measure gives a swatch's side for a zoom of 1.
func (p *themePicker) measure(width float32) (columns int, side float32) {
	room := width/p.form.Kit.Zoom() + swatchGap
	columns = min(mostColumns, max(1, int(room/(narrowestSwatch+swatchGap))))
	return columns, room/float32(columns) - swatchGap
}

func (p *themePicker) HeightAt(width float32) float32 {
	columns, side := p.measure(width)
	rows := (len(p.shownNames()) + columns - 1) / columns
	return (float32(rows)*(side+swatchCaption+swatchGap) - swatchGap) * p.form.Kit.Zoom()
}

func (p *themePicker) layOut(size fyne.Size) {
	columns, side := p.measure(size.Width)
	z := p.form.Kit.Zoom()
	p.view.Objects = nil
	for i, name := range p.shownNames() {
		if i == len(p.swatches) {
			p.swatches = append(p.swatches, newSwatch(p.form))
		}
		p.swatches[i].theme = name
		x := float32(i%columns) * (side + swatchGap)
		y := float32(i/columns) * (side + swatchCaption + swatchGap)
		kit.Put(p.swatches[i], x*z, y*z, side*z, (side+swatchCaption)*z)
		p.view.Objects = append(p.view.Objects, p.swatches[i])
	}
}

const sampleCells = 3

// sampleBoard is the board that each swatch shows, as exponents.
var sampleBoard = [sampleCells][sampleCells]grid.Piece{{0, 1, 2}, {5, 4, 3}, {6, 8, 11}}

// Shares of a swatch's side.
const (
	groundRadius, trayRadius, cellRadius = 0.18, 0.08, 0.04
	trayMargin, cellGap                  = 0.13, 0.04
)

// swatch shows one theme, and chooses it when pressed.
type swatch struct {
	kit.Pressable
	form  form.Form
	theme string
}

func newSwatch(f form.Form) *swatch {
	s := &swatch{form: f}
	label := func() string { return f.Kit.ChoiceLabel(s.name(), s.chosen()) }
	s.Init(f.Kit, s, label, func() { f.Settings.Change(config.KeyTheme, s.theme) })
	return s
}

func (s *swatch) name() string {
	message := "theme." + s.theme
	// Only the built-in themes have translated names.
	if s.Kit.Words.Has(message) {
		return s.Kit.Words.Text(message)
	}
	return words.Plain(s.theme)
}

func (s *swatch) chosen() bool { return s.form.Settings.Now().Theme == s.theme }

// looks returns the looks of the swatch's left and right, which differ only for auto.
func (s *swatch) looks() (left, right *theme.Look) {
	previewed := *s.form.Settings.Now()
	if _, known := previewed.Palette(s.theme); known || s.theme == config.Auto {
		previewed.Theme = s.theme
	}
	return theme.New(&previewed).Looks()
}

func (s *swatch) CreateRenderer() fyne.WidgetRenderer {
	var (
		ground, tray halves
		cells        [sampleCells][sampleCells]canvas.Rectangle
	)
	ring, caption := &canvas.Rectangle{}, kit.NewBold()
	parts := []fyne.CanvasObject{&ground.whole, &ground.right, &tray.whole, &tray.right, ring, caption}
	for row := range cells {
		for col := range cells[row] {
			parts = append(parts, &cells[row][col])
		}
	}
	return &kit.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		left, right := s.looks()
		side := size.Width
		margin := side * trayMargin
		ground.draw(left.Background, right.Background, 0, side, side*groundRadius)
		tray.draw(left.Board, right.Board, margin, side-2*margin, side*trayRadius)
		drawCells(&cells, [sampleCells]*theme.Look{left, left, right}, side)
		s.drawFrame(ring, caption, size)
	}}
}

func drawCells(
	cells *[sampleCells][sampleCells]canvas.Rectangle,
	columns [sampleCells]*theme.Look,
	side float32,
) {
	margin, gap := side*trayMargin, side*cellGap
	cell := (side - 2*margin - (sampleCells+1)*gap) / sampleCells
	start := func(index int) float32 { return margin + gap + float32(index)*(cell+gap) }
	for row := range cells {
		for col, piece := range sampleBoard[row] {
			fill := columns[col].Cell
			if piece != grid.Empty {
				fill = columns[col].Tile(piece).Fill
			}
			corner := fyne.NewPos(start(col), start(row))
			kit.PutRounded(&cells[row][col], fill, side*cellRadius, corner, fyne.NewSquareSize(cell))
		}
	}
}

func (s *swatch) drawFrame(ring *canvas.Rectangle, caption *canvas.Text, size fyne.Size) {
	const ringShade, chosenRing, captionText = 0.2, 4, 12
	look, z, side := s.Kit.Look(), s.Kit.Zoom(), size.Width
	kit.PutRounded(ring, color.Transparent, side*groundRadius, fyne.Position{}, fyne.NewSquareSize(side))
	ring.StrokeColor = s.Shade(theme.Mix(look.Background, look.Text, ringShade), look.Text)
	ring.StrokeWidth = 1
	caption.Text, caption.Color = s.name(), look.Muted
	if s.chosen() {
		ring.StrokeColor, ring.StrokeWidth = look.Accent, chosenRing*z
		caption.Color = look.Text
	}
	below := fyne.NewPos(side/2, (side+size.Height)/2+1)
	kit.Fit(caption, captionText*z, below, fyne.TextAlignCenter, side+swatchGap/2)
}

// halves is a rounded square with one colour on the left and another on the right.
type halves struct{ whole, right canvas.Rectangle }

func (h *halves) draw(left, right color.NRGBA, at, side, radius float32) {
	kit.PutRounded(&h.whole, left, radius, fyne.NewPos(at, at), fyne.NewSquareSize(side))
	h.right.FillColor = right
	h.right.TopRightCornerRadius, h.right.BottomRightCornerRadius = radius, radius
	h.right.Hidden = left == right
	kit.Put(&h.right, at+side/2, at, side/2, side)
}
