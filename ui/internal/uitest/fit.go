package uitest

import (
	"fmt"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/widgets/kit"
)

// WindowSizes are those that every screen must fit.
var WindowSizes = []fyne.Size{
	{Width: 320, Height: 480},
	{Width: 480, Height: 320},
	{Width: 360, Height: 640},
	{Width: 360, Height: 800},
	{Width: 800, Height: 360},
	{Width: 600, Height: 600},
	{Width: 1024, Height: 600},
	{Width: 3840, Height: 2160},
}

// AssertFits checks that nothing is cut off, and that each control has a name and room for a finger.
func (v View) AssertFits() {
	v.TB.Helper()
	const leastSide = float32(kit.Target - 0.01)
	root := v.Root()
	where := fmt.Sprint(root.Size())
	var controls []Placed
	for _, p := range v.Visible() {
		if p.Label() != "" {
			scrollsIntoView := p.Scrolls() && p.At.X >= 0 && p.End().X <= root.End().X
			assert.True(v.TB, root.Holds(p) || scrollsIntoView, "%s: %q is cut off", where, p.Label())
		}
		if _, pressable := p.CanvasObject.(interface{ Enabled() bool }); !pressable {
			continue
		}
		assert.NotEmpty(v.TB, p.Label(), "%s: %T", where, p.CanvasObject)
		shorterSide := min(p.Size().Width, p.Size().Height)
		assert.GreaterOrEqual(v.TB, shorterSide, leastSide, "%s: %q is small", where, p.Label())
		for _, other := range controls {
			collides := p.scroller == other.scroller && p.Overlaps(other)
			assert.False(v.TB, collides, "%s: %q lies on %q", where, p.Label(), other.Label())
		}
		controls = append(controls, p)
	}
}
