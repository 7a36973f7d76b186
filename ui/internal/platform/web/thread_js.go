package web

import "fyne.io/fyne/v2"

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
