package game2048

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

func TestAMoveDismissesTheWinAndIsPlayed(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.AboutToWin))
	a.Keys(fyne.KeyLeft)
	a.Settle()
	require.Contains(t, a.Said(), "You made 2048!")
	a.Keys(fyne.KeyDown)
	assert.False(t, a.Game().Overlay.IsOpen())
	assert.Equal(t, 2, a.Moves())

	a.Reopen()
	a.Keys(fyne.KeyLeft)
	a.Settle()
	assert.Equal(t, 2, strings.Count(a.Drawn(), "2048"))
	assert.False(t, a.Game().Overlay.IsOpen(), "the win shows once")
}

func TestAWinOnTheLastMoveShowsAsAWin(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256"))
	a.Keys(fyne.KeyLeft)
	a.Settle()
	assert.Subset(t, a.Said(), []string{"You made 2048!", "No moves left · 2,048 points", "New game"})
}

func TestOnlyAScoreAboveTheLastBestIsANewBest(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(uitest.Arrows...)
	a.Keys(uitest.Arrows...)
	for _, title := range []string{"New best!", "Game over"} {
		a.Begin(playtest.Dealt(t, 4, 1))
		a.Lose()
		a.Settle()
		assert.Contains(t, a.Said(), title)
	}
}
