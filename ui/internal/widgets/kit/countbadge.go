package kit

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// mostCounted is the largest number that a badge spells out.
const mostCounted = 9

// countBadge is a number on a disc, over the top right corner of a button.
type countBadge struct {
	disc   art.Plate
	number *canvas.Text
}

func newCountBadge() countBadge { return countBadge{art.NewPlate(), NewBold()} }

// draw shows nothing for a count of 0.
func (b countBadge) draw(count int, look *theme.Look, button fyne.Size) {
	const sideShare, textShare, overhangShare = 0.46, 0.27, 0.1 // Of the button's height.
	b.disc.Object.Hidden, b.number.Hidden = count == 0, count == 0
	if count == 0 {
		return
	}
	b.number.Text, b.number.Color = strconv.Itoa(count), look.OnAccent
	if count > mostCounted {
		b.number.Text = strconv.Itoa(mostCounted) + "+"
	}
	side, overhang := Whole(button.Height*sideShare), Whole(button.Height*overhangShare)
	corner := fyne.NewPos(button.Width-side+overhang, -overhang)
	b.disc.PutPill(look.Accent, corner, fyne.NewSquareSize(side))
	Place(b.number, button.Height*textShare, corner.AddXY(side/2, side/2), fyne.TextAlignCenter)
}
