package charts

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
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
	kit.Widget
	bars func() []Bar
}

// NewBars returns a chart of whatever bars gives.
func NewBars(k *kit.Kit, bars func() []Bar) *Bars {
	b := &Bars{bars: bars}
	b.Init(k, b, b.spoken)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Bars) CreateRenderer() fyne.WidgetRenderer {
	const (
		leastPitch, leastText = 17, 12
		// These keep a few bars from growing thick, and their words from outgrowing a heading.
		widthInPitches, mostPitch = 10, 32
		textShare                 = 0.48
		spacing                   = "  "
	)
	var rows []*barRow
	r := &kit.Renderer{Widget: b}
	r.Draw = func(size fyne.Size) {
		r.Parts = r.Parts[:0]
		bars := b.bars()
		m := barMeasures{width: size.Width}
		m.pitch = min(size.Height/float32(len(bars)), size.Width/widthInPitches, mostPitch*b.Kit.Zoom())
		if m.pitch < leastPitch {
			return
		}
		m.textSize = max(leastText, m.pitch*textShare)
		for _, bar := range bars {
			m.labelWidth = max(m.labelWidth, kit.BoldWidth(bar.Label+spacing, m.textSize))
			m.noteWidth = max(m.noteWidth, kit.BoldWidth(bar.Note+spacing, m.textSize))
		}
		for i, bar := range bars {
			if i == len(rows) {
				rows = append(rows, &barRow{label: *kit.NewBold(), note: *kit.NewRegular()})
			}
			r.Parts = append(r.Parts, rows[i].draw(bar, i, m, b.Kit.Look())...)
		}
	}
	return r
}

type barMeasures struct{ width, pitch, textSize, labelWidth, noteWidth float32 }

type barRow struct {
	label, note canvas.Text
	track, fill canvas.Rectangle
}

func (row *barRow) draw(bar Bar, index int, m barMeasures, look *theme.Look) []fyne.CanvasObject {
	const thicknessShare = 0.44
	middle := (float32(index) + 0.5) * m.pitch
	row.label.Text, row.label.Color = bar.Label, look.Text
	kit.Place(&row.label, m.textSize, fyne.NewPos(0, middle), fyne.TextAlignLeading)
	row.note.Text, row.note.Color = bar.Note, look.Muted
	kit.Place(&row.note, m.textSize, fyne.NewPos(m.width, middle), fyne.TextAlignTrailing)

	thickness := kit.Whole(m.pitch * thicknessShare)
	top := middle - thickness/2
	length := m.width - m.labelWidth - m.noteWidth
	kit.PutPill(&row.track, look.Card, m.labelWidth, top, length, thickness)
	kit.PutPill(&row.fill, bar.Colour, m.labelWidth, top, max(thickness, length*bar.Share), thickness)
	row.fill.Hidden = bar.Share == 0
	return []fyne.CanvasObject{&row.label, &row.track, &row.fill, &row.note}
}

func (b *Bars) spoken() string {
	var parts []string
	for _, bar := range b.bars() {
		parts = append(parts, bar.Label+": "+bar.Note)
	}
	return strings.Join(parts, ", ")
}
