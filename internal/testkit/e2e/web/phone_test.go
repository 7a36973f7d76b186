//go:build linux && !ci

package web

import (
	_ "embed"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
	const (
		grip = `probe.finger("pointerdown", 180, 500); probe.finger("pointermove", 180, 470)`
		pull = `const drawn = probe.frames.length
			probe.finger("pointermove", 180, 400)
			while (probe.frames.length == drawn) await new Promise(requestAnimationFrame);`
		lift = `probe.finger("pointerup", 180, 400)`
	)
	tab, _, _ := begin(t, phone)
	tab.press("?", "ArrowLeft") // The keys are the longest page.
	tab.awaitScreens(1)
	top := tab.picture()
	tab.run(grip)
	tab.run(pull)
	tab.awaitRest()
	tab.run(lift)
	pulled := tab.picture()
	// A frame that comes very late passes for a finger's rest, so a busy machine may take several flicks.
	tab.until("it goes further than the finger", func() bool {
		tab.touch(point{180, 200}, point{180, 630})
		tab.touch(point{180, 200}, point{180, 630})
		require.Less(t, difference(top, tab.picture()), 0.02, "it is back at its top")
		tab.run(grip)
		tab.awaitRest() // The next frame is then that of the pull.
		tab.run(pull + lift)
		flicked := tab.picture()
		return min(difference(top, flicked), difference(pulled, flicked)) > 0.02
	})
}
