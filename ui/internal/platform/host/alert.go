//go:build !js

package host

import (
	"os"

	"golang.org/x/term"
)

const alertTitle = "Tilewise"

// Alert has the system show a text that has been printed, unless there is a terminal to read it in. It needs no
// window of the app's own.
func Alert(text string) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		showAlert(text)
	}
}
