package ui

import (
	"cmp"
	"context"
	"io"
	"path"
	"runtime/debug"
	"strings"
	"sync"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/asset"
	"tilewise/internal/browser"
	"tilewise/internal/storage"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/sound"
	"tilewise/ui/internal/sound/speaker"
	"tilewise/ui/internal/startup"
	"tilewise/ui/internal/web"
)

// browserFolder has the settings and the games. Released: never change it.
const browserFolder = "/tilewise"

// startTime covers the first frames.
const startTime = time.Second

const topicDownload screen.Topic = "download"

var downloadMessages = map[asset.Wait]string{
	asset.Downloading: "notice.downloading",
	asset.Failing:     "notice.no_download",
}

// webApp is the app with the page that it is in.
type webApp struct {
	*app
	page *web.Page

	hasMoved, wantsChinese bool
	// awaitsFont keeps the progress bar up while the game's own words could not be read.
	awaitsFont bool
	// ready ends the start. It acts only once.
	ready func()
}

// Main shows the app in the page. It never returns, as a page has no way to quit.
func Main(_ string, newApp func() fyne.App) int {
	usualGC := debug.SetGCPercent(
		-1,
	) // While the heap is small, each few megabytes would set off a collection.
	fyneApp := newApp()
	source := config.NewSource(path.Join(browserFolder, config.FileName), nil)
	var (
		w    webApp
		loop func() error
	)
	w.page = web.Open(func() fyne.Canvas {
		w.app, loop = open(
			fyneApp,
			startup.Launch{Config: source, Files: storage.System(), DataDir: browserFolder},
		)
		return w.window.Frame().Canvas()
	})
	w.ready = sync.OnceFunc(func() {
		w.page.Ready()
		time.AfterFunc(startTime, func() { debug.SetGCPercent(usualGC) })
	})
	w.takeOverFromFyne()
	_ = loop()
	return 0
}

func (w *webApp) takeOverFromFyne() {
	w.transfer.Clipboard, w.transfer.Dialogs, w.transfer.LinkTo = w.page, w.page, web.LinkTo
	w.kit.Sound.Open = openSpeaker
	w.kit.Fonts = web.Signs()
	w.page.ListenToKeys(w.window.Handle)
	w.page.ListenToPointers()
	w.page.OnDrop(func(files []fyne.URIReadCloser) {
		w.tasks.InTurn(func() { w.transfer.ReceiveFiles(files) })
	})
	w.page.FollowSize(w.redrawText)
	w.page.FollowPresence(web.Presence{
		Return:    func() { w.tasks.InTurn(w.library.GainFocus) },
		Save:      w.saveNow,
		WouldLose: w.store.IsFailing,
	})
	w.page.FollowHistory(web.Route{
		Back:   func() { w.window.Handle(input.Command{Action: input.Back}) },
		Follow: func(kind, text string) { w.tasks.InTurn(func() { w.followLink(kind, text) }) },
	})
	asset.OnWait = func(wait asset.Wait) { w.tasks.Post(context.Background(), func() { w.showWait(wait) }) }
	kit.OnWideText = w.loadFontFor
	w.tasks.Settled = w.updatePage
	// The system has turned dark or light.
	w.fyne.Settings().AddListener(func(fyne.Settings) { w.page.SetBackground(w.kit.Look().Background) })
}

// openSpeaker leaves the game silent where a browser throws on sound.
func openSpeaker(stream io.Reader) (device sound.Device, err error) {
	thrown := browser.Try(func() { device, err = speaker.Open(stream) })
	return device, cmp.Or(thrown, err)
}

func (w *webApp) followLink(kind, text string) {
	switch kind {
	case "code":
		w.transfer.ReceiveCode(text)
	case "board":
		w.transfer.Examine(text, w.openExplore)
	}
}

func (w *webApp) showWait(wait asset.Wait) {
	w.awaitsFont = w.awaitsFont && wait != asset.Failing
	if message := downloadMessages[wait]; message == "" {
		w.window.Withdraw(topicDownload)
	} else if !w.awaitsFont {
		w.window.Notify(topicDownload, w.kit.Words.Label(message))
	}
}

// updatePage brings the page in line with all that the last actions have changed.
func (w *webApp) updatePage() {
	if w.window.Top() == nil {
		return
	}
	w.page.SetScreens(w.window.Depth())
	w.page.SetBackground(w.kit.Look().Background)
	w.page.FollowFocus()
	if !w.hasMoved && w.library.Screen().Latest().Before != nil {
		w.hasMoved = true
		w.page.KeepForOffline()
	}
	w.loadFontFor(w.settings.Now().Player) // Its field is Fyne's own.
	if !w.awaitsFont {
		w.ready()
	}
}

func hasChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

func (w *webApp) loadFontFor(text string) {
	if w.wantsChinese || !hasChinese(text) {
		return
	}
	w.wantsChinese, w.awaitsFont = true, hasChinese(w.kit.Words.Text("undo"))
	w.tasks.Go(context.Background(), func() func() {
		fonts := web.Chinese()
		return func() {
			w.kit.Fonts, w.awaitsFont = fonts, false
			w.redrawText()
		}
	})
}

// redrawText has Fyne drop the fonts and the text that it keeps.
func (w *webApp) redrawText() {
	w.fyne.Settings().SetTheme(w.kit.FyneTheme())
	w.window.Refresh()
}
