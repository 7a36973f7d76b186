package web

import (
	"math"
	"syscall/js"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/browser"
)

const (
	// fingerSlop is how far a finger may slip in a tap, in CSS pixels.
	fingerSlop = 10
	// Fyne doubles a turn of the wheel from 5 on, and takes a fifth of a smaller one.
	wheelGain, leastTurn = 2, 5
)

// mouseEvent is one for Fyne's driver.
type mouseEvent struct {
	kind         string
	x, y, deltaY float64
}

// pointer makes one mouse of a mouse, a pen and fingers.
type pointer struct {
	page *Page
	// queue waits for the driver, which notes a move at once but a press only between frames. A quick
	// flick would otherwise be pressed where it ends.
	queue []mouseEvent
	wake  chan struct{}

	// down is the event that pressed the pointer in use, or undefined.
	down js.Value
	// isPressed is false for a finger until it drags or lifts, as a cancelled touch must be no tap.
	isPressed bool
	turned    float64
}

// ListenToPointers passes on the mouse, the wheel and touch.
func (p *Page) ListenToPointers() {
	ptr := &pointer{page: p, wake: make(chan struct{}, 1)}
	browser.Listen(document, "pointerdown", ptr.press)
	browser.Listen(document, "pointermove", ptr.move)
	browser.Listen(document, "pointerup", ptr.release)
	browser.Listen(document, "pointercancel", ptr.cancel)
	browser.Listen(document, "wheel", ptr.turn)
	// A press would take the focus from the field, and a long one open a menu.
	for _, kind := range []string{"mousedown", "contextmenu"} {
		browser.Listen(document, kind, func(event js.Value) {
			if isOnCanvas(event) {
				event.Call("preventDefault")
				window.Call("focus") // In a frame of another page, the keys come only after this.
			}
		})
	}
	go ptr.deliver()
}

func isOnCanvas(event js.Value) bool {
	return event.Get("target").InstanceOf(window.Get("HTMLCanvasElement"))
}
func isFinger(event js.Value) bool { return event.Get("pointerType").String() != "mouse" }

func (p *pointer) follows(event js.Value) bool {
	return p.down.Truthy() && p.down.Get("pointerId").Equal(event.Get("pointerId"))
}

// press ends what another finger was doing, as two thumbs overlap in fast play.
func (p *pointer) press(event js.Value) {
	if event.Get("button").Int() != 0 || !isOnCanvas(event) {
		return
	}
	p.cancel(p.down)
	p.down = event
	p.send(moveTo(event))
	if !isFinger(event) {
		p.holdButton()
	}
}

func (p *pointer) holdButton() {
	if !p.isPressed {
		p.isPressed = true
		p.send(mouseEvent{kind: "mousedown"})
	}
}

func (p *pointer) move(event js.Value) {
	if !p.follows(event) {
		if !p.down.Truthy() && !isFinger(event) {
			p.send(moveTo(event))
		}
		return
	}
	from, to := moveTo(p.down), moveTo(event)
	if p.isPressed || math.Hypot(to.x-from.x, to.y-from.y) >= fingerSlop {
		p.holdButton()
		p.send(to)
	}
}

func (p *pointer) release(event js.Value) {
	if p.follows(event) {
		p.move(event)
		p.holdButton()
		p.cancel(event)
	}
}

// cancel lets go where the pointer last was. A finger then hovers over nothing.
func (p *pointer) cancel(event js.Value) {
	if !p.follows(event) {
		return
	}
	if p.isPressed {
		p.send(mouseEvent{kind: "mouseup"})
	}
	p.down, p.isPressed = js.Undefined(), false
	if isFinger(event) {
		p.send(mouseEvent{kind: "mousemove", x: -1, y: -1})
	}
}

// turn scrolls as far as a page would. With Ctrl the wheel is the browser's zoom.
func (p *pointer) turn(event js.Value) {
	if event.Get("ctrlKey").Bool() {
		return
	}
	p.turned += event.Get("deltaY").Float() / wheelGain
	if math.Abs(p.turned) >= leastTurn {
		p.send(moveTo(event), mouseEvent{kind: "wheel", deltaY: p.turned})
		p.turned = 0
	}
}

func moveTo(event js.Value) mouseEvent {
	return mouseEvent{kind: "mousemove", x: event.Get("clientX").Float(), y: event.Get("clientY").Float()}
}

func (p *pointer) send(events ...mouseEvent) {
	p.queue = append(p.queue, events...)
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

func (p *pointer) deliver() {
	for range p.wake {
		for len(p.queue) > 0 {
			event := p.queue[0]
			p.queue = p.queue[1:]
			p.page.driver.Call("dispatchEvent", window.Get("WheelEvent").New(event.kind, browser.Object(
				map[string]float64{"clientX": event.x, "clientY": event.y, "deltaY": event.deltaY},
			)))
			if event.kind != "mousemove" {
				fyne.DoAndWait(p.page.FollowFocus)
			}
		}
	}
}
