package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/ui/internal/kit"
)

// tile is one of a picker's choices. Its text is centred unless it has an icon.
type tile struct {
	kit.Pressable
	picker *picker
	icon   kit.Icon
	title  func() string
	under  fyne.CanvasObject
}

func (t *tile) CreateRenderer() fyne.WidgetRenderer {
	face, icon, title := &canvas.Rectangle{}, kit.NewGlyph(), kit.NewBold()
	icon.Object.Hidden = t.icon == ""
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{face, icon.Object, title, t.under}, Draw: func(size fyne.Size) {
		p, k := t.picker, t.picker.w.kit
		look, z := k.Look(), k.Zoom()
		t.DrawFace(face, k, p.chosen >= 0 && p.tiles[p.chosen] == t)
		title.Text, title.Color = t.title(), look.Text
		ink := look.Accent
		if !t.Enabled() {
			title.Color, ink = look.Muted, look.Muted
		}
		left, titleX, titleSize, align := 8*z, size.Width/2, 20*z, fyne.TextAlignCenter
		if t.icon != "" {
			left, titleX, titleSize, align = 56*z, 56*z, 16*z, fyne.TextAlignLeading
			icon.Show(t.icon, ink, fyne.NewPos(left/2+z, size.Height/2), 26*z)
		}
		room := size.Width - left - 8*z
		kit.Place(title, kit.FitBold(title.Text, room, titleSize), fyne.NewPos(titleX, size.Height*0.36), align)
		kit.Put(t.under, left, size.Height-26*z, room, 16*z)
	}}
}
