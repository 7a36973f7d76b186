package kit

import (
	"image/color"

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
}

// NewButton returns a button. A round one shows its label only to a screen reader.
func (k *Kit) NewButton(style ButtonStyle, icon Icon, label func() string, onPress func()) *Button {
	b := &Button{Icon: icon, Style: style, Caption: label}
	b.Init(k, b, label, onPress)
	return b
}

func (b *Button) colours() (fill, ink color.NRGBA) {
	const disabledFade = 0.62
	look := b.kit.Look()
	switch {
	case !b.Enabled():
		return look.Card, theme.Mix(look.Text, look.Card, disabledFade)
	case b.Style == Primary || b.Lit:
		return b.Shade(look.Accent, look.OnAccent), look.OnAccent
	}
	return b.Shade(look.Card, look.Text), look.Text
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	// Shares of the button's height, and for the rooms of its width.
	const (
		radius                      = 0.24
		toolIcon, toolIconRise      = 0.42, 0.14
		toolText, toolTextDrop      = 0.21, 0.26
		roundIcon, plainText        = 0.52, 0.35
		toolTextRoom, plainTextRoom = 0.88, 0.86
	)
	face, icon, label := &canvas.Rectangle{}, NewGlyph(), NewBold()
	parts := []fyne.CanvasObject{face, icon.Object, label}
	return &Renderer{Widget: b, Parts: parts, Draw: func(size fyne.Size) {
		height := size.Height
		middle := fyne.NewPos(size.Width/2, height/2)
		fill, ink := b.colours()
		PutRounded(face, fill, height*radius, fyne.Position{}, size)
		label.Text, label.Color = b.Caption(), ink
		label.Hidden = b.Style == Round
		icon.Object.Hidden = b.Style == Plain || b.Style == Primary
		switch b.Style {
		case Tool:
			icon.Show(b.Icon, ink, middle.SubtractXY(0, height*toolIconRise), height*toolIcon)
			line := middle.AddXY(0, height*toolTextDrop)
			Fit(
				label,
				max(leastCaption, height*toolText),
				line,
				fyne.TextAlignCenter,
				size.Width*toolTextRoom,
			)
		case Round:
			face.CornerRadius = height / 2
			icon.Show(b.Icon, ink, middle, height*roundIcon)
		case Plain, Primary:
			Fit(label, height*plainText, middle, fyne.TextAlignCenter, size.Width*plainTextRoom)
		}
	}}
}
