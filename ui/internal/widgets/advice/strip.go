package advice

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// Reading is what a Strip shows.
type Reading struct {
	Name, Figure string
	// Share is the length of the bar, from 0 to 1.
	Share float32
	// IsWarning puts the figure under the name, in place of the bar.
	IsWarning bool
}

// Strip is a low card with a name, a figure and a bar. It derives its measures from its height.
type Strip struct {
	kit.Widget
	read func() Reading
}

// NewStrip returns one that asks for its reading at each refresh.
func NewStrip(k *kit.Kit, read func() Reading) *Strip {
	s := &Strip{read: read}
	s.Init(k, s, func() string { return words.Join(read().Name, read().Figure) })
	return s
}

// The measures of a strip are shares of its height.
const (
	stripRadius, stripPad    = 0.24, 0.27
	stripName, stripFigure   = 0.32, 0.29
	stripFirst, stripSecond  = 0.34, 0.73
	stripBar, stripBarMiddle = 0.14, 0.75
)

type stripParts struct {
	face, track  art.Plate
	fill         canvas.Rectangle
	name, figure *canvas.Text
}

// CreateRenderer implements fyne.Widget.
func (s *Strip) CreateRenderer() fyne.WidgetRenderer {
	p := &stripParts{
		face:   art.NewPlate(),
		track:  art.NewPlate(),
		name:   kit.NewBold(),
		figure: kit.NewRegular(),
	}
	parts := []fyne.CanvasObject{p.face.Object, p.track.Object, &p.fill, p.name, p.figure}
	return &kit.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		reading, look := s.read(), s.Kit.Look()
		p.name.Text, p.name.Color = reading.Name, look.Text
		p.figure.Text, p.figure.Color = reading.Figure, look.Text
		p.track.Object.Hidden, p.fill.Hidden = reading.IsWarning, reading.IsWarning || reading.Share == 0
		if reading.IsWarning {
			p.drawWarning(size, look)
		} else {
			p.drawBar(size, look, reading.Share)
		}
	}}
}

func (p *stripParts) drawWarning(size fyne.Size, look *theme.Look) {
	const tint = 0.4
	height, pad := size.Height, size.Height*stripPad
	p.face.Put(
		theme.Mix(look.Background, warningColour(look), tint),
		height*stripRadius,
		fyne.Position{},
		size,
	)
	kit.Fit(
		p.name,
		height*stripName,
		fyne.NewPos(pad, height*stripFirst),
		fyne.TextAlignLeading,
		size.Width-2*pad,
	)
	kit.Fit(
		p.figure,
		height*stripFigure,
		fyne.NewPos(pad, height*stripSecond),
		fyne.TextAlignLeading,
		size.Width-2*pad,
	)
}

func (p *stripParts) drawBar(size fyne.Size, look *theme.Look, share float32) {
	const trackShade = 0.12
	height, pad := size.Height, size.Height*stripPad
	width, line := size.Width-2*pad, height*stripFirst
	p.face.Put(look.Card, height*stripRadius, fyne.Position{}, size)
	kit.Fit(p.figure, height*stripFigure, fyne.NewPos(pad+width, line), fyne.TextAlignTrailing, width/2)
	room := width - p.figure.Size().Width - pad/2
	kit.Fit(p.name, height*stripName, fyne.NewPos(pad, line), fyne.TextAlignLeading, room)

	thickness := kit.Whole(height * stripBar)
	top := kit.Whole(height*stripBarMiddle - thickness/2)
	track := theme.Mix(look.Card, look.Text, trackShade)
	p.track.Put(track, thickness/2, fyne.NewPos(pad, top), fyne.NewSize(width, thickness))
	kit.PutPill(&p.fill, keptColour(look), pad, top, max(thickness, width*share), thickness)
}
