package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/config"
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
