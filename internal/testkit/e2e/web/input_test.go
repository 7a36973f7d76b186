//go:build linux && !ci

package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/exchange"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// begin returns a tab on a link to a game, and that game for the test to keep in step.
func begin(tb testing.TB, on screen) (*tab, *host, *play.Game) {
	tb.Helper()
	h, game := newHost(tb, packagedSite(tb)), playtest.Dealt(tb, 4, 7)
	t := newBrowser(tb).visit(linkTo(h, game), on)
	t.awaitGame(game)
	return t, h, game
}

func linkTo(h *host, game *play.Game) string {
	return h.address + "#code=" + exchange.Code(game.Record().Setup)
}

// playOn makes more moves in the test's game, and returns them.
func playOn(tb testing.TB, game *play.Game, count int) grid.Moves {
	tb.Helper()
	before := game.Record().Cursor
	return playtest.PlayOn(tb, game, count).Record().Moves[before:]
}

func (t *tab) awaitScreens(count int) {
	t.tb.Helper()
	t.await(fmt.Sprint("history.state === ", count))
}

func TestKeysPlayWithSoundAndAReloadKeepsTheGame(t *testing.T) {
	tab, _, game := begin(t, laptop)
	tab.pressMoves(playOn(t, game, 30))
	tab.awaitGame(game)
	tab.press("Ctrl+z")
	game.Undo()
	tab.awaitGame(game)
	tab.until("there is sound", func() bool {
		tab.pressMoves(playOn(t, game, 1))
		return evaluate[bool](tab, "probe.loudest > 0.01")
	})
	tab.awaitGame(game)

	before := tab.picture()
	tab.reload()
	assert.Less(t, difference(before, tab.picture()), 0.002)
	tab.pressMoves(playOn(t, game, 3))
	tab.awaitGame(game)
}

func TestKeysPlayByTheirPlacesOnAnotherLayout(t *testing.T) {
	needChromium(t)
	tab, _, game := begin(t, laptop)
	azerty := map[grid.Direction]string{
		grid.Up:    "z@KeyW",
		grid.Down:  "s@KeyS",
		grid.Left:  "q@KeyA",
		grid.Right: "d@KeyD",
	}
	for _, move := range playOn(t, game, 42) {
		tab.press(azerty[move.Dir])
	}
	tab.awaitGame(game)
	tab.press("Ctrl+z@KeyW")
	game.Undo()
	tab.awaitGame(game)
}

func TestTheBrowserKeepsItsOwnKeys(t *testing.T) {
	needChromium(t)
	tab, _, game := begin(t, laptop)
	tab.run(
		`globalThis.taken = []; addEventListener("keydown", (key) => key.defaultPrevented && taken.push(key.key))`,
	)
	tab.press("F5", "F11", "F12", "Ctrl+r", "Ctrl+l", "Ctrl+5", "Alt+ArrowLeft", "Tab", "Shift+N")
	assert.Equal(t, []string{"Tab", "N"}, evaluate[[]string](tab, "taken"))
	tab.until("a new game begins", func() bool { return tab.saved().Seed != game.Record().Seed })
}

func TestAFingerSwipesAndTapsAndThePageStaysStill(t *testing.T) {
	tab, _, game := begin(t, phone)
	middle := point{180, 380}
	for _, move := range playOn(t, game, 20) {
		tab.touch(middle, middle.toward(move.Dir, 90))
	}
	tab.awaitGame(game)
	undo := point{45, 600}
	tab.touch(undo, point{undo.x + 3, undo.y + 3})
	game.Undo()
	tab.awaitGame(game)
	assert.Equal(t, []float64{0, 0, 1}, evaluate[[]float64](tab, "[scrollX, scrollY, visualViewport.scale]"))

	tab.press("?", "ArrowLeft") // The keys are the longest page.
	top := tab.picture()
	tab.touch(point{180, 500}, point{180, 400}, point{180, 200})
	assert.Greater(t, difference(top, tab.picture()), 0.02, "a finger scrolls the help")
}

func TestATouchThatIsCancelledOrOvertakenIsNoTap(t *testing.T) {
	tab, _, game := begin(t, phone)
	tab.pressMoves(playOn(t, game, 3))
	to := point{180, 380}.toward(playOn(t, game, 1)[0].Dir, 90)
	tab.run(sendPointer + fmt.Sprintf(`send("pointerdown", 45, 600); send("pointercancel", 45, 600)
		send("pointerdown", 315, 600, 2); send("pointerdown", 180, 380); send("pointerup", %v, %v)
		send("pointerup", 315, 600, 2)`, to.x, to.y))
	tab.awaitRest()
	tab.awaitGame(game)
}

const sendPointer = "const send = probe.finger;"

func TestAMouseSwipesAndClicks(t *testing.T) {
	tab, _, game := begin(t, laptop)
	from := point{250, 240}
	for _, move := range playOn(t, game, 5) {
		to := from.toward(move.Dir, 90)
		tab.drag(from, to)
	}
	tab.awaitGame(game)
	tab.drag(point{510, 430})
	game.Undo()
	tab.awaitGame(game)
}

// A slow frame must not make one gesture of two, or none of one.
func TestFlicksThatArriveAllAtOnceAreEachAMove(t *testing.T) {
	tab, _, game := begin(t, phone)
	var script strings.Builder
	for _, move := range playOn(t, game, 10) {
		to := point{180, 380}.toward(move.Dir, 90)
		fmt.Fprintf(&script, "send('pointerdown', 180, 380); send('pointerup', %v, %v);", to.x, to.y)
	}
	tab.run(sendPointer + script.String())
	tab.awaitGame(game)
}

func TestAFingerDragsACandy(t *testing.T) {
	h := newHost(t, packagedSite(t))
	const board = "r,r,g,b,y,p/g,b,r,y,p,o/y,p,o,g,b,r/o,g,b,r,p,y/b,y,p,o,g,b/p,o,g,b,y,r"
	tab := newBrowser(t).visit(h.address+"#board="+board, phone)
	tab.until("the candies are saved", func() bool { return tab.saved().Rules.Game == play.Match3 })
	tab.awaitRest()
	candy := point{151, 222}
	tab.touch(candy, candy.toward(grid.Up, 20), candy.toward(grid.Up, 50))
	tab.until("they are swapped", func() bool { return tab.saved().Cursor == 1 })
	assert.Equal(t, grid.Move{From: grid.Cell{Row: 1, Col: 2}, Dir: grid.Up}, tab.saved().Moves[0])
}

func TestTheCanvasHasEachPixelOfTheScreenHoweverThatChanges(t *testing.T) {
	skipIn(t, "screen densities", webKit)
	tab, _, _ := begin(t, phone)
	for _, turned := range []screen{{640, 360, 2, true}, {640, 360, 3, true}} {
		tab.resize(turned)
		tab.picture() // Chromium tells a page of a made-up density only then.
		tab.await(
			fmt.Sprintf(`document.querySelector("canvas").width == %v`, float64(turned.width)*turned.density),
		)
		changed := tab.picture()
		tab.reload()
		assert.Less(
			t,
			difference(changed, tab.picture()),
			0.0005,
			"it is as sharp as if it had begun so: %v",
			turned,
		)
	}
}

func TestBackLeavesEachScreenBeforeThePage(t *testing.T) {
	h, game := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7)
	tab, pageBefore := newBrowser(t).newTab(laptop), h.address+"LICENSE.txt"
	tab.open(pageBefore)
	tab.open(linkTo(h, game))
	tab.awaitBoard()
	tab.awaitGame(game)
	tab.press("m", "F2")
	tab.awaitScreens(2)
	for _, screens := range []int{1, 0} {
		tab.run("history.back()")
		tab.awaitScreens(screens)
	}
	tab.pressMoves(playOn(t, game, 1))
	tab.awaitGame(game)

	tab.press("m", "F2", "Escape", "Escape", "i")
	tab.awaitRest()
	tab.awaitScreens(1)
	tab.reload()
	tab.awaitScreens(0)
	assert.Equal(t, h.address, evaluate[string](tab, "location.href"))
	tab.run("history.back()")
	tab.await(`location.href == "` + pageBefore + `"`)
}

func TestANameIsTypedAndItsFontComesWhenNeeded(t *testing.T) {
	needChromium(t)
	tab, h, game := begin(t, screen{640, 360, 1, true})
	tab.press("F2")
	tab.awaitRest()
	tab.touch(point{520, 324}) // The field is at the edge, so the sheet scrolls.
	tab.awaitRest()
	tab.await(`document.activeElement == typing`)
	tab.press("Shift+N", "é", "x", "Backspace", "w@KeyW")
	hasName := func(name string) func() bool {
		return func() bool { return strings.Contains(tab.files()["/tilewise/config.yaml"], name) }
	}
	tab.until("the name is saved", hasName("Néw"))
	require.NotContains(t, strings.Join(h.requests(), " "), "names-")

	call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "wang"})
	call(tab, input.InsertText, input.InsertTextParams{Text: "婷"})
	tab.until("the composed name is saved", hasName("Néw婷"))
	tab.until(
		"the font is fetched",
		func() bool { return strings.Contains(strings.Join(h.requests(), " "), "names-") },
	)
	tab.run(`for (const key of ["Escape", "` + arrows[playOn(t, game, 1)[0].Dir] + `"]) {
		typing.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}))
	}`)
	tab.awaitGame(game)
	tab.await(`document.activeElement != typing`)
}
