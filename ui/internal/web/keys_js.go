package web

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"tilewise/internal/browser"
	"tilewise/ui/internal/input"
)

// ListenToKeys sends the meaning of each key to handle, or else the key to the field that has the focus.
func (p *Page) ListenToKeys(handle func(input.Command)) {
	p.listenToField(p.canvas)
	browser.Listen(document, "keydown", func(event js.Value) {
		// A form that fills itself in sends events with no key.
		if !event.Get("key").Truthy() || event.Get("isComposing").Bool() {
			return
		}
		stroke := strokeOf(event)
		command, isOurs := stroke.Command()
		switch {
		case p.isTyping && p.edit(stroke):
		case !p.isTyping && isOurs:
			fyne.Do(func() { handle(command) })
		default:
			return
		}
		event.Call("preventDefault")
	})
	browser.Listen(document, "paste", func(event js.Value) {
		if p.isTyping {
			return
		}
		text := event.Get("clipboardData").Call("getData", "text/plain").String()
		fyne.Do(func() {
			p.pasted = &text
			handle(input.Command{Action: input.Paste})
		})
	})
}

func strokeOf(event js.Value) input.Stroke {
	return input.Stroke{
		Key:    event.Get("key").String(),
		Code:   event.Get("code").String(),
		Shift:  event.Get("shiftKey").Bool(),
		Ctrl:   event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(),
		Alt:    event.Get("altKey").Bool(),
		Repeat: event.Get("repeat").Bool(),
	}
}
