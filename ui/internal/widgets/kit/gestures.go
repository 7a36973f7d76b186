package kit

import (
	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
)

// NewSurface returns a surface whose swipes and taps wait their turn, as a button's do.
func (k *Kit) NewSurface(
	onSwipe func(fyne.Position, grid.Direction),
	onTap func(fyne.Position),
) *input.Surface {
	distance := func() float32 { return k.swipeDistance }
	surface := input.NewSurface(distance, func(from fyne.Position, dir grid.Direction) {
		k.Gesture(func() { onSwipe(from, dir) })
	})
	surface.OnTap = func(at fyne.Position) {
		k.Gesture(func() { onTap(at) })
	}
	k.surfaces = append(k.surfaces, surface)
	return surface
}

// AbandonGestures is for a change of screen. Fyne goes on sending a drag to the screen that it began on.
func (k *Kit) AbandonGestures() {
	for _, surface := range k.surfaces {
		surface.Abandon()
	}
}

// OnDrag has a surface's drags wait their turn too.
func (k *Kit) OnDrag(surface *input.Surface, onDrag func(from, to fyne.Position, isDropped bool)) {
	surface.OnDrag = func(from, to fyne.Position, isDropped bool) {
		k.Gesture(func() { onDrag(from, to, isDropped) })
	}
}
