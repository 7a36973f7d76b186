package help

import (
	"slices"
	"strings"
)

// otherKeys has, for each GOOS, the keys that go by another name there. "" means that a key does not work.
var otherKeys = map[string]map[string]string{
	// A browser keeps these for itself.
	"js": {
		"Ctrl+N": "Shift+N", "Ctrl+L": "Shift+L", "Ctrl+G": "Shift+G", "Ctrl+R": "Shift+R",
		"Ctrl+4": "Shift+4", "Ctrl+5": "Shift+5", "Ctrl+6": "Shift+6", "Ctrl+,": ",", "Ctrl+Q": "",
		"F1": "?", "F3": "", "F4": "", "F5": "", "F6": "", "F7": "", "F8": "", "F9": "", "F10": "", "F11": "",
		"F12": "",
	},
	// Fyne passes on no arrows or digits, and there is no sound.
	"android": {
		"key.arrows":   "W A S D",
		"key.sideways": "A D",
		"key.upright":  "W S",
		"key.keypad":   "",
		"key.digits":   "",
		"Home":         "",
		"End":          "",
		"Shift+Tab":    "",
		"V":            "",
		"F11":          "",
		"F12":          "",
	},
}

// keysOn returns those of some keys that work on a system, by their names there.
func keysOn(system string, hasCmd bool, keys []string) (named []string) {
	for _, key := range keys {
		if other, differs := otherKeys[system][key]; differs {
			key = other
		}
		if hasCmd {
			key = strings.Replace(key, "Ctrl", "Cmd", 1)
		}
		needsMissingCtrl := system == "android" && strings.HasPrefix(key, "Ctrl")
		if key != "" && !needsMissingCtrl && !slices.Contains(named, key) {
			named = append(named, key)
		}
	}
	return named
}
