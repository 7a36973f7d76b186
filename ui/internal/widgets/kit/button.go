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
	// Pill is Plain with round ends, to stand among round buttons.
	Pill
)

// namedIcons get a tooltip. A cross, a plus or an arrow needs none.
var namedIcons = []Icon{
	IconRecords,
	IconMenu,
	IconShare,
	IconDelete,
	IconExplore,
	IconBookmark,
	IconCoach,
	IconZoomIn,
	IconZoomOut,
}

// Button is a control that does one thing.
type Button struct {
	Pressable
	sharedText
	Icon  Icon
	Style ButtonStyle
	// Lit gives a button of any style the accent colour.
	Lit bool
	// Caption is what the button shows, which may be shorter than its name.
	Caption func() string
	// Count is shown on a badge, unless it is 0.
	Count int

	isSelected bool
}

// NewButton returns a button. A round one keeps its label for the mouse and for screen readers.
func (k *Kit) NewButton(style ButtonStyle, icon Icon, label func() string, onPress func()) *Button {
	b := &Button{Icon: icon, Style: style, Caption: label}
	b.Init(k, b, label, onPress)
	return b
}

// View implements Selectable.
func (b *Button) View() fyne.CanvasObject { return b }

// SetSelected implements Selectable.
func (b *Button) SetSelected(selected bool) {
	b.isSelected = selected
	b.Refresh()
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
	if b.Style == Round || b.Style == Pill {
		return size.Height / 2
	}
	return size.Height * share
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	const roundIcon = 0.52 // A share of the height.
	face, icon, ring := art.NewPlate(), NewGlyph(), &canvas.Rectangle{}
	badge := newCountBadge()
	lines := [2]*canvas.Text{NewBold(), NewBold()}
	parts := []fyne.CanvasObject{
		face.Object,
		icon.Object,
		lines[0],
		lines[1],
		ring,
		badge.disc.Object,
		badge.number,
	}
	return &Renderer{Widget: b, Parts: parts, Draw: func(size fyne.Size) {
		fill, ink := b.colours()
		face.Put(fill, b.radius(size), fyne.Position{}, size)
		b.drawRing(ring, size)
		badge.draw(b.Count, b.Kit.Look(), size)
		for _, line := range lines {
			line.Text, line.Color = "", ink
		}
		icon.Object.Hidden = b.Style != Tool && b.Style != Round
		switch b.Style {
		case Tool:
			b.drawTool(icon, lines[0], ink, size)
		case Round:
			icon.Show(b.Icon, ink, fyne.NewPos(size.Width/2, size.Height/2), size.Height*roundIcon)
		case Plain, Primary, Pill:
			b.drawCaption(lines, size)
		}
	}}
}

// drawRing has the accent colour, as a card's has, unless the button itself has that.
func (b *Button) drawRing(ring *canvas.Rectangle, size fyne.Size) {
	ring.Hidden = !b.isSelected
	ring.StrokeColor, ring.StrokeWidth = b.Kit.Look().Accent, ringWidth*b.Kit.Zoom()
	if b.Style == Primary || b.Lit {
		ring.StrokeColor = b.Kit.Look().Text
	}
	PutRounded(ring, color.Transparent, b.radius(size), fyne.Position{}, size)
}

const (
	// buttonText is the size of a caption that has the room, at a zoom of 1.
	buttonText = 15
	// Shares of a button's width, and of its height.
	captionRoom, toolRoom, pillRoom = 0.92, 0.96, 0.76
	twoLineText                     = 0.29
)

func (b *Button) largestText() float32 {
	switch {
	case b.Size().IsZero(), b.Style == Round:
		return 0
	case b.Style == Tool:
		return b.largestToolText()
	case b.Style == Pill:
		return fitting(b.Caption(), boldStyle, b.Size().Height*segmentText, b.Size().Width*pillRoom)
	}
	room, small := b.Size().Width*captionRoom, b.Size().Height*twoLineText
	first, second := halve(b.Caption())
	if second == "" || BoldWidth(b.Caption(), small) <= room {
		return fitting(b.Caption(), boldStyle, buttonText*b.Kit.Zoom(), room)
	}
	return min(fitting(first, boldStyle, small, room), fitting(second, boldStyle, small, room))
}

func (b *Button) largestToolText() float32 {
	const textShare, usualRoom = 0.21, 0.86
	size := b.Size()
	if widthOf(b.Caption(), LeastText, boldStyle) > size.Width*toolRoom {
		return 0
	}
	return fitting(b.Caption(), boldStyle, max(LeastCaption, size.Height*textShare), size.Width*usualRoom)
}

// drawTool shows the icon alone on a button that is too narrow for its caption.
func (b *Button) drawTool(icon Glyph, caption *canvas.Text, ink color.NRGBA, size fyne.Size) {
	const iconSide, iconRise, textDrop = 0.42, 0.14, 0.26 // Shares of the height.
	height, textSize := size.Height, textSizeOf(b)
	middle := fyne.NewPos(size.Width/2, height/2)
	if b.largestText() == 0 {
		icon.Show(b.Icon, ink, middle, height*iconSide)
		return
	}
	icon.Show(b.Icon, ink, middle.SubtractXY(0, height*iconRise), height*iconSide)
	caption.Text = b.Caption()
	Fit(caption, textSize, middle.AddXY(0, height*textDrop), fyne.TextAlignCenter, size.Width*toolRoom)
}

// drawCaption takes two lines where one would not fit.
func (b *Button) drawCaption(lines [2]*canvas.Text, size fyne.Size) {
	const leading = 1.25
	room, middle := size.Width*captionRoom, fyne.NewPos(size.Width/2, size.Height/2)
	textSize := textSizeOf(b)
	first, second := halve(b.Caption())
	if second == "" || widthOf(b.Caption(), textSize, boldStyle) <= room {
		lines[0].Text = b.Caption()
		Fit(lines[0], textSize, middle, fyne.TextAlignCenter, room)
		return
	}
	lines[0].Text, lines[1].Text = first, second
	Fit(lines[0], textSize, middle.SubtractXY(0, textSize*leading/2), fyne.TextAlignCenter, room)
	Fit(lines[1], textSize, middle.AddXY(0, textSize*leading/2), fyne.TextAlignCenter, room)
}
