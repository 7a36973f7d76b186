package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

// One window is played, and another is only given its snapshot through Fyne's binding.
func TestTheBoardAndEveryCardFollowTheBindingAlone(t *testing.T) {
	skipUnderRace(t)
	for name, steps := range map[string]struct{ open, on func(*testApp) }{
		"2048": {
			func(a *testApp) { a.begin(playtest.Dealt(t, 4, 2)) },
			func(a *testApp) { a.key(arrows...); a.key(arrows...); a.key(fyne.KeyBackspace) },
		},
		"2048 to its end": {
			func(a *testApp) { a.begin(playtest.Dealt(t, 4, 2)) },
			(*testApp).lose,
		},
		"another level, to its end": {
			func(a *testApp) { a.openLevel("36") },
			func(a *testApp) { a.begin(firstLevel(t)); a.playOut() },
		},
	} {
		played := start(t, "", nil)
		steps.open(played)
		steps.on(played)
		played.window.Refresh() // So that a part which follows nothing is right here, and wrong below.
		want, said := played.picture(), played.Said()

		bound := start(t, "", nil)
		steps.open(bound)
		require.NotEqual(t, want, bound.picture(), name)
		require.NoError(t, bound.game().Snapshots.Set(played.latest()))
		assert.Equal(t, want, bound.picture(), name)
		assert.Equal(t, said, bound.Said(), name)
	}
}
