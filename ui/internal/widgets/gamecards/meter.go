package gamecards

import (
	"fyne.io/fyne/v2"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// Meter is a bar on a card that fills with the gold of the stars.
type Meter struct{ track, fill art.Plate }

// NewMeter returns one with nothing drawn yet.
func NewMeter() Meter { return Meter{art.NewPlate(), art.NewPlate()} }

// Objects returns its pictures.
func (m Meter) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{m.track.Object, m.fill.Object}
}

// Put takes the middle of its left end.
func (m Meter) Put(look *theme.Look, share float32, left fyne.Position, width, height float32) {
	const trackShade = 0.16
	height = kit.Whole(height)
	corner := fyne.NewPos(kit.Whole(left.X), kit.Whole(left.Y-height/2))
	track := theme.Mix(look.Card, look.Text, trackShade)
	m.track.PutPill(track, corner, fyne.NewSize(kit.Whole(width), height))
	m.fill.PutPill(gold, corner, fyne.NewSize(max(height, kit.Whole(width*min(1, share))), height))
	m.fill.Object.Hidden = share <= 0
}
