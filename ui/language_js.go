package ui

import (
	"context"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/widgets/fonts"
)

// downloads says how far the words and fonts have come that a browser fetches only when they are needed.
type downloads struct {
	// languages have been asked for.
	languages map[string]bool
	// needsNames is set once a player's text cannot be drawn without that font.
	needsNames, hasAskedForNames bool
}

func (w *webApp) lacksLanguage() bool { return w.kit.WantedLanguage != w.kit.Words.Language() }

func (w *webApp) fetchLanguage() {
	language := w.kit.WantedLanguage
	if !w.lacksLanguage() || w.downloads.languages[language] {
		return
	}
	w.downloads.languages[language] = true
	w.tasks.Run(func() { fonts.Of(language) }) // The two download side by side.
	w.tasks.Go(context.Background(), func() func() {
		words.New(language).Read()
		fonts.Of(language)
		return func() {
			w.awaitsLanguage = false
			w.followSettings()
		}
	})
}

func (w *webApp) fetchNamesFont() {
	if !w.downloads.needsNames || w.downloads.hasAskedForNames {
		return
	}
	w.downloads.hasAskedForNames = true
	w.tasks.Go(context.Background(), func() func() {
		names := fonts.Names()
		return func() {
			w.kit.Names = names
			w.followSettings()
		}
	})
}

// redrawText has Fyne drop the fonts and the text that it keeps.
func (w *webApp) redrawText() {
	w.fyne.Settings().SetTheme(w.kit.FyneTheme())
	w.followSettings()
}
