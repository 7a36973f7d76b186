package shell

import (
	"time"

	"fyne.io/fyne/v2/canvas"

	"tilewise/ui/internal/screens"
)

const toastTime = 4 * time.Second

// Notify implements screens.Notifier.
func (w *Window) Notify(topic screens.Topic, text func() string) { w.Offer(topic, text, Action{}) }

// Offer is Notify for a notice with a button, which closes it too.
func (w *Window) Offer(topic screens.Topic, text func() string, action Action) {
	w.toast.Hide()
	w.notices.Post(topic, text, action)
}

// Withdraw implements screens.Notifier.
func (w *Window) Withdraw(topic screens.Topic) { w.notices.Withdraw(topic) }

// Toast implements screens.Notifier.
func (w *Window) Toast(text func() string) {
	w.toast.Say(text)
	canvas.Refresh(w.root) // Fyne does not know which window a widget is in until it has been seen.
	w.tasks.After(w.toastTimer.Restart(), toastTime, w.toast.Hide)
}
