package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tilewise/config"
	"tilewise/ui/internal/kit"
)

const (
	narrowestSwatch = 66
	swatchGap       = 8
	swatchCaption   = 24
	// mostSwatches keeps the screen quick however many themes a file holds. The arrow keys reach them all.
	mostSwatches = 64
)

// themePicker shows each theme as a small board.
type themePicker struct {
	widget.BaseWidget
	w *window
}

func newThemePicker(w *window) *themePicker {
	p := &themePicker{w: w}
	p.ExtendBaseWidget(p)
	return p
}

func (p *themePicker) names() []string {
	return append([]string{config.Auto}, p.w.settings.ThemeNames()...)
}

func (p *themePicker) Step(by int) {
	names := p.names()
	p.w.change(config.KeyTheme, names[(slices.Index(names, p.w.settings.Theme)+by+len(names))%len(names)])
}

// measure gives the side for a zoom of 1.
func (p *themePicker) measure(width float32) (count, columns int, side float32) {
	width /= p.w.kit.Zoom()
	columns = min(7, max(1, int((width+swatchGap)/(narrowestSwatch+swatchGap))))
	return min(len(p.names()), mostSwatches), columns, (width+swatchGap)/float32(columns) - swatchGap
}

func (p *themePicker) HeightAt(width float32) float32 {
	count, columns, side := p.measure(width)
	return (float32((count+columns-1)/columns)*(side+swatchCaption+swatchGap) - swatchGap) * p.w.kit.Zoom()
}

func (p *themePicker) CreateRenderer() fyne.WidgetRenderer {
	var swatches []*swatch
	r := &kit.Renderer{Widget: p}
	r.Draw = func(size fyne.Size) {
		count, columns, side := p.measure(size.Width)
		z := p.w.kit.Zoom()
		r.Parts = r.Parts[:0]
		for i, name := range p.names()[:count] {
			if i == len(swatches) {
				swatches = append(swatches, newSwatch(p.w))
			}
			swatches[i].theme = name
			kit.Put(swatches[i], float32(i%columns)*(side+swatchGap)*z, float32(i/columns)*(side+swatchCaption+swatchGap)*z, side*z, (side+swatchCaption)*z)
			r.Parts = append(r.Parts, swatches[i])
		}
	}
	return r
}
