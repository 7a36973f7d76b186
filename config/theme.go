package config

import (
	"maps"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"tilewise/internal/base/yamlfile"
	"tilewise/logic/match3"
)

// Colour is a colour as #rrggbb, or "" for none.
type Colour string

// RGB returns the colour for blending and drawing.
func (c Colour) RGB() colorful.Color {
	rgb, _ := colorful.Hex(string(c))
	return rgb
}

// Backdrop says what lies behind match-3. A theme that names none has Scenes.
type Backdrop string

// The backdrops.
const (
	Scenes Backdrop = "scenes"
	Plain  Backdrop = "plain"
)

// Theme is a theme as written: what it leaves out comes from the theme that it extends.
type Theme struct {
	Extends    string `json:"extends,omitempty"`
	Background Colour `json:"background,omitempty"`
	Card       Colour `json:"card,omitempty"`
	Text       Colour `json:"text,omitempty"`
	Muted      Colour `json:"muted,omitempty"`
	Accent     Colour `json:"accent,omitempty"`
	Board      Colour `json:"board,omitempty"`
	Cell       Colour `json:"cell,omitempty"`
	Jelly      Colour `json:"jelly,omitempty"`
	Blocker    Colour `json:"blocker,omitempty"`

	Backdrop Backdrop `json:"backdrop,omitempty"`
	// Candies are by the names of match3's colours.
	Candies map[string]Colour `json:"candies,omitempty"`
	Tiles   map[int64]Tile    `json:"tiles,omitempty"`
}

// Tile is the colours of one value. Either may be left to a rule.
type Tile struct {
	Fill Colour `json:"fill,omitempty"`
	Text Colour `json:"text,omitempty"`
}

func (t *Theme) colours() map[string]*Colour {
	return map[string]*Colour{
		"background": &t.Background, "card": &t.Card, "text": &t.Text, "muted": &t.Muted,
		"accent": &t.Accent, "board": &t.Board, "cell": &t.Cell, "jelly": &t.Jelly, "blocker": &t.Blocker,
	}
}

// themeKeys returns the keys that a theme may hold.
func themeKeys() []string {
	colours := slices.Sorted(maps.Keys(new(Theme).colours()))
	return slices.Concat([]string{"extends"}, colours, []string{"backdrop", "candies", "tiles"})
}

// writtenTheme is a theme with the place to blame for its name or its parent.
type writtenTheme struct {
	Theme
	name          string
	file          *yamlfile.File
	line          int
	extendsSource yamlfile.Entry
}

// readTheme decodes a file that is one theme.
func readTheme(file *yamlfile.File) writtenTheme {
	d := newDocument(file, themesKey, file.Name())
	theme, _ := decode[Theme](d)
	return d.written(theme, file.Name(), "")
}

// written completes a theme that was decoded from the keys that begin with prefix.
func (d *document) written(theme Theme, name string, prefix Key) writtenTheme {
	theme.Extends = yamlfile.Fold(theme.Extends)
	if given := theme.Candies; given != nil {
		theme.Candies = map[string]Colour{}
		colours := match3.ColourNames()
		for i, candy := range d.EntriesNamed(d.at(prefix+"candies").Entry, colours) {
			theme.Candies[colours[i]] = given[candy.Name]
		}
	}
	return writtenTheme{
		Theme:         theme,
		name:          name,
		file:          d.File,
		extendsSource: d.at(prefix + "extends").Entry,
	}
}
