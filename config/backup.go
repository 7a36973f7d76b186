package config

import (
	"errors"
	"io/fs"
	"reflect"

	"tilewise/internal/base/yamlfile"
)

// IsOwnFile reports whether a path in a backup is that of the settings or a theme.
func IsOwnFile(name string) bool { return name == FileName || yamlfile.LiesIn(themesKey, name) }

// Pack puts the settings and the player's themes in a backup. Any goroutine may call it.
func (s *Source) Pack(into yamlfile.Backup) error {
	if err := into.Add(FileName, s.files, s.path); err != nil {
		return err
	}
	return into.AddFolder(s.themes())
}

// Choice is a setting with its value, as the file spells it.
type Choice struct {
	Key  Key
	Text string
}

// Merged says what the settings and themes of a backup have brought.
type Merged struct {
	// Themes counts those that are new.
	Themes int
	// Faulty are the themes that were left out, as one with a mistake would hold up all the settings.
	Faulty []string
	// Choices are the backup's settings where they differ from those here. None has been made.
	Choices []Choice
	// HasAdopted is true if there were no settings, and now there are the backup's.
	HasAdopted bool
}

// Merge adds a backup's themes. It replaces nothing: one that differs from the player's of that name goes beside
// it, as NAME-2. With mayAdopt it writes the settings too, if there are none. Any goroutine may call it.
func (s *Source) Merge(from yamlfile.Backup, mayAdopt bool) (merged Merged, err error) {
	theirs := from.Unpack()
	text, hasSettings := from[FileName]
	_, err = s.files.Stat(s.path)
	merged.HasAdopted = mayAdopt && hasSettings && errors.Is(err, fs.ErrNotExist)

	// A copy of the file keeps the player's comments. It is taken unless it has a mistake, or could clash with
	// a theme that is here.
	isSound := len(readContents(theirs, FileName).faults) == 0
	if merged.HasAdopted && isSound && len(s.themes().Paths()) == 0 {
		if err := s.files.Replace(s.path, text); err != nil {
			return merged, err
		}
	}
	settings := readSettings(yamlfile.Read(theirs, FileName))
	merged.Faulty = keepSoundThemes(theirs, settings.themes)
	themeNames, added, err := s.mergeThemes(theirs)
	merged.Themes = added
	if err != nil || !hasSettings {
		return merged, err
	}
	choices := s.choicesIn(settings, themeNames)
	if merged.HasAdopted {
		return merged, s.writeChoices(choices)
	}
	merged.Choices = choices
	return merged, nil
}

// writeChoices has a Source of its own, as s may be in use on another goroutine.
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

// choicesIn returns where a backup's settings differ from those here. themeNames says what each of its themes
// is called here.
func (s *Source) choicesIn(theirs *settingsFile, themeNames map[string]string) (choices []Choice) {
	ours := readContents(s.files, s.path)
	if name, isOwn := themeNames[yamlfile.Fold(theirs.values[KeyTheme])]; isOwn {
		theirs.values[KeyTheme] = name
	}
	for _, setting := range declared {
		text, isGiven := setting.textIn(theirs.values)
		if !isGiven && len(theirs.Faults) > 0 {
			continue // Only a sound file chooses the default by leaving a key out.
		}
		current, _ := setting.textIn(ours.values)
		here, _ := ours.themed.With(setting.key, current)
		there, err := ours.themed.With(setting.key, text)
		if err == nil && !reflect.DeepEqual(here, there) {
			choices = append(choices, Choice{setting.key, text})
		}
	}
	return choices
}

// textIn returns the setting's text among a file's values, or else its default.
func (s *setting) textIn(values map[Key]string) (text string, isGiven bool) {
	if text, isGiven = values[s.key]; isGiven {
		return text, true
	}
	return s.defaultText, false
}
