package ui

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/mobile"

	"tilewise/config"
	"tilewise/logic/play"
	"tilewise/logic/store"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/motion"
	"tilewise/ui/internal/words"
)

// firstSize fits a screen of 1024×600, and one of 1920×1080 at scale 2.
var firstSize = fyne.NewSize(800, 480)

// screen is what fills the window. It gets the keys that the window has no use for.
type screen interface {
	view() fyne.CanvasObject
	handle(command input.Command)
}

// window is the app's one window. All its methods run on Fyne's thread.
type window struct {
	app fyne.App
	// do gets from another goroutine onto Fyne's.
	do       func(func())
	frame    fyne.Window
	root     *fyne.Container
	kit      *kit.Kit
	keyboard *input.Keyboard
	notices  *kit.Notices

	config       *config.Source
	settings     config.Settings
	stopWatching func()
	store        *store.Store

	kind play.Kind
	game *gameScreen
	// sheet is the screen that covers the game, or nil.
	sheet screen
	// screenContext ends when what is on show is left, and with it the work that it began.
	screenContext context.Context
	leaveScreen   context.CancelFunc
	// dialog is the file dialog that is open, or nil.
	dialog *dialog.FileDialog
	// mentions counts the notices about sharing, so that one's timer does not take back the next.
	mentions int
}

func newWindow(app fyne.App, launch Launch, do func(func())) *window {
	w := &window{app: app, do: do, leaveScreen: func() {}, config: launch.Config, kit: &kit.Kit{Words: words.New("en"), Animator: motion.NewAnimator()}}
	w.root = container.New(rootLayout{w})
	w.notices = w.kit.NewNotices(w.layOut)
	w.loadSettings()
	w.store = store.Open(launch.DataDir, func(event store.Event) { do(func() { w.tell(event) }) })

	w.frame = app.NewWindow("Tilewise")
	w.keyboard = input.Listen(w.frame.Canvas(), input.PlacesFor(w.frame), w.handle)
	w.openGame(launch)
	w.frame.SetPadded(false)
	w.frame.SetContent(w.root)
	w.frame.Resize(firstSize)

	w.watchSettings()
	// A phone may end an app in the background without another word. A failure here shows as a notice.
	save := func() { _ = w.store.Flush() }
	app.Lifecycle().SetOnExitedForeground(func() {
		if Phone {
			w.game.kind.halt()
		}
		save()
	})
	app.Lifecycle().SetOnStopped(save)
	app.Lifecycle().SetOnEnteredForeground(func() { w.game.catchUp() })
	return w
}

func (w *window) close() error {
	w.stopWatching()
	w.leaveScreen()
	w.game.close()
	return w.store.Close()
}

// openGame leaves the game on show for the one that launch asks for, or else the kind that was open last.
func (w *window) openGame(launch Launch) {
	if w.kind = launch.Kind; launch.Game != nil {
		w.kind = launch.Game.Record().Rules.Game
	} else if w.kind == "" {
		w.kind, _ = w.store.Shelves().Last("").Split()
	}
	if w.game != nil {
		w.game.close()
	}
	if w.kind == play.Match3 {
		w.game = newMatch3Screen(w, launch)
	} else {
		w.kind, w.game = play.Twenty48, newTwenty48Screen(w, launch.Game)
	}
	w.show(nil)
}

// goTo opens the slot of some rules, and begins a game in it unless that is nil.
func (w *window) goTo(rules play.Rules, game *play.Game) {
	if rules.Game == play.Twenty48 && rules.Size != w.settings.Board.Size {
		w.change(config.KeySize, strconv.Itoa(rules.Size))
	}
	w.openGame(Launch{Kind: rules.Game, Game: game})
}

func (w *window) top() screen {
	if w.sheet != nil {
		return w.sheet
	}
	return w.game
}

// show covers the game with a sheet, or with nil uncovers it. Dropping the focus gives the keys back to the canvas.
func (w *window) show(sheet screen) {
	w.frame.Canvas().Unfocus()
	w.game.kind.halt()
	w.leaveScreen()
	w.screenContext, w.leaveScreen = context.WithCancel(context.Background())
	w.sheet = sheet
	if entered, ok := sheet.(interface{ enter() }); ok {
		entered.enter()
	}
	w.root.Objects = []fyne.CanvasObject{w.top().view(), w.notices}
	w.root.Refresh()
}

func (w *window) layOut() { w.root.Layout.Layout(w.root.Objects, w.root.Size()) }

func (w *window) closeSheet()   { w.show(nil) }
func (w *window) openHelp()     { w.show(newHelpScreen(w)) }
func (w *window) openSettings() { w.show(newSettingsScreen(w)) }

func (w *window) handle(command input.Command) {
	// A dialog in which nothing has the focus lets keys through.
	if w.dialog != nil && !Phone {
		if command.Action == input.Back {
			w.dialog.Hide()
		}
		return
	}
	if w.sheet == nil && w.game.kind.intercept(command) {
		return
	}
	switch command.Action {
	case input.Help:
		toggle[*helpScreen](w, command, w.openHelp)
	case input.Settings:
		toggle[*settingsScreen](w, command, w.openSettings)
	case input.Records:
		toggle[*recordsScreen](w, command, w.openRecords)
	case input.Menu:
		toggle[*menuScreen](w, command, w.openMenu)
	case input.Paste:
		if !command.Held {
			w.paste()
		}
	case input.OtherGame:
		if !command.Held {
			w.openGame(Launch{Kind: gameKinds[1-slices.Index(gameKinds, w.kind)]})
		}
	case input.Back:
		w.back()
	case input.Quit:
		w.app.Quit()
	default:
		w.top().handle(command)
	}
}

// toggle opens a sheet, or closes it if it is the one that is open.
func toggle[S screen](w *window, command input.Command, open func()) {
	switch _, isOpen := w.sheet.(S); {
	case command.Held:
	case isOpen:
		w.closeSheet()
	default:
		open()
	}
}

// back closes whatever is uppermost. With nothing to close, a phone leaves the app.
func (w *window) back() {
	if nested, ok := w.sheet.(interface{ back() }); ok {
		nested.back()
		return
	}
	switch phone, isPhone := w.app.Driver().(mobile.Driver); {
	case w.sheet != nil:
		w.closeSheet()
	case w.game.overlay.Dismiss(), w.notices.Dismiss():
	case isPhone:
		phone.GoBack()
	}
}

// rootLayout gives a notice room of its own, so that it never hides the board or a button.
type rootLayout struct{ w *window }

func (l rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if len(objects) == 0 {
		return
	}
	const margin, widest = 8, 760
	var top float32
	if notices := l.w.notices; notices.Visible() {
		width := min(size.Width-2*margin, widest)
		height := notices.HeightAt(width)
		kit.Put(notices, (size.Width-width)/2, margin, width, height)
		top = margin + height
	}
	kit.Put(objects[0], 0, top, size.Width, size.Height-top)
}

func (rootLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(300, 280) }
