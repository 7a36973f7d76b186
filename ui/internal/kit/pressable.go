package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tilewise/theme"
)

// clickSlop is how far a mouse may slip in a click.
const clickSlop = 10

// Pressable is the base of whatever can be clicked or tapped. It never takes the keyboard's focus.
type Pressable struct {
	widget.BaseWidget
	// OnPress is what a click or a tap does. Name is what a screen reader says.
	OnPress func()
	Name    func() string

	disabled, hovered bool
	downAt            *fyne.Position
	byMouse           bool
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

func (p *Pressable) press() {
	if !p.disabled {
		p.OnPress()
	}
}

// Tapped serves fingers. A mouse acts in MouseUp, because over a swipe surface
// Fyne takes a click that slips two units for a drag, and sends no tap.
func (p *Pressable) Tapped(*fyne.PointEvent) {
	if !p.byMouse {
		p.press()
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
		p.press()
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
		return theme.Mix(fill, ink, 0.16)
	case p.hovered:
		return theme.Mix(fill, ink, 0.08)
	}
	return fill
}

// DrawFace makes face the card of an item on a sheet, with a ring if it is the one that Enter picks.
func (p *Pressable) DrawFace(face *canvas.Rectangle, k *Kit, chosen bool) {
	look := k.Look()
	face.FillColor, face.CornerRadius, face.StrokeColor, face.StrokeWidth = p.Shade(look.Card, look.Text), 14*k.Zoom(), look.Accent, 0
	if chosen {
		face.StrokeWidth = 3 * k.Zoom()
	}
	face.Resize(p.Size())
}

// AccessibilityLabel implements fyne.Accessible.
func (p *Pressable) AccessibilityLabel() string { return p.Name() }

// AccessibilityRole implements fyne.Accessible.
func (*Pressable) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
