package web

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/browser"
	"tilewise/ui/internal/platform/input"
)

// ListenToKeys sends the meaning of each key to handle, or else the key to the field that has the focus.
func (p *Page) ListenToKeys(handle func(input.Command), clipboard *Clipboard) {
	browser.Listen(document, "keydown", func(event js.Value) {
		// A form that fills itself in sends events with no key.
		if !event.Get("key").Truthy() || event.Get("isComposing").Bool() {
			return
		}
		stroke := strokeOf(event)
		command, isOurs := stroke.Command()
		edit := p.editBy(stroke)
		isUsed := isOurs
		if p.isTyping {
			isUsed = edit != nil
		}
		if !isUsed {
			return
		}
		event.Call("preventDefault")
		p.forget()
		// The keys before this one may still move the focus.
		p.withFocus(func(focused fyne.Focusable) {
			if focused != nil && edit != nil {
				edit(focused)
			} else if focused == nil && isOurs {
				handle(command)
			}
		})
	})
	browser.Listen(document, "paste", func(event js.Value) {
		if !p.isTyping {
			clipboard.paste(event.Get("clipboardData").Call("getData", "text/plain").String())
		}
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
