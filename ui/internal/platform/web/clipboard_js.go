package web

import (
	"syscall/js"

	"tilewise/internal/base/browser"
)

// Clipboard implements fyne.Clipboard. Fyne's own stops the app while the browser asks for leave to read,
// and crashes over plain HTTP, where a page gets no clipboard.
type Clipboard struct {
	// InTurn runs an action in its turn among the keys, and Paste is what Ctrl+V does.
	InTurn func(action func())
	Paste  func()

	pasted string
}

// Content returns the text of the paste that is being handled. A page cannot look at any other time.
func (c *Clipboard) Content() string { return c.pasted }

// SetContent copies a text.
func (*Clipboard) SetContent(text string) {
	go func() {
		if _, isAllowed := askClipboard("writeText", text); !isAllowed {
			byHand(text)
		}
	}()
}

// AskToPaste is Ctrl+V for a button.
func (c *Clipboard) AskToPaste() {
	go func() {
		if text, isAllowed := askClipboard("readText", ""); isAllowed {
			c.paste(text.String())
		} else if text := byHand(""); text != "" {
			c.paste(text)
		}
	}()
}

func (c *Clipboard) paste(text string) {
	onThread(func() {
		c.InTurn(func() { c.pasted = text })
		c.Paste()
	})
}

func askClipboard(method, text string) (answer js.Value, isAllowed bool) {
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return answer, false
	}
	answer, err := browser.Await(loader.Call("callInGesture", clipboard, method, text))
	return answer, err == nil
}

// byHand has the player copy a text, or paste one, in a dialog of the browser's.
func byHand(text string) string { return loader.Call("byHand", text).String() }
