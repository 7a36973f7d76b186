package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// CardRadius is that of the corners of a card on a sheet.
const CardRadius = 14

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
	const ringWidth = 3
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
