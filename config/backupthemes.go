package config

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/internal/base/storage"
)

// keepSoundThemes leaves only files of themes with no mistake, and returns the names of the others. It gives a file
// to each theme that is written in the settings, which may not be taken.
func keepSoundThemes(files *storage.Memory, inSettings []writtenTheme) (faulty []string) {
	for _, theme := range inSettings {
		name := theme.name + ".yaml"
		if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || !isYAML(name) {
			faulty = append(faulty, theme.name)
			continue
		}
		_ = files.Replace(filepath.Join(themesKey, name), theme.asJSON())
	}
	_ = files.Remove(FileName)
	// A theme that extends a faulty one has a fault once that is gone.
	for known := -1; known < len(faulty); {
		known = len(faulty)
		for _, fault := range readContents(files, FileName).faults {
			if files.Remove(fault.Source) == nil {
				faulty = append(faulty, filepath.ToSlash(fault.Source))
			}
		}
	}
	return faulty
}

// asJSON is YAML too.
func (t Theme) asJSON() []byte {
	text, _ := json.MarshalIndent(t, "", "  ") // It has only texts.
	return append(text, '\n')
}

// themeMerger puts a backup's sound themes among the player's.
type themeMerger struct {
	source *Source
	files  map[string]*yamlFile
	// ours has the player's themes as JSON, and names the name that each of the backup's has among them.
	ours  map[string][]byte
	names map[string]string
	added int
	err   error
}

func (s *Source) newThemeMerger(theirs storage.Files) *themeMerger {
	m := &themeMerger{
		source: s,
		files:  map[string]*yamlFile{},
		ours:   map[string][]byte{},
		names:  map[string]string{},
	}
	for name, theme := range readContents(s.files, s.path).themed.Themes {
		m.ours[name] = theme.asJSON()
	}
	for _, path := range yamlFiles(theirs, themesKey) {
		file := readFile(theirs, path)
		m.files[file.name()] = file
	}
	return m
}

// mergeAll returns how many are new.
func (m *themeMerger) mergeAll() (int, error) {
	for _, name := range slices.Sorted(maps.Keys(m.files)) {
		m.merge(name)
	}
	return m.added, m.err
}

// merge returns the name that a theme has here. Its parent goes first, as that may get another name.
func (m *themeMerger) merge(name string) string {
	file := m.files[name]
	if file == nil || m.names[name] != "" {
		return cmp.Or(m.names[name], name)
	}
	m.names[name] = name // One that takes a built-in theme's place may extend that.
	theme, text := readTheme(file).Theme, []byte(file.text)
	if parent := m.merge(theme.Extends); parent != theme.Extends {
		theme.Extends = parent
		text = theme.asJSON()
	}
	here, isNew := nameAmong(m.ours, name, theme.asJSON())
	if m.names[name] = here; isNew {
		m.added++
		m.err = errors.Join(m.err, m.source.writeOwn(themesDir(m.source.path), here, text))
	}
	return here
}
