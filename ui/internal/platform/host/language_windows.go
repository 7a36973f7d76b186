package host

import "golang.org/x/sys/windows"

// Languages returns the tags of Windows's display languages. Its locale is only the regional format.
func Languages() []string {
	// With none, the app speaks English.
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return tags
}
