package ui

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/asset"
	"tilewise/internal/base/browser"
	"tilewise/internal/base/storage"
	"tilewise/internal/cli/startup"
	"tilewise/internal/saves/session"
	"tilewise/ui/internal/app/transfer"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/platform/sound/speaker"
	"tilewise/ui/internal/platform/web"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// browserFolder has the settings and the games. Released: never change it.
const browserFolder = "/tilewise"

// startTime covers the first frames.
const startTime = time.Second

const topicDownload screens.Topic = "download"

var downloadMessages = map[asset.Wait]string{
	asset.Downloading: "notice.downloading",
	asset.Failing:     "notice.no_download",
}

// webApp is the app with the page that it is in.
type webApp struct {
	*app
	page *web.Page

	hasMoved bool
	// ending is the last that has been counted.
	ending    *session.Snapshot
	lettering lettering
	// ready ends the start. It acts only once.
	ready func()
}

// Main shows the app in the page. It never returns, as a page has no way to quit.
func Main(_ string, newApp func() fyne.App) int {
	// While the heap is small, each few megabytes would set off a collection.
	debug.SetGCPercent(-1)
	fyneApp := newApp()
	source := config.NewSource(path.Join(browserFolder, config.FileName), nil)
	launch := startup.Launch{Config: source, Files: storage.System(), DataDir: browserFolder}
	var (
		w    webApp
		loop func() error
	)
	emptyPocket(launch.Files, launch.DataDir)
	_, noSettings := launch.Files.Stat(source.Path())
	kit.OnNeedOfNames = w.needNames
	w.page = web.Open(func() fyne.Canvas {
		w.app, loop = open(fyneApp, launch)
		return w.window.Frame().Canvas()
	})
	w.lettering.holdsCover = w.kit.WantedLanguage != w.kit.Words.Language()
	w.ready = sync.OnceFunc(func() {
		w.page.Ready()
		time.AfterFunc(startTime, limitGarbage)
	})
	w.takeOverFromFyne()
	if errors.Is(noSettings, fs.ErrNotExist) {
		w.explainEmptyHomeScreen()
	}
	_ = loop()
	return 0
}

func (w *webApp) takeOverFromFyne() {
	clipboard := &web.Clipboard{InTurn: w.tasks.InTurn, Paste: w.pressing(input.Paste)}
	w.transfer.Clipboard, w.transfer.Dialogs, w.transfer.LinkTo = clipboard, w.page, web.LinkTo
	w.pasteByButton, w.backedUp = clipboard.AskToPaste, w.noteBackup
	w.kit.Sound.Open = openSpeaker
	w.page.PrepareSound(sound.SampleRate)
	w.page.ListenToKeys(w.window.Handle, clipboard)
	w.page.ListenToPointers()
	w.page.OnDrop(func(files []fyne.URIReadCloser) {
		w.tasks.InTurn(func() { w.transfer.ReceiveFiles(files) })
	})
	w.page.FollowSize(w.redrawText)
	w.page.FollowPresence(web.Presence{
		Return:    func() { w.tasks.InTurn(w.library.GainFocus) },
		Leave:     w.leaveAt,
		Save:      w.saveAtLeaving,
		WouldLose: w.store.IsFailing,
	})
	w.page.FollowHistory(web.Route{
		Back:   w.pressing(input.Back),
		Follow: func(kind, text string) { w.tasks.InTurn(func() { w.followLink(kind, text) }) },
	})
	asset.OnWait = func(wait asset.Wait) { w.tasks.Post(context.Background(), func() { w.showWait(wait) }) }
	w.tasks.Settled = w.updatePage
	w.page.FollowVariant(func(variant fyne.ThemeVariant) {
		w.kit.Variant = &variant
		w.tasks.InTurn(w.redrawText)
	})
}

func (w *webApp) pressing(action input.Action) func() {
	return func() { w.window.Handle(input.Command{Action: action}) }
}

// openSpeaker leaves the game silent where a browser throws on sound.
func openSpeaker(stream io.Reader) (device sound.Device, err error) {
	thrown := browser.Try(func() { device, err = speaker.Open(stream) })
	return device, cmp.Or(thrown, err)
}

func (w *webApp) followLink(kind, text string) {
	switch kind {
	case transfer.CodeLink:
		w.transfer.ReceiveCode(text)
	case transfer.LevelLink:
		w.transfer.ReceiveText(text)
	case transfer.PuzzlesLink:
		w.followPuzzlesLink(text)
	case "board":
		w.transfer.Examine(text, w.openExplore)
	}
}

func (w *webApp) showWait(wait asset.Wait) {
	if message := downloadMessages[wait]; message == "" {
		w.window.Withdraw(topicDownload)
	} else {
		w.window.Notify(topicDownload, w.kit.Words.Label(message))
	}
}

// updatePage brings the page in line with all that the last actions have changed.
func (w *webApp) updatePage() {
	if w.window.Top() == nil {
		return
	}
	w.page.SetScreens(w.window.Depth())
	w.page.SetBackground(art.Hex(w.kit.Look().Background))
	w.page.FollowFocus()
	if !w.hasMoved && w.library.Screen().Latest().Before != nil {
		w.hasMoved = true
		w.page.KeepForOffline()
	}
	w.followEndings()
	w.followLettering()
	if !w.lettering.holdsCover {
		w.page.SetLanguage(w.kit.Words.Language())
		w.ready()
	}
}
