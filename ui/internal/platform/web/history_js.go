package web

import (
	"net/url"
	"strings"
	"syscall/js"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/browser"
)

// history keeps an entry in the browser's history for each screen above the game. An entry's state is
// its depth.
type history struct {
	// depth is that of the entry in use, and screens what it should be.
	depth, screens int
	// isTravelling is true until the browser has gone back as it was told to.
	isTravelling bool
}

// Route is what the browser's address and its Back button do.
type Route struct {
	Back func()
	// Follow takes a link's kind, such as code, and its text.
	Follow func(kind, text string)
}

// FollowHistory also follows the link that the page was opened with.
func (h *history) FollowHistory(route Route) {
	// After a reload, the entries of screens that are gone are still there.
	if state := window.Get("history").Get("state"); state.Type() == js.TypeNumber {
		h.depth = state.Int()
	}
	h.takeLink(route)
	browser.Listen(window, "popstate", func(event js.Value) {
		onThread(func() { h.arrive(event.Get("state"), route) })
	})
}

func (h *history) arrive(state js.Value, route Route) {
	before, wasTold := h.depth, h.isTravelling
	h.isTravelling = false
	if state.Type() != js.TypeNumber {
		// A link has been followed. It may have replaced an entry, so none before it is sure to be ours.
		h.depth = 0
		h.takeLink(route)
	} else {
		h.depth = state.Int()
		for i := h.depth; i < before && !wasTold; i++ {
			route.Back()
		}
	}
	h.SetScreens(h.screens)
}

// takeLink clears the address, or a reload would begin the link's game again.
func (h *history) takeLink(route Route) {
	link := strings.TrimPrefix(window.Get("location").Get("hash").String(), "#")
	window.Get("history").Call("replaceState", h.depth, "", address())
	if plain, err := url.PathUnescape(link); err == nil {
		link = plain
	}
	if kind, text, isLink := strings.Cut(link, "="); isLink {
		route.Follow(strings.ToLower(kind), text)
	}
}

// SetScreens says how many screens lie above the game.
func (h *history) SetScreens(screens int) {
	h.screens = screens
	// Later, so that a screen which takes another's place changes nothing.
	fyne.Do(h.catchUp)
}

func (h *history) catchUp() {
	if h.isTravelling {
		return
	}
	for h.depth < h.screens {
		h.depth++
		window.Get("history").Call("pushState", h.depth, "")
	}
	if h.depth > h.screens {
		h.isTravelling = true
		window.Get("history").Call("go", h.screens-h.depth)
	}
}

func address() string {
	location := window.Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// LinkTo returns the address that hands a kind of link and its text to Route.Follow.
func LinkTo(kind, text string) string { return address() + "#" + kind + "=" + text }
