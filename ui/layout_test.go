package ui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/playtest"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
)

var windowSizes = []fyne.Size{
	{Width: 320, Height: 480}, {Width: 480, Height: 320}, {Width: 360, Height: 640}, {Width: 360, Height: 800},
	{Width: 800, Height: 360}, {Width: 600, Height: 600}, {Width: 1024, Height: 600}, {Width: 3840, Height: 2160},
}

// assertFits checks that nothing is cut off, and that each control has a name and room for a finger.
func assertFits(t *testing.T, d *desk) {
	t.Helper()
	root := placed{CanvasObject: d.root}
	where := fmt.Sprint(d.root.Size(), " ", d.settings.Language)
	var controls []placed
	for _, p := range d.visible() {
		_, isAccessible := p.CanvasObject.(fyne.Accessible)
		if isAccessible {
			assert.True(t, root.holds(p) || p.scrolls && p.at.X >= 0 && p.end().X <= root.end().X, "%s: %q is cut off", where, p.label())
		}
		if _, pressable := p.CanvasObject.(interface{ Enabled() bool }); !pressable {
			continue
		}
		assert.NotEmpty(t, p.label(), "%s: %T", where, p.CanvasObject)
		assert.GreaterOrEqual(t, min(p.Size().Width, p.Size().Height), float32(kit.Target-0.01), "%s: %q is small", where, p.label())
		for _, other := range controls {
			assert.False(t, p.scrolls == other.scrolls && p.overlaps(other), "%s: %q lies on %q", where, p.label(), other.label())
		}
		controls = append(controls, p)
	}
}

// assertWorded checks that no message shows as its ID.
func assertWorded(t *testing.T, d *desk) {
	t.Helper()
	for _, p := range d.visible() {
		if _, isEntry := p.CanvasObject.(*widget.Entry); !isEntry {
			assert.NotRegexp(t, `^[a-z0-9]+([._][a-z0-9]+)+($|:)|<no value>`, p.label())
		}
	}
}

// everyScreen opens each in turn, for a game that is about to be won.
func (d *desk) everyScreen() []func() {
	return []func(){
		d.closeSheet, func() { d.key(fyne.KeyLeft) }, d.openHelp, d.openSettings,
		d.openMenu, func() { d.openTable() }, func() { d.key(fyne.KeyT) },
		func() { d.openReplay(d.game.session.Game(), d.closeSheet) },
		func() { d.openGame(cli.Launch{Kind: play.Match3, Level: "36"}) }, func() { d.ask(input.Levels) },
		func() { d.openGame(cli.Launch{Kind: play.Match3, Level: "1"}); d.playOut() },
	}
}

func TestEveryScreenFitsEveryWindowInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "zh-CN"} {
		d := sitDown(t, "language: "+language, playtest.Typed(t, aboutToWin))
		for _, open := range d.everyScreen() {
			open()
			d.settle()
			assertWorded(t, d)
			for _, size := range windowSizes {
				d.frame.Resize(size)
				assertFits(t, d)
			}
		}
	}
}

func TestTheBoardIsSquareAndLarge(t *testing.T) {
	d := sitDown(t, "", nil)
	for _, size := range windowSizes {
		d.frame.Resize(size)
		board := d.find(d.game.board)
		assert.InDelta(t, board.Size().Width, board.Size().Height, 0.01, size)
		assert.GreaterOrEqual(t, board.Size().Width, 0.55*min(size.Width, size.Height), size)
		for _, p := range d.visible() {
			if _, isControl := p.CanvasObject.(fyne.Tappable); isControl && p.CanvasObject != d.game.surface {
				assert.False(t, p.overlaps(board), "%v: %q lies on the board", size, p.label())
			}
		}
	}
}

func TestASheetGrowsWithALargeWindow(t *testing.T) {
	d := sitDown(t, "", nil)
	d.openMenu()
	first := d.sheet.(*menuScreen).tiles[0]
	usual := first.Size()
	d.frame.Resize(fyne.NewSize(3840, 2160))
	assert.Equal(t, fyne.NewSize(3*usual.Width, 3*usual.Height), first.Size())
}

func TestOnFiveByFiveAHintsBadgesLieBetweenTheTiles(t *testing.T) {
	d := sitDown(t, "board: {size: 5}", playtest.Typed(t, "0,0,2,0,0/0,0,0,0,0/4,0,0,0,8/0,0,0,0,0/0,0,16,0,0"))
	g := d.game.kind.(*twenty48Game)
	g.compass.show(&review.Choices{Legal: [4]bool{true, true, true, true}, Losses: [4]float32{0, 900, 900, 900}}, true)
	assert.True(t, d.says("Up: Best, Down: Inaccuracy"))
	for _, size := range windowSizes {
		d.frame.Resize(size)
		for _, number := range d.find(g.board).texts() {
			for _, part := range d.find(g.compass).tree()[1:] {
				assert.False(t, part.holds(placed{CanvasObject: &fyne.Container{}, at: number.centre()}), size)
			}
		}
	}
}

func TestEveryScreenLivesThroughAWindowWithNoRoom(t *testing.T) {
	d := sitDown(t, "", playtest.Typed(t, aboutToWin))
	d.notices.Post("long", kit.Fixed(strings.Repeat("a long path ", 60)))
	for _, open := range d.everyScreen() {
		open()
		for _, size := range []fyne.Size{{}, {Width: 1, Height: 1}, leastSize, {}} {
			d.root.Resize(size)
			d.settle()
			d.root.Refresh()
			assert.Positive(t, d.top().view().Size().Height)
		}
		d.root.Resize(fyne.NewSize(800, 800))
	}
}
