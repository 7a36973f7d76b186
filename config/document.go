package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// document is what the settings file says, before the values are checked.
type document struct {
	*yamlFile
	// settings and sections hold each known key that the file has, even with no value.
	settings, sections map[Key]entry
	themes             []writtenTheme
}

func newDocument(file *yamlFile) *document {
	d := &document{yamlFile: file, settings: map[Key]entry{}, sections: map[Key]entry{}}
	d.walk(file.top())
	return d
}

func (d *document) walk(section entry) {
	for _, e := range d.entries(section) {
		_, isSetting := findSetting(e.path)
		_, repeated := d.settings[e.path]
		switch {
		case repeated:
			d.failAt(e, Fault{Kind: RepeatedKey})
		case isSetting:
			d.settings[e.path] = e
		case e.path == "themes":
			for _, theme := range d.entries(e) {
				d.themes = append(d.themes, d.theme(theme.name, theme))
			}
		case e.path != "" && len(keysUnder(e.path)) > 0:
			d.sections[e.path] = e
			d.walk(e)
		default:
			d.failAt(e, Fault{Kind: UnknownKey, Choices: keysUnder(section.path)})
		}
	}
}

// keysUnder returns the keys that a section may hold.
func keysUnder(section Key) (names []string) {
	prefix := strings.TrimPrefix(string(section)+".", ".")
	for _, s := range settingTable {
		if rest, ok := strings.CutPrefix(string(s.key), prefix); ok {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	if section == "" {
		names = append(names, "themes")
	}
	return slices.Compact(names)
}

// values returns the text of each setting that has one.
func (d *document) values() map[Key]string {
	values := map[Key]string{}
	for key, e := range d.settings {
		if !isNull(e.value) {
			values[key] = e.scalar()
		}
	}
	return values
}

// contents is all that the settings file and the theme files give, less the mistakes.
type contents struct {
	values map[Key]string
	// themed has only the themes filled in.
	themed Settings
	faults []Fault
}

func readContents(path string) *contents {
	d := newDocument(readYAML(path))
	files, themes := []*yamlFile{d.yamlFile}, d.themes
	for _, themePath := range yamlFiles(themesDir(path)) {
		file := readYAML(themePath)
		files, themes = append(files, file), append(themes, file.theme(file.name(), file.top()))
	}
	c := &contents{values: d.values()}
	c.themed.Themes, c.themed.Palettes = resolveThemes(themes)
	for _, s := range settingTable {
		text, given := c.values[s.key]
		if e := d.settings[s.key]; given && (e.value.Kind != yaml.ScalarNode || !c.themed.allows(s.key, text)) {
			d.fail(c.themed.badValue(path, e.key.Line, s.key, text))
			delete(c.values, s.key)
		}
	}
	for _, file := range files {
		slices.SortStableFunc(file.faults, func(a, b Fault) int { return a.Line - b.Line })
		c.faults = append(c.faults, file.faults...)
	}
	return c
}

func themesDir(configPath string) string { return filepath.Join(filepath.Dir(configPath), "themes") }

// yamlFiles passes over the hidden files that editors leave beside one that is open.
func yamlFiles(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, file := range entries {
		ext := fold(filepath.Ext(file.Name()))
		if !file.IsDir() && !strings.HasPrefix(file.Name(), ".") && (ext == ".yaml" || ext == ".yml") {
			paths = append(paths, filepath.Join(dir, file.Name()))
		}
	}
	return paths
}
