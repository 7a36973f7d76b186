// Package shell is the window: a stack of screens, with the keys and the notices that all of them share.
package shell

import (
	"path/filepath"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/theme"
	"tilewise/ui/internal/platform/host"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/fonts"
	"tilewise/ui/internal/widgets/kit"
)

// Window is the app's one window. All its methods are for Fyne's thread.
type Window struct {
	app   fyne.App
	kit   *kit.Kit
	tasks *tasks.Runner

	frame    fyne.Window
	root     *fyne.Container
	stage    *fyne.Container
	keyboard *input.Keyboard

	// native is the frame as the system knows it.
	native host.Window
	// shape is what the window opens with next time.
	shape shape
	// laidOut is the size that the root had last.
	laidOut fyne.Size
	least   fyne.Size
	scale   config.Scale
	// givenScale is what the environment asked of Fyne at the start.
	givenScale fyneScale

	// runNext is nil except while the frame is first shown.
	runNext func() bool

	stack     []layer
	shortcuts map[input.Action]func()

	arrows     *arrows
	notices    *banner
	toast      *toast
	toastTimer tasks.Latest

	// dialog is the file dialog that is open, or nil.
	dialog *dialog.FileDialog
	// portal runs while the desktop's file dialog may be open.
	portal tasks.Latest
	// fyneTheme is the theme that Fyne's own icons are coloured for.
	fyneTheme *theme.Theme
	// fyneFonts are those that Fyne has read for its own widgets.
	fyneFonts fonts.Pair
}

// New returns a window that is not on the screen yet, and has the kit's gestures wait their turn.
func New(app fyne.App, k *kit.Kit, runner *tasks.Runner) *Window {
	w := &Window{
		app:        app,
		kit:        k,
		tasks:      runner,
		shortcuts:  map[input.Action]func(){},
		least:      leastSize,
		givenScale: scaleFromEnvironment(),
	}
	w.stage = kit.NewGroup(w.fillStage)
	w.toast = newToast(k, w.stage)
	draw := func(size fyne.Size) {
		w.noteSize(size)
		w.layOut(size)
	}
	w.root = &fyne.Container{Layout: &kit.Layout{Draw: draw, Min: w.minSize}}
	w.notices = newBanner(k, func() { w.layOut(w.root.Size()) })
	w.arrows = newArrows(k, w.dispatch)
	k.Gesture = w.gesture
	w.updateFyneTheme()
	return w
}

// Show puts the window on the screen, at the size that is saved in a data folder. Its close button
// calls quit. While it opens, it calls runNext to take in the results of jobs: see minSize.
func (w *Window) Show(files storage.Files, dataDir string, quit func(), runNext func() bool) {
	var reading sync.WaitGroup
	reading.Go(kit.ReadFonts) // Fyne first connects to the display, and measures no text meanwhile.
	w.frame = w.app.NewWindow("Tilewise")
	reading.Wait()
	w.keyboard = input.Listen(w.frame.Canvas(), input.PlacesFor(w.frame), w.Handle)
	w.root.Objects = []fyne.CanvasObject{
		w.keyboard.NewTabStop(input.Next),
		w.stage, w.arrows.view, w.notices.view,
		w.kit.Confetti().View(), w.kit.Tooltip().View(), w.toast,
		w.keyboard.NewTabStop(input.Previous),
	}
	// Keys that still wait their turn are played first.
	w.frame.SetCloseIntercept(func() { w.tasks.InTurn(quit) })
	w.frame.SetPadded(false)
	w.frame.SetContent(w.root)
	w.open(shapeIn(files, filepath.Join(dataDir, sizeFile)), runNext)
}

// OnDrop has the paths of files that are dropped on the window handed over in their turn. Fyne's dialog
// would hide what comes of them, so it closes.
func (w *Window) OnDrop(take func(paths []string)) {
	w.frame.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if w.dialog != nil {
			w.dialog.Hide()
		}
		paths := make([]string, len(files))
		for i, file := range files {
			paths[i] = file.Path()
		}
		w.tasks.InTurn(func() { take(paths) })
	})
}

// Close closes all screens, and saves the window's size in a data folder.
func (w *Window) Close(files storage.Files, dataDir string) {
	w.closeAll()
	w.portal.Stop()
	w.native.Release()
	saveShape(files, dataDir, w.shape)
}

// Frame returns Fyne's window, once it is shown.
func (w *Window) Frame() fyne.Window { return w.frame }

// Keyboard returns what a widget that takes the focus must pass its keys to.
func (w *Window) Keyboard() *input.Keyboard { return w.keyboard }

// Refresh draws everything again, as after a change of the settings.
func (w *Window) Refresh() {
	if w.fyneFonts != w.kit.Fonts() {
		w.updateFyneTheme()
	}
	w.root.Refresh()
}

func (w *Window) updateFyneTheme() {
	if w.fyneTheme != w.kit.Theme || w.fyneFonts != w.kit.Fonts() {
		w.fyneTheme, w.fyneFonts = w.kit.Theme, w.kit.Fonts()
		w.app.Settings().SetTheme(w.kit.FyneTheme())
	}
}
