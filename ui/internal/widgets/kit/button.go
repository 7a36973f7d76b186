package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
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

// namedIcons get a tooltip. A cross, a plus or an arrow needs none.
var namedIcons = []Icon{IconLearn, IconRecords, IconMenu, IconShare, IconDelete, IconExplore}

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

// NewButton returns a button. A round one keeps its label for the mouse and for screen readers.
func (k *Kit) NewButton(style ButtonStyle, icon Icon, label func() string, onPress func()) *Button {
	b := &Button{Icon: icon, Style: style, Caption: label}
	b.Init(k, b, label, onPress)
	return b
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Pressable.MouseIn(event)
	if b.Style == Round && slices.Contains(namedIcons, b.Icon) {
		b.Kit.Tooltip().show(b.name(), event.AbsolutePosition.Subtract(event.Position), b.Size())
	}
}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.Pressable.MouseOut()
	b.Kit.Tooltip().Hide()
}

func (b *Button) colours() (fill, ink color.NRGBA) {
	const disabledFade = 0.62
	look := b.Kit.Look()
	switch {
	case !b.Enabled():
		return look.Card, theme.Mix(look.Text, look.Card, disabledFade)
	case b.Style == Primary || b.Lit:
		return b.Shade(look.Accent, look.OnAccent), look.OnAccent
	}
	return b.Shade(look.Card, look.Text), look.Text
}

func (b *Button) radius(size fyne.Size) float32 {
	const share = 0.24
	if b.Style == Round {
		return size.Height / 2
	}
	return size.Height * share
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	const roundIcon = 0.52 // A share of the height.
	face, icon := art.NewPlate(), NewGlyph()
	lines := [2]*canvas.Text{NewBold(), NewBold()}
	parts := []fyne.CanvasObject{face.Object, icon.Object, lines[0], lines[1]}
	return &Renderer{Widget: b, Parts: parts, Draw: func(size fyne.Size) {
		fill, ink := b.colours()
		face.Put(fill, b.radius(size), fyne.Position{}, size)
		for _, line := range lines {
			line.Text, line.Color = "", ink
		}
		icon.Object.Hidden = b.Style == Plain || b.Style == Primary
		switch b.Style {
		case Tool:
			b.drawTool(icon, lines[0], ink, size)
		case Round:
			icon.Show(b.Icon, ink, fyne.NewPos(size.Width/2, size.Height/2), size.Height*roundIcon)
		case Plain, Primary:
			b.drawCaption(lines, size)
		}
	}}
}

// drawTool shows the icon alone on a button that is too narrow for its caption.
func (b *Button) drawTool(icon Glyph, caption *canvas.Text, ink color.NRGBA, size fyne.Size) {
	// Shares of the height, and for the rooms of the width.
	const iconSide, iconRise, textShare, textDrop = 0.42, 0.14, 0.21, 0.26
	const usualRoom, mostRoom = 0.86, 0.94
	height, room := size.Height, size.Width*mostRoom
	middle := fyne.NewPos(size.Width/2, height/2)
	if widthOf(b.Caption(), LeastText, caption.TextStyle) > room {
		icon.Show(b.Icon, ink, middle, height*iconSide)
		return
	}
	icon.Show(b.Icon, ink, middle.SubtractXY(0, height*iconRise), height*iconSide)
	caption.Text = b.Caption()
	textSize := FitBold(caption.Text, size.Width*usualRoom, max(LeastCaption, height*textShare))
	Fit(caption, textSize, middle.AddXY(0, height*textDrop), fyne.TextAlignCenter, room)
}

// drawCaption takes two lines where one would be small.
func (b *Button) drawCaption(lines [2]*canvas.Text, size fyne.Size) {
	const oneLine, twoLines, leading, roomShare = 0.35, 0.29, 1.2, 0.9 // As in drawTool.
	room, middle := size.Width*roomShare, fyne.NewPos(size.Width/2, size.Height/2)
	small := size.Height * twoLines
	first, second := halve(b.Caption())
	if second == "" || BoldWidth(b.Caption(), small) <= room {
		lines[0].Text = b.Caption()
		Fit(lines[0], size.Height*oneLine, middle, fyne.TextAlignCenter, room)
		return
	}
	lines[0].Text, lines[1].Text = first, second
	textSize := min(FitBold(first, room, small), FitBold(second, room, small))
	Fit(lines[0], textSize, middle.SubtractXY(0, small*leading/2), fyne.TextAlignCenter, room)
	Fit(lines[1], textSize, middle.AddXY(0, small*leading/2), fyne.TextAlignCenter, room)
}
