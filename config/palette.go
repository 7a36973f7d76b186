package config

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"tilewise/internal/base/yamlfile"
	"tilewise/resources"
)

// The themes that Auto chooses between.
const (
	LightTheme = "classic"
	DarkTheme  = "dark"
)

// builtInOrder is the order in which the built-in themes are offered.
var builtInOrder = []string{LightTheme, DarkTheme, "contrast", "colorblind", "garden", "neon"}

// Palette is a theme with all that it inherits filled in.
type Palette struct {
	Name string
	Theme
}

// IsDark reports whether light text suits the colour better than dark text.
func (c Colour) IsDark() bool {
	lightness, _, _ := c.RGB().Lab()
	return lightness < 0.5
}

var builtIn = sync.OnceValue(func() []Palette {
	palettes := make([]Palette, len(builtInOrder))
	var readers sync.WaitGroup // Each start waits for these.
	for i, name := range builtInOrder {
		readers.Go(func() { palettes[i] = Palette{name, readTheme(builtInFile(name)).Theme} })
	}
	readers.Wait()
	return palettes
})

func builtInFile(name string) *yamlfile.File {
	text, _ := fs.ReadFile(resources.Themes, "themes/"+name+".yaml")
	return &yamlfile.File{Path: name, Text: string(text)}
}

// resolver fills in what the player's themes inherit.
type resolver struct {
	own  map[string]writtenTheme
	done map[string]Theme
	// path is the chain of themes being resolved, and open the same as a set.
	path []string
	open map[string]bool
}

// resolveThemes returns the built-in themes and the player's. One of the
// player's with a built-in name takes its place, and may extend it.
func resolveThemes(written []writtenTheme) (own map[string]Theme, palettes []Palette) {
	r := resolver{own: map[string]writtenTheme{}, done: map[string]Theme{}, open: map[string]bool{}}
	own = map[string]Theme{}
	for _, theme := range written {
		if _, repeated := own[theme.name]; repeated {
			theme.file.Fail(yamlfile.Fault{Kind: yamlfile.RepeatedTheme, Line: theme.line, Value: theme.name})
		} else if theme.name == Auto || theme.name == "" {
			theme.file.Fail(yamlfile.Fault{Kind: yamlfile.ReservedName, Line: theme.line, Value: theme.name})
		} else {
			r.own[theme.name], own[theme.name] = theme, theme.Theme
		}
	}
	for _, name := range r.names() {
		palettes = append(palettes, Palette{name, r.resolve(name)})
	}
	return own, palettes
}

func (r *resolver) names() []string {
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(r.own)), isBuiltIn)
	return slices.Concat(builtInOrder, added)
}

func isBuiltIn(name string) bool { return slices.Contains(builtInOrder, name) }

func builtInTheme(name string) Theme { return builtIn()[slices.Index(builtInOrder, name)].Theme }

func (r *resolver) resolve(name string) Theme {
	theme, isOwn := r.own[name]
	if !isOwn {
		return builtInTheme(name)
	}
	if _, done := r.done[name]; !done {
		r.path, r.open[name] = append(r.path, name), true
		r.done[name] = theme.over(r.parent(theme))
		r.path, r.open[name] = r.path[:len(r.path)-1], false
	}
	return r.done[name]
}

// parent falls back on a built-in theme where the one that is named cannot be had.
func (r *resolver) parent(theme writtenTheme) Theme {
	_, isOwn := r.own[theme.Extends]
	namesNoOther := theme.Extends == "" || theme.Extends == theme.name
	switch {
	case isBuiltIn(theme.name) && namesNoOther:
		return builtInTheme(theme.name)
	case theme.Extends == "":
	case r.open[theme.Extends]:
		loop := r.path[slices.Index(r.path, theme.Extends):]
		chain := strings.Join(loop, " > ") + " > " + theme.Extends
		theme.file.FailAt(theme.extendsSource, yamlfile.Fault{Kind: yamlfile.ThemeLoop, Value: chain})
	case isOwn || isBuiltIn(theme.Extends):
		return r.resolve(theme.Extends)
	case len(theme.file.Faults) < yamlfile.MaxFaults: // Listing the names for thousands of themes would take long.
		unknown := yamlfile.Fault{Kind: yamlfile.UnknownTheme, Value: theme.Extends, Choices: r.names()}
		theme.file.FailAt(theme.extendsSource, unknown)
	}
	return suitedTo(theme.Background)
}

func suitedTo(background Colour) Theme {
	if background != "" && background.IsDark() {
		return builtInTheme(DarkTheme)
	}
	return builtInTheme(LightTheme)
}

// over lays t over its parent. A new fill, or a background that turns from light to dark or back, drops the
// parent's colours that were chosen for the old one.
func (t Theme) over(parent Theme) Theme {
	swapsLightAndDark := t.Background != "" && t.Background.IsDark() != parent.Background.IsDark()
	if swapsLightAndDark {
		suited := suitedTo(t.Background)
		parent.Card, parent.Accent = suited.Card, suited.Accent
		parent.Text, parent.Muted = suited.Text, suited.Muted
	}
	inherited := parent.colours()
	for name, colour := range t.colours() {
		*colour = cmp.Or(*colour, *inherited[name])
	}
	tiles := maps.Clone(parent.Tiles)
	for value, tile := range t.Tiles {
		if tile.Fill == "" {
			tile = Tile{Fill: tiles[value].Fill, Text: cmp.Or(tile.Text, tiles[value].Text)}
		}
		tiles[value] = tile
	}
	candies := maps.Clone(parent.Candies)
	for name, colour := range t.Candies {
		candies[name] = cmp.Or(colour, candies[name])
	}
	t.Backdrop = cmp.Or(t.Backdrop, parent.Backdrop)
	t.Extends, t.Tiles, t.Candies = "", tiles, candies
	return t
}
