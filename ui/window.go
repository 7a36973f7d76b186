package ui

import (
	"cmp"
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"

	"tilewise/config"
	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/motion"
	"tilewise/ui/internal/words"
)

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
	toast    *kit.Toast

	config       *config.Source
	settings     config.Settings
	stopWatching func()
	store        *store.Store

	game *gameScreen
	// sheet is the screen that covers the game, or nil.
	sheet screen
	// screenContext ends when what is on show is left, and with it the work that it began.
	screenContext context.Context
	leaveScreen   context.CancelFunc
	// dialog is the file dialog that is open, or nil.
	dialog *dialog.FileDialog
	// themeTold is the theme that Fyne's own icons are coloured for.
	themeTold *theme.Theme
	// mentions counts the toasts, so that one's timer does not take back the next.
	mentions int
}

func newWindow(app fyne.App, launch cli.Launch, do func(func())) *window {
	w := &window{app: app, do: do, leaveScreen: func() {}, config: launch.Config, kit: &kit.Kit{Words: words.New("en"), Animator: motion.NewAnimator()}}
	w.root = container.New(rootLayout{w})
	w.notices, w.toast = w.kit.NewNotices(w.layOut), w.kit.NewToast()
	w.loadSettings()
	w.tellTheme()
	w.store = store.Open(launch.DataDir, func(event store.Event) { do(func() { w.tell(event) }) })

	// The system takes longer to open a window than a long game takes to replay, so the two go side by side.
	if launch.Kind = w.kindFor(launch); launch.Kind == play.Twenty48 {
		w.store.Expect(play.SizeSlot(w.settings.Board.Size))
	}
	w.openFrame()
	w.keyboard = input.Listen(w.frame.Canvas(), input.PlacesFor(w.frame), w.handle)
	w.openGame(launch)

	w.watchSettings()
	// A phone may end an app in the background without another word. A failure here shows as a notice.
	save := func() { _ = w.store.Flush() }
	app.Lifecycle().SetOnExitedForeground(func() {
		if onPhone {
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
	defer w.rememberSize()
	return w.store.Close()
}

// openGame leaves the game on show for the one that launch asks for, or else the kind that was open last.
func (w *window) openGame(launch cli.Launch) {
	if w.game != nil {
		w.game.close()
	}
	if w.kindFor(launch) == play.Match3 {
		w.game = newMatch3Screen(w, launch)
	} else {
		w.game = newTwenty48Screen(w, launch.Game)
	}
	w.show(nil)
}

func (w *window) kindFor(launch cli.Launch) play.Kind {
	switch {
	case launch.Game != nil:
		return launch.Game.Record().Rules.Game
	case launch.Kind != "":
		return launch.Kind
	}
	last, _ := w.store.Shelves().Last("").Split()
	return cmp.Or(last, play.Twenty48)
}

// goTo opens the slot of some rules, and begins a game in it unless that is nil.
func (w *window) goTo(rules play.Rules, game *play.Game) {
	if rules.Game == play.Twenty48 && rules.Size != w.settings.Board.Size {
		w.change(config.KeySize, strconv.Itoa(rules.Size))
	}
	w.openGame(cli.Launch{Kind: rules.Game, Game: game})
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
	w.root.Objects = []fyne.CanvasObject{w.top().view(), w.notices, w.toast}
	w.root.Refresh()
}

func (w *window) layOut() { w.root.Layout.Layout(w.root.Objects, w.root.Size()) }

func (w *window) closeSheet()   { w.show(nil) }
func (w *window) openHelp()     { w.show(newHelpScreen(w)) }
func (w *window) openSettings() { w.show(newSettingsScreen(w)) }
