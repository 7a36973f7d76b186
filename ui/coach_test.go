package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/internal/store"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

const sidewaysOnly = "1024,512,256,128/8,16,32,64/4,8,4,8/2,2,8,16"

func (d *desk) record() *play.Record {
	require.NoError(d.t, d.store.Flush())
	game, _, err := store.Peek(d.dir, "", "")
	require.NoError(d.t, err)
	return game.Record()
}

func TestAHintShowsTheBestMoveAndThenAllFour(t *testing.T) {
	d := sitDown(t, "", playtest.Typed(t, sidewaysOnly))
	d.tap("Hint")
	d.await("the hint", func() bool { return d.says(": Best") })
	assert.Equal(t, 1, strings.Count(strings.Join(d.said(), "\n"), ": "))
	d.tap("Compare")
	assert.True(t, d.says("Left: ") && d.says("Right: ") && !d.says("Up: "), d.said())
	d.key(fyne.KeyLeft)
	assert.False(t, d.says(": Best"))
	assert.Equal(t, 1, d.record().Hints)
}

func TestAMoveCancelsAHintThatIsOnItsWay(t *testing.T) {
	d := sitDown(t, "", playtest.Typed(t, sidewaysOnly))
	d.key(fyne.KeyT, fyne.KeyLeft)
	(<-d.queued)()
	assert.False(t, d.says(": Best"))
	assert.Zero(t, d.record().Hints)
}

func TestAutoplayEarnsNoBestAndAnyKeyOrTouchTakesTheGameBack(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 1))
	d.key(fyne.KeyDown)
	for name, takeBack := range map[string]func(){
		"an arrow": func() { d.key(fyne.KeyLeft) },
		"a letter": func() { d.key(fyne.KeyX) },
		"a tap":    func() { d.game.surface.Tapped(&fyne.PointEvent{}) },
		"Stop":     func() { d.tap("Stop") },
		"a sheet":  func() { d.tap("Menu"); d.tap("Close") },
	} {
		from := d.moves()
		d.tap("Auto")
		d.key(fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
		require.Contains(t, d.said(), "Max, chosen")
		assertFits(t, d)
		d.await("some moves", func() bool { return d.moves() > from+20 })
		stopped := d.moves()
		takeBack()
		for len(d.queued) > 0 {
			(<-d.queued)()
		}
		assert.Equal(t, stopped, d.moves(), name)
		assert.Contains(t, d.said(), "Auto", name)
	}
	played := d.moves()
	d.key(arrows...)
	assert.Contains(t, d.said(), "BEST 4")
	assert.Equal(t, played-1, d.record().SolverMoves)
}

func TestAHintOutlastsAStrayTapAndATapOnItsArrowPlaysIt(t *testing.T) {
	d := sitDown(t, "board: {size: 5}", playtest.Dealt(t, 5, 1))
	g := d.game.kind.(*twenty48Game)
	d.tap("Hint")
	assert.True(t, g.hint.Lit)
	g.surface.OnTap(fyne.Position{})
	d.await("the hint", func() bool { return d.says(": Best") })
	best := g.compass.advice.Best
	g.surface.OnTap(d.find(&g.compass.pills[best]).centre())
	assert.Equal(t, grid.Moves{{Dir: best}}, g.session.Game().Record().Moves)
}
