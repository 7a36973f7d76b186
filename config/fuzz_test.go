//go:build !race

package config

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/yamlfile"
	"tilewise/internal/testkit/corpus"
)

// FuzzFiles reads each text as settings and as a theme.
func FuzzFiles(f *testing.F) {
	seeds := []string{
		FirstFile(),
		"a: &a {size: 5}\nboard: {<<: *a}\nthemes: {x: {extends: x}}",
		builtInFile(DarkTheme).Text,
	}
	for _, text := range corpus.Mutations(seeds, 600) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		d := readSettings(&yamlfile.File{Text: string(text)})
		theme := readTheme(&yamlfile.File{Path: "mine.yaml", Text: string(text)})
		var themed Settings
		themed.Themes, themed.Palettes = resolveThemes(append(d.themes, theme))
		if edited, err := d.with(KeySize, "6", &themed); err == nil {
			require.Equal(t, "6", readSettings(&yamlfile.File{Text: edited}).values[KeySize])
		}
	})
}
