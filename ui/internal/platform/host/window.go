// Package host asks the system what Fyne does not: whether there is a window and in what state, the desktop's
// scaling, its file dialog and its alerts, and the language of its menus.
package host

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"
)

// State says who has given a window its size.
type State uint8

// The states of a window.
const (
	// Ordinary is a size that the player has chosen.
	Ordinary State = iota
	Maximised
	// Temporary is full screen or minimised, which is not remembered.
	Temporary
)

// Window is a window as its system knows it.
type Window interface {
	State() State
	Maximise()
	// Scaling returns the desktop's scale, or 0 if it is not known or Fyne follows it by itself.
	Scaling() float32
	// Room returns the pixels that windows may take up, or a zero size if they are not known.
	Room() fyne.Size
	// Chooser returns the desktop's file dialog for this window, or nil.
	Chooser() Chooser
	// Release ends the use of this value.
	Release()
}

// Question is what a file dialog asks. One with a name to propose is for saving.
type Question struct{ Title, Name string }

// Chooser waits for the path that the player picks, or "" for none. Its dialog closes when ctx ends.
type Chooser func(ctx context.Context, question Question) (path string, err error)

// ErrNoChooser is a Chooser's error when the desktop turns out to have no file dialog.
var ErrNoChooser = errors.New("the desktop has no file dialog")

// unknown is a window of which the system tells nothing.
type unknown struct{}

func (unknown) State() State     { return Ordinary }
func (unknown) Maximise()        {}
func (unknown) Scaling() float32 { return 0 }
func (unknown) Room() fyne.Size  { return fyne.Size{} }
func (unknown) Chooser() Chooser { return nil }
func (unknown) Release()         {}
