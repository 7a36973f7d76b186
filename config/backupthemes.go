package config

import (
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
)

// keepSoundThemes leaves a backup with a file for each theme that has no mistake, and returns the names of the
// others. A theme that is written in the settings gets a file too, as the player may not take those settings.
func keepSoundThemes(files *storage.Memory, inSettings []writtenTheme) (faulty []string) {
	for _, theme := range inSettings {
		name := theme.name + ".yaml"
		isFileName := filepath.IsLocal(name) && !strings.ContainsAny(name, `/\`) && yamlfile.IsYAML(name)
		if !isFileName {
			faulty = append(faulty, theme.name)
			continue
		}
		_ = files.Replace(filepath.Join(themesKey, name), []byte(theme.asJSON()))
	}
	_ = files.Remove(FileName)
	// Taking a theme away breaks those that extend it, so this goes on until a round takes none.
	for hasTaken := true; hasTaken; {
		hasTaken = false
		for _, fault := range readContents(files, FileName).faults {
			if files.Remove(fault.Source) == nil {
				faulty = append(faulty, filepath.ToSlash(fault.Source))
				hasTaken = true
			}
		}
	}
	return faulty
}

// asJSON is YAML too.
func (t Theme) asJSON() string {
	text, _ := json.MarshalIndent(t, "", "  ") // It has only texts.
	return string(text) + "\n"
}

// themeMerger puts a backup's sound themes among the player's.
type themeMerger struct {
	into  yamlfile.Folder
	files map[string]*yamlfile.File
	// ours has the player's themes as JSON, and names the name that each of the backup's has among them.
	ours  yamlfile.Names
	names map[string]string
	added int
	err   error
}

// mergeThemes returns what each of the backup's themes is called here, and how many are new.
func (s *Source) mergeThemes(theirs storage.Files) (names map[string]string, added int, err error) {
	m := &themeMerger{
		into:  s.themes(),
		files: map[string]*yamlfile.File{},
		ours:  yamlfile.Names{},
		names: map[string]string{},
	}
	for name, theme := range readContents(s.files, s.path).themed.Themes {
		m.ours[name] = theme.asJSON()
	}
	for _, file := range themesBeside(theirs, FileName).Read() {
		m.files[file.Name()] = file
	}
	for _, name := range slices.Sorted(maps.Keys(m.files)) {
		m.merge(name)
	}
	return m.names, m.added, m.err
}

// merge returns the name that a theme has here. Its parent goes first, as that may get another name.
func (m *themeMerger) merge(name string) string {
	if here, isMerged := m.names[name]; isMerged {
		return here
	}
	file, isInBackup := m.files[name]
	if !isInBackup {
		return name
	}
	m.names[name] = name // One that takes a built-in theme's place may extend that.
	theme, text := readTheme(file).Theme, file.Text
	if parent := m.merge(theme.Extends); parent != theme.Extends {
		theme.Extends = parent
		text = theme.asJSON()
	}
	here, isNew := m.ours.Claim(name, theme.asJSON())
	m.names[name] = here
	if isNew {
		m.added++
		m.err = errors.Join(m.err, m.into.Write(here, text))
	}
	return here
}
