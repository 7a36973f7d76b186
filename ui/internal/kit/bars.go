package kit

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Bar is one row of Bars.
type Bar struct {
	Label, Note string
	// Share is the bar's length, from 0 to 1.
	Share  float32
	Colour color.NRGBA
}

// Bars shares its height among labelled bars. It shows nothing where they would be too thin to read.
type Bars struct {
	widget.BaseWidget
	kit  *Kit
	bars func() []Bar
}

// NewBars returns a chart of whatever bars gives.
func (k *Kit) NewBars(bars func() []Bar) *Bars {
	b := &Bars{kit: k, bars: bars}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Bars) CreateRenderer() fyne.WidgetRenderer {
	const leastPitch = 17
	type row struct {
		label, note canvas.Text
		track, fill canvas.Rectangle
	}
	var rows []*row
	r := &Renderer{Widget: b}
	r.Draw = func(size fyne.Size) {
		bars, look := b.bars(), b.kit.Look()
		pitch := min(size.Height/float32(len(bars)), size.Width/10)
		if r.Parts = r.Parts[:0]; pitch < leastPitch {
			return
		}
		textSize := max(12, pitch*0.48)
		var left, right float32
		for _, bar := range bars {
			left, right = max(left, BoldWidth(bar.Label+"  ", textSize)), max(right, BoldWidth(bar.Note+"  ", textSize))
		}
		for i, bar := range bars {
			if i == len(rows) {
				rows = append(rows, &row{label: canvas.Text{TextStyle: fyne.TextStyle{Bold: true}}})
			}
			p, y, thick, width := rows[i], (float32(i)+0.5)*pitch, float32(int(pitch*0.44)), size.Width-left-right
			p.label.Text, p.label.Color, p.note.Text, p.note.Color = bar.Label, look.Text, bar.Note, look.Muted
			Place(&p.label, textSize, fyne.NewPos(0, y), fyne.TextAlignLeading)
			Place(&p.note, textSize, fyne.NewPos(size.Width, y), fyne.TextAlignTrailing)
			p.track.FillColor, p.track.CornerRadius, p.fill.FillColor, p.fill.CornerRadius = look.Card, thick/2, bar.Colour, thick/2
			p.fill.Hidden = bar.Share == 0
			Put(&p.track, left, y-thick/2, width, thick)
			Put(&p.fill, left, y-thick/2, max(thick, width*bar.Share), thick)
			r.Parts = append(r.Parts, &p.label, &p.track, &p.fill, &p.note)
		}
	}
	return r
}

// AccessibilityLabel implements fyne.Accessible.
func (b *Bars) AccessibilityLabel() string {
	var parts []string
	for _, bar := range b.bars() {
		parts = append(parts, bar.Label+": "+bar.Note)
	}
	return strings.Join(parts, ", ")
}

// AccessibilityRole implements fyne.Accessible.
func (*Bars) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
