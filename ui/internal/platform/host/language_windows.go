package host

import (
	"fyne.io/fyne/v2/lang"
	"golang.org/x/sys/windows"
)

// Language returns the tag of Windows's display language. Fyne's locale is the regional format.
func Language() string {
	tags, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(tags) == 0 {
		return lang.SystemLocale().String()
	}
	return tags[0]
}
