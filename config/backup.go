package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"tilewise/internal/storage"
)

// These use nothing of a Source but its path, so any goroutine may call them.

// IsOwnFile reports whether a path in a backup is that of the settings, a theme or a level.
func IsOwnFile(name string) bool {
	dir := path.Dir(name)
	return name == FileName || (dir == themesKey || dir == levelsName) && isYAML(path.Base(name))
}

// Pack hands over the settings and the player's themes and levels, by their paths in a backup.
func (s *Source) Pack(add func(name string, data []byte)) error {
	paths := map[string]string{FileName: s.path}
	for _, dir := range []string{themesDir(s.path), s.LevelsDir()} {
		for _, file := range yamlFiles(s.files, dir) {
			paths[path.Join(filepath.Base(dir), filepath.Base(file))] = file
		}
	}
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		switch data, err := s.files.Read(paths[name], MaxFileSize); {
		case err == nil:
			add(name, data)
		case !errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("%s: %w", paths[name], err)
		}
	}
	return nil
}

// Choice is a setting with its value, as the file spells it.
type Choice struct {
	Key  Key
	Text string
}

// Merged says what the settings, themes and levels of a backup have brought.
type Merged struct {
	// Themes and Levels count those that are new.
	Themes, Levels int
	// Faulty are the themes that were left out, as one with a mistake would hold up all the settings.
	Faulty []string
	// Choices are the backup's settings where they differ from those here. None has been made.
	Choices []Choice
}

// Adopt writes a backup's settings file, unless there is one. It reports whether it has.
func (s *Source) Adopt(text []byte) (bool, error) {
	if _, err := s.files.Stat(s.path); !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	return true, s.files.Replace(s.path, text)
}

// Merge adds a backup's themes and levels, given by their paths in it. It replaces nothing: one that differs from
// the player's of that name goes beside it, as NAME-2.
func (s *Source) Merge(files map[string][]byte) (merged Merged, err error) {
	theirs := &storage.Memory{}
	for name, data := range files {
		_ = theirs.Replace(filepath.FromSlash(name), data) // Memory cannot fail.
	}
	settings := readSettings(readFile(theirs, FileName))
	merged.Faulty = keepSoundThemes(theirs, settings.themes)
	themeNames, err := s.mergeThemes(theirs, &merged)
	if err == nil {
		err = s.mergeLevels(theirs, &merged)
	}
	if _, hasSettings := files[FileName]; hasSettings {
		merged.Choices = s.choicesIn(settings, themeNames)
	}
	return merged, err
}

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

// mergeThemes returns the name that each theme has here.
func (s *Source) mergeThemes(theirs storage.Files, merged *Merged) (names map[string]string, err error) {
	ours, names := map[string][]byte{}, map[string]string{}
	for name, theme := range readContents(s.files, s.path).themed.Themes {
		ours[name] = theme.asJSON()
	}
	for _, path := range yamlFiles(theirs, themesKey) {
		file := readFile(theirs, path)
		name, isNew := nameAmong(ours, file.name(), readTheme(file).asJSON())
		if names[file.name()] = name; isNew {
			merged.Themes++
			err = errors.Join(err, s.writeOwn(themesDir(s.path), name, file))
		}
	}
	return names, err
}

func (s *Source) mergeLevels(theirs storage.Files, merged *Merged) (err error) {
	ours := map[string][]byte{}
	withPlainEnds := func(file *yamlFile) []byte { return []byte(lineEnd.ReplaceAllString(file.text, "\n")) }
	for _, path := range yamlFiles(s.files, s.LevelsDir()) {
		file := readFile(s.files, path)
		ours[file.name()] = withPlainEnds(file)
	}
	for _, path := range yamlFiles(theirs, levelsName) {
		file := readFile(theirs, path)
		if name, isNew := nameAmong(ours, file.name(), withPlainEnds(file)); isNew {
			merged.Levels++
			err = errors.Join(err, s.writeOwn(s.LevelsDir(), name, file))
		}
	}
	return err
}

// nameAmong returns the first of NAME, NAME-2 and so on that has some content already, or else is free. It takes that.
func nameAmong(taken map[string][]byte, wanted string, content []byte) (name string, isNew bool) {
	name = wanted
	for number := 2; ; number++ {
		known, isTaken := taken[name]
		if !isTaken || bytes.Equal(known, content) {
			taken[name] = content
			return name, !isTaken
		}
		name = fmt.Sprintf("%s-%d", wanted, number)
	}
}

func (s *Source) writeOwn(dir, name string, file *yamlFile) error {
	return storage.Patiently(func() error {
		return s.files.Replace(filepath.Join(dir, name+".yaml"), []byte(file.text))
	})
}

// choicesIn takes a key that a sound file leaves out for the choice of its default.
func (s *Source) choicesIn(theirs *settingsFile, themeNames map[string]string) (choices []Choice) {
	ours := readContents(s.files, s.path)
	if name, isOwn := themeNames[fold(theirs.values[KeyTheme])]; isOwn {
		theirs.values[KeyTheme] = name
	}
	for _, key := range allKeys {
		text, isGiven := theirs.values[key]
		if !isGiven && len(theirs.faults) > 0 {
			continue
		} else if !isGiven {
			text = defaults()[key]
		}
		current, isSet := ours.values[key]
		if !isSet {
			current = defaults()[key]
		}
		here, _ := ours.themed.With(key, current)
		if there, err := ours.themed.With(key, text); err == nil && !reflect.DeepEqual(here, there) {
			choices = append(choices, Choice{key, text})
		}
	}
	return choices
}
