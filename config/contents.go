package config

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"tilewise/internal/base/storage"
	"tilewise/resources"
)

// defaults are the values in the file that the first run writes.
var defaults = sync.OnceValue(func() map[Key]string {
	return readSettings(&yamlFile{text: string(resources.Config)}).values
})

// settingsFile is what the settings file says.
type settingsFile struct {
	*document
	// values has the text of each setting that is given.
	values map[Key]string
	themes []writtenTheme
}

func readSettings(file *yamlFile) *settingsFile {
	d := &settingsFile{document: newDocument(file), values: map[Key]string{}}
	decoded, v := decode[Settings](d.document)
	for _, key := range allKeys {
		if v.IsSet(key.inViper()) {
			d.values[key] = v.GetString(key.inViper())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(decoded.Themes)) {
		path := Key(themesKey + "." + name)
		theme := d.written(decoded.Themes[name], name, path+".")
		if key := d.at(path).key; key != nil {
			theme.line = key.Line
		}
		d.themes = append(d.themes, theme)
	}
	return d
}

// dropForbidden turns each value that is outside its limits into a fault.
func (d *settingsFile) dropForbidden(themed *Settings) {
	for _, key := range allKeys {
		text, given := d.values[key]
		at := d.at(key)
		if given && (at.value.Kind != yaml.ScalarNode || !themed.allows(key, text)) {
			d.fail(themed.badValue(d.path, at.key.Line, key, text))
			delete(d.values, key)
		}
	}
}

// contents is all that the settings file and the theme files give, less the mistakes.
type contents struct {
	values map[Key]string
	// themed has only the themes and the warnings filled in.
	themed Settings
	faults []Fault
}

func readContents(from storage.Files, path string) *contents {
	settings := readSettings(readFile(from, path))
	files := []*yamlFile{settings.yamlFile}
	themes := settings.themes
	for _, themePath := range yamlFiles(from, themesDir(path)) {
		file := readFile(from, themePath)
		files = append(files, file)
		themes = append(themes, readTheme(file))
	}
	c := &contents{values: settings.values}
	c.themed.Themes, c.themed.Palettes = resolveThemes(themes)
	settings.dropForbidden(&c.themed)
	c.themed.Warnings = settings.doubts()
	for _, file := range files {
		slices.SortStableFunc(file.faults, func(a, b Fault) int { return a.Line - b.Line })
		c.faults = append(c.faults, file.faults...)
	}
	return c
}

func themesDir(configPath string) string { return filepath.Join(filepath.Dir(configPath), themesKey) }
