//go:build linux && !ci

package web

import (
	_ "embed"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
)

//go:embed testdata/iphone.js
var iPhonesSound string

func TestOnAnIPhoneASilentTapLetsLaterSwipesBeHeard(t *testing.T) {
	needChromium(t)
	h, game := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7)
	tab := newBrowser(t).visit(linkTo(h, game), phone, iPhonesSound)
	tab.awaitGame(game)
	middle := point{180, 380}
	tab.touch(middle)
	tab.until("there is sound", func() bool {
		tab.touch(middle, middle.toward(playOn(t, game, 1)[0].Dir, 90))
		tab.awaitGame(game)
		return evaluate[bool](tab, "probe.loudest > 0.01")
	})
}

func TestOnAPhoneTheThemeFollowsTheSystem(t *testing.T) {
	needChromium(t)
	h, game := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7)
	const android = `Object.defineProperty(navigator, "userAgent", {value: "Mozilla/5.0 (Linux; Android 16)"})`
	tab := newBrowser(t).visit(linkTo(h, game), phone, android)
	tab.awaitGame(game)
	turn := func(scheme, paper string) {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		tab.awaitBackground(paper)
	}
	turn("dark", darkPaper)
	turned := tab.picture()
	tab.reload()
	assert.Less(t, difference(turned, tab.picture()), 0.0001, "it is as if it had begun dark")
	turn("light", lightPaper)
}

func TestAFlickedListCoastsOn(t *testing.T) {
	tab, _, _ := begin(t, phone)
	// The finger lifts where it was last drawn. A frame that comes very late passes for a rest, so this may repeat.
	const flick = `const drawn = async () => {
			for (const count = probe.frames.length; probe.frames.length == count; ) await new Promise(requestAnimationFrame)
		}
		probe.finger("pointerdown", 180, 500)
		probe.finger("pointermove", 180, 400)
		await drawn()`
	const lift = `; probe.finger("pointerup", 180, 400)`
	openHelp := func() {
		tab.press("?", "ArrowLeft") // The keys are the longest page.
		tab.awaitScreens(1)
		tab.awaitRest()
	}
	openHelp()
	tab.run(`probe.finger("pointerdown", 180, 500); probe.finger("pointermove", 180, 400)`)
	tab.awaitRest()
	tab.run(lift)
	dragged := tab.picture()
	tab.until("it goes further than the finger", func() bool {
		tab.press("Escape")
		tab.awaitScreens(0)
		openHelp()
		tab.run(flick + lift)
		return difference(dragged, tab.picture()) > 0.02
	})
}
