// Package screens says what a screen is, and what it may ask of the window that it is in.
// Each screen is a package under it.
package screens

import (
	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/learn/progress"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/kit"
)

// Screen fills the window. Fyne holds on to each widget for a minute after its last use,
// so a screen is built once and used again.
type Screen interface {
	View() fyne.CanvasObject
	// Handle reports whether it has used a command. The window gets those that it has not.
	Handle(command input.Command) bool
	// Show is called each time that the screen comes to the top.
	Show()
	// Hide is called each time that it leaves the top, to be covered or closed.
	Hide()
	// Close is called when it leaves the stack.
	Close()
}

// Steered is a screen that may be played by the arrow keys alone. The window can put arrows to tap beside it.
type Steered interface {
	// SlidesTiles is true of a board of 2048, where each arrow is a move.
	SlidesTiles() bool
}

// Passive is for a screen to embed if it has no need of Show, Hide or Close.
type Passive struct{}

// Show implements Screen.
func (Passive) Show() {}

// Hide implements Screen.
func (Passive) Hide() {}

// Close implements Screen.
func (Passive) Close() {}

// Common is what every screen is given, beside the needs that are its own.
type Common struct {
	Kit       *kit.Kit
	Tasks     *tasks.Runner
	Navigator Navigator
	Notices   Notifier
	Settings  Settings
}

// Navigator is the stack of screens.
type Navigator interface {
	// Open covers the top screen with another.
	Open(next Screen)
	// Back closes the top screen, and returns to the one under it.
	Back()
	// Home closes all screens for one.
	Home(home Screen)
}

// Topic names what a notice is about. A notice replaces only one on the same topic.
type Topic string

// Notifier tells the player things. Texts are functions, as the language may change.
type Notifier interface {
	// Notify shows a notice until it is dismissed or withdrawn.
	Notify(topic Topic, text func() string)
	Withdraw(topic Topic)
	// Toast confirms something for a moment.
	Toast(text func() string)
}

// Settings are the settings in force.
type Settings interface {
	// Now may be called from any goroutine. What it returns never changes.
	Now() *config.Settings
	// Change applies at once, and is saved in the background.
	Change(key config.Key, value string)
}

// Progress keeps what the player has answered in Learn, and their drills and positions.
type Progress interface {
	// Progress is for a job.
	Progress() progress.Log
	Save(attempts ...progress.Attempt)
}
