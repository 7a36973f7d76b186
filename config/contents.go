package config

import (
	"maps"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
)

// settingsFile is what the settings file says.
type settingsFile struct {
	*document
	// values has the text of each setting that is given.
	values map[Key]string
	themes []writtenTheme
}

func readSettings(file *yamlfile.File) *settingsFile {
	d := &settingsFile{document: newDocument(file), values: map[Key]string{}}
	decoded, v := decode[Settings](d.document)
	for _, setting := range declared {
		if name := inViper(setting.key); v.IsSet(name) {
			d.values[setting.key] = v.GetString(name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(decoded.Themes)) {
		path := Key(themesKey + "." + name)
		theme := d.written(decoded.Themes[name], name, path+".")
		if key := d.at(path).Key; key != nil {
			theme.line = key.Line
		}
		d.themes = append(d.themes, theme)
	}
	return d
}

// checkLimits turns each value that is outside its limits into a fault, and warns of the doubtful among the rest.
func (d *settingsFile) checkLimits(themed *Settings) {
	for _, setting := range declared {
		text, isGiven := d.values[setting.key]
		if !isGiven {
			continue
		}
		at := d.at(setting.key).Entry
		isAllowed := at.Value.Kind == yaml.ScalarNode && themed.allows(setting.key, text)
		if !isAllowed {
			d.FailAt(at, themed.badValue(d.Path, setting.key, text))
			delete(d.values, setting.key)
		} else if setting.isQuantity {
			d.WarnOfDots(at)
		}
	}
}

// contents is all that the settings file and the theme files give, less the mistakes.
type contents struct {
	values map[Key]string
	// themed has only the themes and the warnings filled in.
	themed Settings
	faults []yamlfile.Fault
}

func readContents(from storage.Files, path string) *contents {
	settings := readSettings(yamlfile.Read(from, path))
	themeFiles := themesBeside(from, path).Read()
	themes := settings.themes
	for _, file := range themeFiles {
		themes = append(themes, readTheme(file))
	}
	c := &contents{values: settings.values}
	c.themed.Themes, c.themed.Palettes = resolveThemes(themes)
	settings.checkLimits(&c.themed)
	c.themed.Warnings = settings.Warnings
	for _, file := range append([]*yamlfile.File{settings.File}, themeFiles...) {
		slices.SortStableFunc(file.Faults, func(a, b yamlfile.Fault) int { return a.Line - b.Line })
		c.faults = append(c.faults, file.Faults...)
	}
	return c
}

func themesBeside(files storage.Files, settingsPath string) yamlfile.Folder {
	return yamlfile.Folder{Files: files, Path: filepath.Join(filepath.Dir(settingsPath), themesKey)}
}
