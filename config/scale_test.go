package config

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/yamlfile"
)

func TestAScaleAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]Scale{
		"": AutoScale, "auto": AutoScale, "Auto": AutoScale,
		"0.5": 0.5, "4": 4, `"1.5"`: 1.5, "150%": 1.5, "120 %": 1.2, "2x": 2, "1.5×": 1.5,
	} {
		assert.Equal(t, Window{want}, mustLoad(t, sourceOf(t, "window:\n  scale: "+text)).Window, text)
	}
	t.Setenv("TILEWISE_WINDOW_SCALE", "200%")
	assert.Equal(t, Window{2}, mustLoad(t, sourceOf(t, "")).Window)
}

func TestAScaleOutOfRangeIsAMistake(t *testing.T) {
	for _, text := range []string{"0", "0%", "0.4", "4.1", "150", "-1", "401%", "nan", "inf", "large", "x"} {
		settings, faults := sourceOf(t, "window:\n  scale: "+text).Load()
		require.Len(t, faults, 1, text)
		assert.Equal(t, KeyScale, faults[0].Key, text)
		assert.Equal(t, yamlfile.BadValue, faults[0].Kind, text)
		assert.Equal(t, Window{AutoScale}, settings.Window, text)
	}
}

func TestAScaleIsWrittenAsItIsRead(t *testing.T) {
	source := sourceOf(t, "theme: dark\n")
	mustLoad(t, source)
	for text, inJSON := range map[string]string{"1.5": `{"scale":1.5}`, "auto": `{"scale":"auto"}`} {
		settings, err := source.Set(KeyScale, text)
		require.NoError(t, err)
		assert.Equal(t, "theme: dark\nwindow:\n  scale: "+text+"\n", read(t, source.Path()))
		shown, err := json.Marshal(settings.Window)
		require.NoError(t, err)
		assert.JSONEq(t, inJSON, string(shown))
	}
}
