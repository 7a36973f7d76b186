package config

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/yamlfile"
	"tilewise/resources"
)

func TestBuiltInThemesAreWholeAndSound(t *testing.T) {
	files, err := fs.ReadDir(resources.Themes, "themes")
	require.NoError(t, err)
	assert.Len(t, files, len(builtInOrder))
	for _, name := range builtInOrder {
		file := builtInFile(name)
		theme := readTheme(file)
		assert.Empty(t, file.Faults)
		for key, colour := range theme.colours() {
			assert.NotEmpty(t, *colour, "%s has no %s", name, key)
		}
	}
}

func TestThemesInherit(t *testing.T) {
	source := sourceOf(t, `
theme: Solar v1.2
themes:
  Solar v1.2: {extends: base, accent: 001122, tiles: {4: {text: "#F00"}}}
  night: {background: "#101010"}
  classic: {card: "#abcdef"}
`)
	write(t, filepath.Join(source.themes().Path, "Base.yml"), "extends: neon\ntiles:\n  2: \"#ffffff\"\n")
	write(t, filepath.Join(source.themes().Path, ".#Base.yml"), "an editor's lock")
	settings := mustLoad(t, source)
	neon := builtInTheme("neon")

	solar, _ := settings.Palette(settings.Theme)
	assert.Equal(t, Colour("#001122"), solar.Accent)
	assert.Equal(t, neon.Background, solar.Background)
	assert.Equal(t, Tile{Fill: "#ffffff"}, solar.Tiles[2], "a new fill does not keep the old text colour")
	assert.Equal(t, Tile{Fill: neon.Tiles[4].Fill, Text: "#ff0000"}, solar.Tiles[4])
	assert.Equal(t, neon.Tiles[8], solar.Tiles[8])

	night, _ := settings.Palette("night")
	assert.Equal(t, builtInTheme(DarkTheme).Text, night.Text, "a dark background starts from the dark theme")
	classic, _ := settings.Palette(LightTheme)
	assert.Equal(t, Colour("#abcdef"), classic.Card)
	assert.Equal(t, builtInTheme(LightTheme).Board, classic.Board)
}

func TestADarkBackgroundOnALightThemeBringsLightText(t *testing.T) {
	const text = `themes: {night: {extends: classic, background: "#101030", muted: "#aaaaaa"}}`
	settings, faults := sourceOf(t, text).Load()
	require.Empty(t, faults)
	night, _ := settings.Palette("night")
	assert.Equal(t, builtInTheme(DarkTheme).Text, night.Text)
	assert.Equal(t, Colour("#aaaaaa"), night.Muted)
	assert.Equal(t, builtInTheme(LightTheme).Tiles, night.Tiles)
}

func TestAFaultInAThemeFileNamesThatFile(t *testing.T) {
	source := sourceOf(t, "themes: {twice: {}}")
	mine := filepath.Join(source.themes().Path, "mine.yaml")
	twice := filepath.Join(source.themes().Path, "twice.yaml")
	write(t, mine, "card: \"#fff\"\nboard: #edc22e\n")
	write(t, twice, "")
	_, faults := source.Load()
	assert.Equal(t, []yamlfile.Fault{
		{Kind: yamlfile.UnquotedColour, Source: mine, Line: 2, Key: "board", Value: "#edc22e"},
		{Kind: yamlfile.RepeatedTheme, Source: twice, Value: "twice"},
	}, faults)
}

func TestEachMistakeInAThemeIsNamedAndTheRestOfItIsKept(t *testing.T) {
	source := sourceOf(t, `themes:
  Solar v1.2:
    card: red
    acent: "#fff"
    text: 001122
    candies: {r: "#f00", pink: "#fcc"}
    tiles:
      2: {fill: "#123", txt: "#fff"}
`)
	settings, faults := source.Load()
	var named []string
	for _, fault := range faults {
		named = append(named, fmt.Sprint(fault.Line, " ", fault.Kind, " ", fault.Key))
	}
	assert.Equal(t, []string{
		"3 bad_colour themes.solar v1.2.card",
		"4 unknown_key themes.solar v1.2.acent",
		"6 unknown_key themes.solar v1.2.candies.pink",
		"8 unknown_key themes.solar v1.2.tiles.2.txt",
	}, named)
	assert.Equal(t, Theme{
		Text:    "#001122",
		Candies: map[string]Colour{"red": "#ff0000"},
		Tiles:   map[int64]Tile{2: {Fill: "#112233"}},
	}, settings.Themes["solar v1.2"])
}
