package kit

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Icon is an SVG path, stroked on a square of 24.
type Icon string

// The icons.
const (
	IconUndo     Icon = "M8.5 4.5 L4 9 L8.5 13.5 M4.5 9 H14.5 C17.8 9 20 11.4 20 14.3 C20 17.2 17.8 19.5 14.5 19.5 H9"
	IconRedo     Icon = "M15.5 4.5 L20 9 L15.5 13.5 M19.5 9 H9.5 C6.2 9 4 11.4 4 14.3 C4 17.2 6.2 19.5 9.5 19.5 H15"
	IconPlus     Icon = "M12 5 V19 M5 12 H19"
	IconMinus    Icon = "M5 12 H19"
	IconClose    Icon = "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5"
	IconHelp     Icon = "M8 8.6 C8 6.2 9.8 4.6 12.1 4.6 C14.4 4.6 16 6.1 16 8.2 C16 11.4 12 11.2 12 14.8 M12 19.2 V19.4"
	IconSettings Icon = "M4 7.5 H12.5 M18.5 7.5 H20 M4 16.5 H5.5 M11.5 16.5 H20 " +
		"M15.5 4.8 C19.1 4.8 19.1 10.2 15.5 10.2 C11.9 10.2 11.9 4.8 15.5 4.8 Z " +
		"M8.5 13.8 C12.1 13.8 12.1 19.2 8.5 19.2 C4.9 19.2 4.9 13.8 8.5 13.8 Z"
)

// iconImage draws an icon again only when it or its colour changes, as an SVG is slow to draw.
type iconImage struct {
	image  *canvas.Image
	icon   Icon
	colour color.NRGBA
}

func newIconImage() *iconImage {
	return &iconImage{image: &canvas.Image{FillMode: canvas.ImageFillContain}}
}

func (i *iconImage) draw(icon Icon, colour color.NRGBA, centre fyne.Position, side float32) {
	side = float32(int(side))
	Put(i.image, centre.X-side/2, centre.Y-side/2, side, side)
	if icon == i.icon && colour == i.colour {
		return
	}
	i.icon, i.colour = icon, colour
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="%s" fill="none" `+
		`stroke="#%02x%02x%02x" stroke-width="%.1f" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
		icon, colour.R, colour.G, colour.B, 2.0)
	// Fyne caches a drawing under its name.
	i.image.Resource = fyne.NewStaticResource(fmt.Sprint(icon, colour, ".svg"), []byte(svg))
	i.image.Refresh()
}
