package kit

import (
	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/ui/internal/input"
)

// NewSurface returns a surface whose swipes and taps wait their turn, as a button's do.
func (k *Kit) NewSurface(
	onSwipe func(fyne.Position, grid.Direction),
	onTap func(fyne.Position),
) *input.Surface {
	surface := input.NewSurface(func(from fyne.Position, dir grid.Direction) {
		k.Gesture(func() { onSwipe(from, dir) })
	})
	surface.OnTap = func(at fyne.Position) {
		k.Gesture(func() { onTap(at) })
	}
	return surface
}

// OnDrag has a surface's drags wait their turn too.
func (k *Kit) OnDrag(surface *input.Surface, onDrag func(from, to fyne.Position, isDropped bool)) {
	surface.OnDrag = func(from, to fyne.Position, isDropped bool) {
		k.Gesture(func() { onDrag(from, to, isDropped) })
	}
}
