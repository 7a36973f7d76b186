package config

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	"go.yaml.in/yaml/v3"

	"tilewise/logic/twenty48"
)

// Colour is a colour as #rrggbb, or "" for none.
type Colour string

// RGB returns the colour for blending and drawing.
func (c Colour) RGB() colorful.Color {
	rgb, _ := colorful.Hex(string(c))
	return rgb
}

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
	// Candies are by the names of match3's colours.
	Candies map[string]Colour `json:"candies,omitempty"`
	Tiles   map[int64]Tile    `json:"tiles,omitempty"`
}

// Tile is the colours of one value. Either may be left to a rule.
type Tile struct {
	Fill Colour `json:"fill,omitempty"`
	Text Colour `json:"text,omitempty"`
}

var hexColour = regexp.MustCompile(`^#?([[:xdigit:]]{3}|[[:xdigit:]]{6})$`)

func (t *Theme) colours() map[string]*Colour {
	return map[string]*Colour{
		"background": &t.Background, "card": &t.Card, "text": &t.Text, "muted": &t.Muted,
		"accent": &t.Accent, "board": &t.Board, "cell": &t.Cell, "jelly": &t.Jelly, "blocker": &t.Blocker,
	}
}

// writtenTheme is a theme with the place to blame for its name or its parent.
type writtenTheme struct {
	Theme
	name          string
	file          *yamlFile
	line          int
	extendsSource entry
}

func (f *yamlFile) theme(name string, section entry) writtenTheme {
	written := writtenTheme{name: fold(name), file: f}
	if section.path != "" {
		written.line = section.key.Line
	}
	colours := written.colours()
	for _, e := range f.entries(section) {
		switch into := colours[e.name]; {
		case into != nil:
			*into = f.colour(e)
		case e.name == "tiles":
			written.Tiles = f.tiles(e)
		case e.name == "candies":
			written.Candies = map[string]Colour{}
			for colour, candy := range f.byColour(e) {
				written.Candies[colour.String()] = f.colour(candy)
			}
		case e.name != "extends":
			f.failAt(e, Fault{Kind: UnknownKey, Choices: slices.Concat([]string{"extends"}, slices.Sorted(maps.Keys(colours)), []string{"candies", "tiles"})})
		case !isNull(e.value):
			written.Extends, written.extendsSource = fold(e.scalar()), e
		}
	}
	return written
}

func (f *yamlFile) tiles(section entry) map[int64]Tile {
	tiles := map[int64]Tile{}
	for _, e := range f.entries(section) {
		var value int64
		if !whole(&value, e.name, 2, twenty48.MaxTile) || !twenty48.IsTile(value) {
			f.failAt(e, Fault{Kind: BadTile, Value: e.name})
			continue
		}
		tiles[value] = f.tile(e)
	}
	return tiles
}

// tile takes a lone colour as the fill.
func (f *yamlFile) tile(section entry) (tile Tile) {
	if section.value.Kind != yaml.MappingNode {
		return Tile{Fill: f.colour(section)}
	}
	for _, e := range f.entries(section) {
		switch e.name {
		case "fill":
			tile.Fill = f.colour(e)
		case "text":
			tile.Text = f.colour(e)
		default:
			f.failAt(e, Fault{Kind: UnknownKey, Choices: []string{"fill", "text"}})
		}
	}
	return tile
}

func (f *yamlFile) colour(e entry) Colour {
	if isNull(e.value) {
		if colour := f.colourInComment(e.key.Line); colour != "" {
			f.failAt(e, Fault{Kind: UnquotedColour, Value: colour})
		}
		return ""
	}
	text := fold(e.scalar())
	if !hexColour.MatchString(text) {
		f.failAt(e, Fault{Kind: BadColour, Value: e.scalar()})
		return ""
	}
	if text = strings.TrimPrefix(text, "#"); len(text) == 3 {
		text = fmt.Sprintf("%[1]c%[1]c%[2]c%[2]c%[3]c%[3]c", text[0], text[1], text[2])
	}
	return Colour("#" + text)
}
