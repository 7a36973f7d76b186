package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/screens"
)

// mostScreens bounds the stack, and so the screens that are ever built.
const mostScreens = 8

// layer is a screen on the stack, with the field that had the focus when it was covered.
type layer struct {
	screens.Screen
	focused fyne.Focusable
}

// Top returns the screen on show, or nil before the first.
func (w *Window) Top() screens.Screen {
	if len(w.stack) == 0 {
		return nil
	}
	return w.stack[len(w.stack)-1].Screen
}

// Depth returns how many screens lie above the game.
func (w *Window) Depth() int { return len(w.stack) - 1 }

// Home implements screens.Navigator. That screen becomes the bottom of the stack.
func (w *Window) Home(home screens.Screen) {
	w.closeAll()
	w.stack = []layer{{Screen: home}}
	w.showTop()
}

// Open implements screens.Navigator. A full stack forgets the oldest screen above its bottom.
func (w *Window) Open(next screens.Screen) {
	w.hideTop()
	if len(w.stack) == mostScreens {
		w.close(1)
	}
	w.stack = append(w.stack, layer{Screen: next})
	w.showTop()
}

// Back implements screens.Navigator. It never closes the bottom screen.
func (w *Window) Back() {
	if len(w.stack) > 1 {
		w.hideTop()
		w.close(len(w.stack) - 1)
		w.showTop()
	}
}

// Reuse returns a function that gives a screen which is not on the stack. It builds a new one only when
// all that it has built are open.
func Reuse[S screens.Screen](w *Window, build func() S) func() S {
	var built []S
	return func() S {
		for _, candidate := range built {
			if !w.isOpen(candidate) {
				return candidate
			}
		}
		built = append(built, build())
		return built[len(built)-1]
	}
}

func (w *Window) isOpen(wanted screens.Screen) bool {
	return slices.ContainsFunc(w.stack, func(open layer) bool { return open.Screen == wanted })
}

func (w *Window) close(index int) {
	w.stack[index].Close()
	w.stack = slices.Delete(w.stack, index, index+1)
}

func (w *Window) closeAll() {
	w.hideTop()
	for index := range slices.Backward(w.stack) {
		w.close(index)
	}
}

// hideTop drops the focus, which gives the keys back to the canvas.
func (w *Window) hideTop() {
	if len(w.stack) == 0 {
		return
	}
	top := &w.stack[len(w.stack)-1]
	if w.dialog == nil {
		top.focused = w.frame.Canvas().Focused()
		w.frame.Canvas().Unfocus()
	}
	w.kit.AbandonGestures()
	w.kit.Confetti().Skip()
	w.kit.Tooltip().Hide()
	top.Hide()
}

func (w *Window) showTop() {
	top := w.stack[len(w.stack)-1]
	w.stage.Objects = []fyne.CanvasObject{top.View()}
	w.followArrows()
	w.fillStage(w.stage.Size())
	top.Show()
	w.stage.Refresh()
	w.toast.follow()
	if top.focused != nil {
		w.frame.Canvas().Focus(top.focused)
	}
}
