package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"tilewise/theme"
)

const (
	// clickSlop is how far a mouse may slip in a click.
	clickSlop = 10
	// These are how far a fill turns toward its ink under the pointer.
	hoveredShade = 0.08
	pressedShade = 0.16
)

// Pressable is the base of whatever can be clicked or tapped. It never takes the keyboard's focus.
type Pressable struct {
	Widget
	onPress func()

	disabled, hovered bool
	downAt            *fyne.Position
	byMouse           bool
}

// Init makes p the base of a widget, which a screen reader calls by name.
func (p *Pressable) Init(k *Kit, self fyne.Widget, name func() string, onPress func()) {
	p.onPress = onPress
	p.Widget.Init(k, self, name)
}

// SetEnabled greys the control out, or brings it back.
func (p *Pressable) SetEnabled(enabled bool) {
	if p.disabled == enabled {
		p.disabled = !enabled
		p.Refresh()
	}
}

// Enabled reports whether a press does anything.
func (p *Pressable) Enabled() bool { return !p.disabled }

// Press does what the control is for, unless it is greyed out.
func (p *Pressable) Press() {
	if !p.disabled {
		p.onPress()
	}
}

// Tapped serves fingers. A mouse acts in MouseUp, because over a swipe surface
// Fyne takes a click that slips two units for a drag, and sends no tap.
func (p *Pressable) Tapped(*fyne.PointEvent) {
	if !p.byMouse {
		p.Kit.Gesture(p.Press)
	}
}

// TappedSecondary is how a slow tap arrives on a phone.
func (p *Pressable) TappedSecondary(event *fyne.PointEvent) { p.Tapped(event) }

// MouseDown implements desktop.Mouseable.
func (p *Pressable) MouseDown(event *desktop.MouseEvent) {
	p.byMouse = true
	if event.Button == desktop.MouseButtonPrimary {
		p.downAt = &event.AbsolutePosition
		p.Refresh()
	}
}

// MouseUp implements desktop.Mouseable.
func (p *Pressable) MouseUp(event *desktop.MouseEvent) {
	if p.downAt == nil {
		return
	}
	slip := event.AbsolutePosition.Subtract(*p.downAt)
	p.downAt = nil
	p.Refresh()
	if math.Hypot(float64(slip.X), float64(slip.Y)) < clickSlop {
		p.Kit.Gesture(p.Press)
	}
}

// MouseIn implements desktop.Hoverable.
func (p *Pressable) MouseIn(*desktop.MouseEvent) {
	p.hovered = true
	p.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (*Pressable) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (p *Pressable) MouseOut() {
	p.hovered, p.downAt = false, nil
	p.Refresh()
}

// Cursor implements desktop.Cursorable.
func (p *Pressable) Cursor() desktop.Cursor {
	if p.disabled {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// Shade returns a fill as it looks under the pointer.
func (p *Pressable) Shade(fill, ink color.NRGBA) color.NRGBA {
	switch {
	case p.disabled:
		return fill
	case p.downAt != nil:
		return theme.Mix(fill, ink, pressedShade)
	case p.hovered:
		return theme.Mix(fill, ink, hoveredShade)
	}
	return fill
}

// AccessibilityRole implements fyne.Accessible.
func (*Pressable) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// CardRadius is that of the corners of a card on a sheet.
const CardRadius = 14

// ringWidth is that of the ring around what the keyboard has selected.
const ringWidth = 3

// Card is the base of a pressable card on a page, which the keyboard can select.
type Card struct {
	Pressable
	// Ringed shows at the next refresh.
	Ringed bool
}

// View implements Selectable.
func (c *Card) View() fyne.CanvasObject { return c.self }

// SetSelected implements Selectable.
func (c *Card) SetSelected(selected bool) {
	c.Ringed = selected
	c.Refresh()
}

// DrawCard makes face the card, with its ring if it has one.
func (c *Card) DrawCard(face *canvas.Rectangle) {
	look, z := c.Kit.Look(), c.Kit.Zoom()
	face.FillColor = c.Shade(look.Card, look.Text)
	face.CornerRadius = CardRadius * z
	face.StrokeColor = look.Accent
	face.StrokeWidth = 0
	if c.Ringed {
		face.StrokeWidth = ringWidth * z
	}
	face.Resize(c.Size())
}
