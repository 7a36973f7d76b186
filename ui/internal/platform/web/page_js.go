package web

import (
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tilewise/internal/base/browser"
)

var (
	window   = js.Global()
	document = window.Get("document")
	// loader is the page's own script.
	loader = window.Get("tilewise")
)

// Page is the browser's page. Its methods and all that it calls back are for Fyne's thread, unless they
// say otherwise.
type Page struct {
	// driver has the listeners of Fyne's driver, and so gets only what is passed on to it.
	driver js.Value

	background, language string
	history
	field
}

// Open calls a function that shows Fyne's window. The driver would take every key from the browser, and
// touch widgets from any goroutine, so its listeners are kept off the page.
func Open(show func() fyne.Canvas) *Page {
	p := &Page{driver: window.Get("EventTarget").New()}
	p.listenToField(p.divertListeners(show))
	return p
}

func (p *Page) divertListeners(show func() fyne.Canvas) fyne.Canvas {
	divert := p.driver.Get("addEventListener").Call("bind", p.driver)
	for _, target := range []js.Value{window, document} {
		target.Set("addEventListener", divert)
		defer target.Delete("addEventListener")
	}
	return show()
}

// Ready takes away the page's progress bar, in the next frame.
func (p *Page) Ready() {
	loader.Call("ready")
	p.canvas.Refresh(p.canvas.Content())
}

// KeepForOffline downloads in the background all that has not been needed yet.
func (*Page) KeepForOffline() { loader.Call("keepAll") }

// SetBackground colours what lies behind the canvas and around the page, with a colour of CSS.
func (p *Page) SetBackground(fill string) {
	if fill != p.background {
		p.background = fill
		loader.Call("paint", fill)
	}
}

// SetLanguage takes the tag of the language that the app speaks. The page speaks it too, also at the next visit.
func (p *Page) SetLanguage(tag string) {
	if tag != p.language {
		p.language = tag
		loader.Call("speak", tag)
	}
}

// PrepareSound has the player's first tap unlock the sound, even if that tap makes none.
func (*Page) PrepareSound(sampleRate int) { loader.Call("prepareSound", sampleRate) }

// FollowVariant calls changed whenever the system turns dark or light. Fyne follows that only on a desktop.
func (*Page) FollowVariant(changed func(fyne.ThemeVariant)) {
	isDark := window.Call("matchMedia", "(prefers-color-scheme: dark)")
	browser.Listen(isDark, "change", func(js.Value) {
		variant := theme.VariantLight
		if isDark.Get("matches").Bool() {
			variant = theme.VariantDark
		}
		onThread(func() { changed(variant) })
	})
}

// FollowSize passes on each change of the page's size. It calls rescaled if the screen's density has
// changed too, as Fyne would then stretch the text that it has drawn.
func (p *Page) FollowSize(rescaled func()) {
	density := window.Get("devicePixelRatio").Float()
	resize := func(js.Value) {
		fyne.Do(func() {
			p.driver.Call("dispatchEvent", window.Get("Event").New("resize"))
			p.canvas.Refresh(p.canvas.Content()) // The canvas is blank now, even if its size is the same.
			if latest := window.Get("devicePixelRatio").Float(); latest != density {
				density = latest
				rescaled()
			}
		})
	}
	browser.Listen(window, "resize", resize)
	browser.Listen(window, "densitychange", resize)
}

// Presence is what happens as the player comes and goes.
type Presence struct {
	Return func()
	// Leave may be called long after the time that it is given.
	Leave func(at time.Time)
	// Save is called by the browser, as Fyne's thread stops in a hidden tab. It must not wait.
	Save func()
	// WouldLose has the browser ask before it leaves the page. It is called as Save is.
	WouldLose func() bool
}

// FollowPresence listens for the player's leaving and return.
func (*Page) FollowPresence(presence Presence) {
	browser.Listen(window, "focus", func(js.Value) { onThread(presence.Return) })
	leave := func(js.Value) {
		at := time.Now()
		onThread(func() { presence.Leave(at) })
	}
	browser.Listen(window, "blur", leave)
	browser.Listen(document, "visibilitychange", func(event js.Value) {
		if document.Get("hidden").Bool() {
			leave(event)
			presence.Save()
		} else {
			onThread(presence.Return)
		}
	})
	browser.Listen(window, "beforeunload", func(event js.Value) {
		presence.Save()
		if presence.WouldLose() {
			event.Call("preventDefault")
		}
	})
}

// waiting is for Fyne's thread. The browser's one thread guards it.
var waiting []func()

// onThread is fyne.Do for input. Fyne would draw a frame between two keys that wait, and fall behind.
func onThread(action func()) {
	waiting = append(waiting, action)
	if len(waiting) > 1 {
		return
	}
	fyne.Do(func() {
		for len(waiting) > 0 {
			waiting[0]()
			waiting = waiting[1:]
		}
	})
}
