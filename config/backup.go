package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"slices"

	"tilewise/internal/base/storage"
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
	// HasAdopted is true if there were no settings, and now there are the backup's.
	HasAdopted bool
}

// Merge adds a backup's themes and levels, given by their paths in it. It replaces nothing: one that differs from
// the player's of that name goes beside it, as NAME-2. With mayAdopt it writes the settings too, if there are none.
func (s *Source) Merge(files map[string][]byte, mayAdopt bool) (merged Merged, err error) {
	theirs := &storage.Memory{}
	for name, data := range files {
		_ = theirs.Replace(filepath.FromSlash(name), data) // Memory cannot fail.
	}
	text, hasSettings := files[FileName]
	_, noSettings := s.files.Stat(s.path)
	merged.HasAdopted = mayAdopt && hasSettings && errors.Is(noSettings, fs.ErrNotExist)
	// The file itself has the player's comments, but could clash with a theme that is here.
	fitsAsItIs := len(yamlFiles(s.files, themesDir(s.path))) == 0 &&
		len(readContents(theirs, FileName).faults) == 0
	if merged.HasAdopted && fitsAsItIs {
		if err := s.files.Replace(s.path, text); err != nil {
			return merged, err
		}
	}
	settings := readSettings(readFile(theirs, FileName))
	merged.Faulty = keepSoundThemes(theirs, settings.themes)
	themes := s.newThemeMerger(theirs)
	if merged.Themes, err = themes.mergeAll(); err != nil {
		return merged, err
	}
	if merged.Levels, err = s.mergeLevels(theirs); err != nil || !hasSettings {
		return merged, err
	}
	choices := s.choicesIn(settings, themes.names)
	if merged.HasAdopted {
		return merged, s.writeChoices(choices)
	}
	merged.Choices = choices
	return merged, nil
}

func (s *Source) writeChoices(choices []Choice) error {
	writer := NewSource(s.path, nil)
	writer.Load()
	for _, choice := range choices {
		if _, err := writer.Set(choice.Key, choice.Text); err != nil {
			return err
		}
	}
	return writer.Create()
}

func (s *Source) mergeLevels(theirs storage.Files) (added int, err error) {
	ours := map[string][]byte{}
	withPlainEnds := func(file *yamlFile) []byte { return []byte(lineEnd.ReplaceAllString(file.text, "\n")) }
	for _, path := range yamlFiles(s.files, s.LevelsDir()) {
		file := readFile(s.files, path)
		ours[file.name()] = withPlainEnds(file)
	}
	for _, path := range yamlFiles(theirs, levelsName) {
		file := readFile(theirs, path)
		if name, isNew := nameAmong(ours, file.name(), withPlainEnds(file)); isNew {
			added++
			err = errors.Join(err, s.writeOwn(s.LevelsDir(), name, []byte(file.text)))
		}
	}
	return added, err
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

func (s *Source) writeOwn(dir, name string, text []byte) error {
	return storage.Patiently(func() error { return s.files.Replace(filepath.Join(dir, name+".yaml"), text) })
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
