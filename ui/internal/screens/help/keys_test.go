package help

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/platform/input"
)

func TestEachKeyThatIsOfferedInABrowserReachesTheApp(t *testing.T) {
	named := map[string]string{"Page Up": "PageUp", "Page Down": "PageDown", "Del": "Delete", "Esc": "Escape"}
	for _, entry := range slices.Concat(gameKeys, replayKeys, learnKeys, exploreKeys) {
		for _, key := range keysOn("js", false, entry.keys) {
			// Those are words for several keys, and a paste is no key.
			if strings.HasPrefix(key, "key.") || strings.Count(key, " ") > 1 || key == "Ctrl+V" {
				continue
			}
			var stroke input.Stroke
			stroke.Key, stroke.Ctrl = strings.CutPrefix(strings.Replace(key, "–", "-", 1), "Ctrl+")
			stroke.Key, stroke.Shift = strings.CutPrefix(stroke.Key, "Shift+")
			if name, isNamed := named[key]; isNamed {
				stroke.Key = name
			}
			command, isOurs := stroke.Command()
			assert.True(t, isOurs && command.Action != input.Other, key)
		}
	}
}

func TestEachSystemIsOfferedOnlyItsOwnKeys(t *testing.T) {
	move := []string{"key.arrows", "W A S D", "H J K L", "key.keypad"}
	assert.Equal(t, move, keysOn("linux", false, move))
	assert.Equal(t, []string{"W A S D", "H J K L"}, keysOn("android", false, move))
	assert.Equal(t, []string{"V"}, keysOn("android", false, []string{"V", "F12", "Ctrl+N"}))
	assert.Equal(t, []string{"Cmd+Z", "Shift+N"}, keysOn("js", true, []string{"Ctrl+Z", "Ctrl+N", "Ctrl+Q"}))
}
