package web

import (
	"syscall/js"

	"tilewise/internal/browser"
)

// Content implements fyne.Clipboard. Fyne's own crashes over plain HTTP, where a page gets no clipboard.
func (p *Page) Content() string {
	if text := p.pasted; text != nil {
		p.pasted = nil
		return *text
	}
	if text, isAllowed := askClipboard("readText", ""); isAllowed {
		return text.String()
	}
	return byHand("")
}

// SetContent implements fyne.Clipboard.
func (*Page) SetContent(text string) {
	go func() {
		if _, isAllowed := askClipboard("writeText", text); !isAllowed {
			byHand(text)
		}
	}()
}

func askClipboard(method, text string) (answer js.Value, isAllowed bool) {
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return answer, false
	}
	answer, err := browser.Await(clipboard.Call(method, text))
	return answer, err == nil
}

// byHand has the player copy a text, or paste one, in a dialog of the browser's.
func byHand(text string) string { return loader.Call("byHand", text).String() }
