package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
)

// ButtonStyle says how a button looks.
type ButtonStyle uint8

const (
	// Tool is a card with an icon above its label.
	Tool ButtonStyle = iota
	// Round is a circle with an icon alone.
	Round
	// Plain is a card with a label alone.
	Plain
	// Primary is Plain in the accent colour.
	Primary
)

// Button is a control that does one thing.
type Button struct {
	Pressable
	Icon  Icon
	Style ButtonStyle
	// Lit gives a button of any style the accent colour.
	Lit bool
	// Caption is what the button shows, which may be shorter than its name.
	Caption func() string
	kit     *Kit
}

// NewButton returns a button. A round one shows its label only to a screen reader.
func (k *Kit) NewButton(style ButtonStyle, icon Icon, label func() string, onPress func()) *Button {
	b := &Button{Pressable: Pressable{OnPress: onPress, Name: label}, Icon: icon, Style: style, Caption: label, kit: k}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	face, icon, label := &canvas.Rectangle{}, NewGlyph(), NewBold()
	return &Renderer{Widget: b, Parts: []fyne.CanvasObject{face, icon.Object, label}, Draw: func(size fyne.Size) {
		look, h := b.kit.Look(), size.Height
		fill, ink := look.Card, look.Text
		if b.Enabled() && (b.Style == Primary || b.Lit) {
			fill, ink = look.Accent, look.OnAccent
		}
		face.FillColor, face.CornerRadius = b.Shade(fill, ink), h*0.24
		face.Resize(size)
		if !b.Enabled() {
			ink = theme.Mix(ink, fill, 0.62)
		}
		label.Text, label.Color = b.Caption(), ink
		middle := fyne.NewPos(size.Width/2, h/2)
		icon.Object.Hidden, label.Hidden = b.Style == Plain || b.Style == Primary, b.Style == Round
		switch b.Style {
		case Tool:
			icon.Show(b.Icon, ink, middle.SubtractXY(0, h*0.14), h*0.42)
			Place(label, FitBold(label.Text, size.Width*0.88, max(11, h*0.21)), middle.AddXY(0, h*0.26), fyne.TextAlignCenter)
		case Round:
			face.CornerRadius = h / 2
			icon.Show(b.Icon, ink, middle, h*0.52)
		case Plain, Primary:
			Place(label, FitBold(label.Text, size.Width*0.86, h*0.35), middle, fyne.TextAlignCenter)
		}
	}}
}
