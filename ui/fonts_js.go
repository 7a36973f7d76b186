package ui

import (
	"context"
	"strings"
	"unicode"

	"tilewise/ui/internal/platform/web"
	"tilewise/ui/internal/widgets/kit"
)

// fontState says how far the Chinese fonts have come.
type fontState int

const (
	fontsUnneeded fontState = iota
	fontsNeeded
	fontsOnTheWay
	fontsLoaded
)

// lacksFont is kit.LacksFont, and notes the need.
func (w *webApp) lacksFont(text string) bool {
	isChinese := func(character rune) bool { return unicode.Is(unicode.Han, character) }
	if w.fonts == fontsLoaded || !strings.ContainsFunc(text, isChinese) {
		return false
	}
	w.fonts = max(w.fonts, fontsNeeded)
	return true
}

func (w *webApp) fetchNeededFonts() {
	w.lacksFont(w.settings.Now().Player) // Its field is Fyne's own, which does not ask.
	if w.fonts != fontsNeeded {
		return
	}
	w.fonts = fontsOnTheWay
	w.tasks.Go(context.Background(), func() func() {
		regular, bold := web.Chinese()
		return func() {
			w.kit.Fonts = kit.Fonts{Regular: regular, Bold: bold}
			w.fonts, w.awaitsFonts = fontsLoaded, false
			w.redrawText()
		}
	})
}

// redrawText has Fyne drop the fonts and the text that it keeps.
func (w *webApp) redrawText() {
	w.fyne.Settings().SetTheme(w.kit.FyneTheme())
	w.followSettings()
}
