package ui

import (
	"context"
	"slices"
	"sync"
	"time"

	"tilewise/internal/base/asset"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/fonts"
)

const (
	topicLanguage screens.Topic = "language"

	// briefDownload is not worth a word.
	briefDownload = 500 * time.Millisecond
	downloadGap   = 2 * time.Second
)

// lettering is the download of words and fonts, which a browser fetches only once they are needed.
type lettering struct {
	// files are on their way.
	files    []string
	download tasks.Latest
	// needsNames is set once a player's text cannot be drawn without that font.
	needsNames bool
	// holdsCover keeps the progress bar up, so that the first board is in the player's language.
	holdsCover bool
}

// needNames may be called while the window draws, after which nothing else need happen.
func (w *webApp) needNames() {
	isNews := !w.lettering.needsNames
	w.lettering.needsNames = true
	if isOpen := w.app != nil; isNews && isOpen {
		w.tasks.Go(context.Background(), func() func() { return w.followLettering })
	}
}

// followLettering begins the download that is wanted now, and gives up any other.
func (w *webApp) followLettering() {
	var wanted []string
	if w.kit.WantedLanguage != w.kit.Words.Language() {
		wanted = w.kit.WantedFiles()
	}
	if w.lettering.needsNames && w.kit.Names.Regular == nil {
		wanted = append(wanted, fonts.NamesFile)
	}
	if slices.Equal(wanted, w.lettering.files) {
		return
	}
	w.lettering.files = wanted
	w.lettering.download.Stop()
	w.window.Withdraw(topicLanguage)
	if wanted == nil {
		w.lettering.holdsCover = false
		return
	}
	ctx := w.lettering.download.Restart()
	slow, endSlow := context.WithCancel(ctx)
	w.tasks.After(slow, briefDownload, func() { w.tellOfLettering("notice.downloading") })
	w.fetchLettering(ctx, sync.OnceFunc(func() {
		endSlow()
		w.lettering.holdsCover = false
		w.tellOfLettering("notice.no_download")
	}))
}

// fetchLettering tries until it has the files, or ctx ends.
func (w *webApp) fetchLettering(ctx context.Context, onFailure func()) {
	files := w.lettering.files
	w.tasks.Go(ctx, func() func() {
		if asset.Fetch(files...) == nil {
			return w.takeUpLettering
		}
		return func() {
			onFailure()
			w.tasks.After(ctx, downloadGap, func() { w.fetchLettering(ctx, onFailure) })
		}
	})
}

func (w *webApp) takeUpLettering() {
	if slices.Contains(w.lettering.files, fonts.NamesFile) {
		w.kit.Names = fonts.Names()
	}
	w.followSettings()
}

func (w *webApp) tellOfLettering(message string) {
	w.window.Notify(topicLanguage, w.kit.Words.Label(message))
}

// redrawText has Fyne drop the fonts and the text that it keeps.
func (w *webApp) redrawText() {
	w.fyne.Settings().SetTheme(w.kit.FyneTheme())
	w.followSettings()
}
