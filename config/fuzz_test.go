//go:build !race

package config

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/corpus"
	"tilewise/logic/match3"
	"tilewise/resources"
)

// FuzzFiles reads each text as settings, as a theme and as a level.
func FuzzFiles(f *testing.F) {
	seeds := []string{
		string(resources.Config),
		"a: &a {size: 5}\nboard: {<<: *a}\nthemes: {x: {extends: x}}",
		builtInFile(DarkTheme).text,
		embeddedFiles(builtInFiles)[35].text,
	}
	for _, text := range corpus.Mutations(seeds, 600) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		d := readSettings(&yamlFile{text: string(text)})
		theme := readTheme(&yamlFile{path: "mine.yaml", text: string(text)})
		var themed Settings
		themed.Themes, themed.Palettes = resolveThemes(append(d.themes, theme))
		if edited, err := d.with(KeySize, "6", &themed); err == nil {
			require.Equal(t, "6", readSettings(&yamlFile{text: edited}).values[KeySize])
		}
		levelFile := &yamlFile{path: "mine.yaml", text: string(text)}
		if level := levelFile.level("mine"); len(levelFile.faults) == 0 {
			_, err := match3.Deal(match3.Rules{Rule: match3.Lines, Level: level.Level}, ProvenSeed)
			require.NoError(t, err)
		}
	})
}
