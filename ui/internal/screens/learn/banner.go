package learn

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/ui/internal/widgets/kit"
)

// banner is a card with two lines.
type banner struct {
	kit.Card
	title, caption func() string
	// hasStart gives it a Start button in place of its arrow.
	hasStart bool
}

func newBanner(k *kit.Kit, title, caption func() string, onPress func()) *banner {
	b := &banner{title: title, caption: caption}
	b.Init(k, b, func() string { return title() + ", " + caption() }, onPress)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *banner) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, buttonWidth, buttonRadius, arrowSide = 14, 68, 12, 18
		titleText, captionText, buttonText        = 16, 13, 15
		titleLine, captionLine                    = 0.35, 0.68
	)
	face, button, arrow := &canvas.Rectangle{}, &canvas.Rectangle{}, kit.NewGlyph()
	title, caption, start := kit.NewBold(), kit.NewRegular(), kit.NewBold()
	parts := []fyne.CanvasObject{face, title, caption, button, start, arrow.Object}
	return &kit.Renderer{Widget: b, Parts: parts, Draw: func(size fyne.Size) {
		look, z := b.Kit.Look(), b.Kit.Zoom()
		right, middle := size.Width-pad*z, size.Height/2
		b.DrawCard(face)
		title.Color, caption.Color = look.Text, look.Muted
		button.Hidden, start.Hidden = !b.hasStart, !b.hasStart
		arrow.Object.Hidden = b.hasStart
		if b.hasStart {
			right -= buttonWidth * z
			box := fyne.NewSize(buttonWidth*z, size.Height-2*pad*z)
			kit.PutRounded(button, look.Accent, buttonRadius*z, fyne.NewPos(right, pad*z), box)
			start.Text, start.Color = b.Kit.Words.Text("learn.start"), look.OnAccent
			centre := fyne.NewPos(right+box.Width/2, middle)
			kit.Fit(start, buttonText*z, centre, fyne.TextAlignCenter, box.Width-pad*z)
			right -= pad * z / 2
		} else {
			arrow.Show(kit.IconRight, look.Muted, fyne.NewPos(right-arrowSide*z/4, middle), arrowSide*z)
			right -= arrowSide * z * 0.75
		}
		title.Text, caption.Text = b.title(), b.caption()
		room := right - pad*z
		kit.Fit(title, titleText*z, fyne.NewPos(pad*z, size.Height*titleLine), fyne.TextAlignLeading, room)
		captionAt := fyne.NewPos(pad*z, size.Height*captionLine)
		kit.Fit(caption, captionText*z, captionAt, fyne.TextAlignLeading, room)
	}}
}
