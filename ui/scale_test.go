package ui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

var usualWindows = []fyne.Size{
	{Width: 320, Height: 480},
	{Width: 390, Height: 844},
	{Width: 800, Height: 600},
	{Width: 1280, Height: 720},
	{Width: 1920, Height: 1080},
}

// onScreen returns all that the top screen shows.
func (a *testApp) onScreen() []uitest.Placed { return a.Find(a.window.Top().View()).Tree() }

func isControl(p uitest.Placed) bool {
	_, isPressable := p.CanvasObject.(interface{ Enabled() bool })
	return isPressable
}

func isButtonOrTab(p uitest.Placed) bool { return is(p, "*kit.Button") || is(p, "*kit.segment") }

func is(p uitest.Placed, typeName string) bool { return fmt.Sprintf("%T", p.CanvasObject) == typeName }

// assertFramed checks that a screen reaches both sides of a span, and that what does not scroll stays in it.
func assertFramed(t *testing.T, a *testApp, where string, left, right float32) {
	t.Helper()
	first, last := right, left
	for _, p := range a.onScreen() {
		staysPut := !p.Scrolls() && !is(p, "*kit.readerLabel")
		// A phone's match-3 takes all its width, and the levels of the map follow their road.
		isOnScenery := is(p, "*journey.stop") || is(p, "*board.Board") && p.At.X == 0
		if staysPut && p.Label() != "" && !isOnScenery {
			first, last = min(first, p.At.X), max(last, p.End().X)
		}
	}
	assert.InDelta(t, left, first, 1, where)
	assert.InDelta(t, right, last, 1, where)
}

// assertRowsShareText checks the controls that stand side by side in one container.
func assertRowsShareText(t *testing.T, a *testApp, where string) {
	t.Helper()
	for _, group := range a.onScreen() {
		var before uitest.Placed
		for _, p := range group.Children() {
			if captionSize(p) == 0 {
				continue
			}
			if before.CanvasObject != nil && areNeighbours(before, p, a.kit.Zoom()) {
				assert.InDelta(t, captionSize(before), captionSize(p), 0, "%s: %q", where, p.Label())
			}
			before = p
		}
	}
}

func areNeighbours(first, second uitest.Placed, zoom float32) bool {
	return first.At.Y == second.At.Y && second.At.X-first.End().X <= kit.Gap*zoom+1
}

// captionSize is 0 for a control that is no button and no tab, or has no words.
func captionSize(control uitest.Placed) float32 {
	if !isButtonOrTab(control) {
		return 0
	}
	texts := control.Texts()
	if len(texts) == 0 {
		return 0
	}
	return texts[0].CanvasObject.(*canvas.Text).TextSize
}

// assertToastIsClear checks that a toast lies in the window, and on no title, tab or button that stays put.
func assertToastIsClear(t *testing.T, a *testApp, where string) {
	t.Helper()
	const text = "Your first try counts. Hints and Undo mark it with a *."
	a.window.Toast(kit.Fixed(text))
	all := a.Visible()
	toast := all[slices.IndexFunc(all, func(p uitest.Placed) bool { return p.Label() == text })].Children()[0]
	assert.True(t, a.Root().Holds(toast), where)
	for _, p := range a.onScreen() {
		label, isLabel := p.CanvasObject.(*kit.Label)
		isTitle := isLabel && label.AccessibilityLabel() != ""
		if !p.Scrolls() && (isTitle || isButtonOrTab(p)) {
			assert.False(t, toast.Overlaps(p), "%s: a toast covers %q", where, p.Label())
		}
	}
}

func TestEveryScreenHasTheMarginsOfTheGameAndEvenRowsAndRoomForAToast(t *testing.T) {
	a := start(t, "", nil)
	rights := map[fyne.Size]float32{}
	for _, size := range usualWindows {
		a.Resize(size)
		rights[size] = a.Control("Menu").End().X
	}
	a.tour(func(stop string) {
		for _, size := range usualWindows {
			a.Resize(size)
			where := fmt.Sprint(stop, " ", size)
			assertRowsShareText(t, a, where)
			assertToastIsClear(t, a, where)
			// A notice shrinks a game's board, and the rest with it.
			isShrunk := a.ShowsNotice() && a.ShowsGame()
			if isOneCard := stop == "a level before it begins"; !isShrunk && !isOneCard {
				assertFramed(t, a, where, size.Width-rights[size], rights[size])
			}
		}
	})
}

func TestASheetGrowsAsTheGameDoes(t *testing.T) {
	a := start(t, "", nil)
	for _, size := range usualWindows {
		a.Resize(size)
		menu := a.Control("Menu")
		a.Tap("Menu")
		assert.Equal(t, menu.Size(), a.Control("Close").Size(), size)
		a.Tap("Close")
	}
	assert.Greater(t, a.Control("Menu").Size().Height, float32(1.5*kit.Target))
}

func TestTheMenuFillsAWideWindow(t *testing.T) {
	a := start(t, "", nil)
	a.openMenu()
	for _, size := range usualWindows[2:] {
		a.Resize(size)
		var bottom float32
		for _, p := range a.onScreen() {
			if isControl(p) {
				bottom = max(bottom, p.End().Y)
			}
		}
		assert.Greater(t, bottom, 0.85*size.Height, size)
		assert.Less(t, bottom, size.Height, size)
	}
}
