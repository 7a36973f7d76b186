//go:build !windows

package host

import "fyne.io/fyne/v2/lang"

// Language returns the tag of the system's language.
func Language() string { return lang.SystemLocale().String() }
