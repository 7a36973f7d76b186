package learn

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/kit"
)

// figure is a card with a number under its caption, and beside that what it has gained.
type figure struct {
	kit.Card
	caption func() string
	read    func() (value, gain string)
}

func newFigure(k *kit.Kit, caption func() string, read func() (value, gain string), onPress func()) *figure {
	f := &figure{caption: caption, read: read}
	f.Init(k, f, func() string {
		value, gain := read()
		return caption() + " " + words.Join(value, gain)
	}, onPress)
	return f
}

// CreateRenderer implements fyne.Widget.
func (f *figure) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, gap                         = 14, 6
		captionText, valueText, gainText = 11, 22, 13
		captionLine, valueLine, gainLine = 0.28, 0.66, 0.7
	)
	face, caption, value, gain := &canvas.Rectangle{}, kit.NewBold(), kit.NewBold(), kit.NewBold()
	parts := []fyne.CanvasObject{face, caption, value, gain}
	return &kit.Renderer{Widget: f, Parts: parts, Draw: func(size fyne.Size) {
		look, z := f.Kit.Look(), f.Kit.Zoom()
		left, room := pad*z, size.Width-(pad+gap)*z
		f.DrawCard(face)
		caption.Text, caption.Color = f.caption(), look.Muted
		value.Text, gain.Text = f.read()
		value.Color, gain.Color = look.Text, advice.GainInk(look)
		kit.Fit(
			caption,
			captionText*z,
			fyne.NewPos(left, size.Height*captionLine),
			fyne.TextAlignLeading,
			room,
		)
		kit.Fit(value, valueText*z, fyne.NewPos(left, size.Height*valueLine), fyne.TextAlignLeading, room)
		used := value.Size().Width + gap*z
		kit.Fit(
			gain,
			gainText*z,
			fyne.NewPos(left+used, size.Height*gainLine),
			fyne.TextAlignLeading,
			room-used,
		)
	}}
}
