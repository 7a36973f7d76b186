package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Card is the base of a pressable card on a page, which the keyboard can select.
type Card struct {
	Pressable
	selected bool
	self     fyne.Widget
}

// Init makes c the base of a widget, which a screen reader calls by name.
func (c *Card) Init(k *Kit, self fyne.Widget, name func() string, onPress func()) {
	c.self = self
	c.Pressable.Init(k, self, name, onPress)
}

// View implements Selectable.
func (c *Card) View() fyne.CanvasObject { return c.self }

// SetSelected implements Selectable.
func (c *Card) SetSelected(selected bool) {
	c.selected = selected
	c.Refresh()
}

// DrawCard makes face the card, with a ring if it is selected.
func (c *Card) DrawCard(face *canvas.Rectangle) { c.DrawFace(face, c.selected) }
