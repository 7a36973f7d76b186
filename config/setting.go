package config

import (
	"errors"
	"slices"
	"strings"

	"tilewise/internal/base/yamlfile"
)

// Key is a setting's path in the file.
type Key = yamlfile.Key

// themesKey is the section that holds the player's own themes, and the folder for those that have a file.
const themesKey = "themes"

var errForbidden = errors.New("the value is not allowed")

// setting is a declaration with its type hidden, so that all fit in one list.
type setting struct {
	key         Key
	defaultText string
	comment     []string
	isQuantity  bool
	// canRead reports whether a text is of the right type, and put whether it is within the limits too.
	canRead func(text string) bool
	put     func(into *Settings, text string) bool
}

var declared []*setting

// declare adds a setting to the list, and returns its key.
func declare[T comparable](
	key Key, defaultText string, as form[T], field func(*Settings) *T, comment ...string,
) Key {
	canRead := func(text string) bool {
		_, ok := as.parse(text)
		return ok
	}
	put := func(into *Settings, text string) bool {
		parsed, ok := as.parse(text)
		*field(into) = parsed
		return ok && (as.allows == nil || as.allows(parsed))
	}
	declared = append(declared, &setting{key, defaultText, comment, as.isQuantity, canRead, put})
	return key
}

// settingAt returns nil if the key is not that of a setting.
func settingAt(key Key) *setting {
	if i := slices.IndexFunc(declared, func(s *setting) bool { return s.key == key }); i >= 0 {
		return declared[i]
	}
	return nil
}

func (s *setting) variable() string {
	return "TILEWISE_" + strings.ToUpper(strings.ReplaceAll(string(s.key), ".", "_"))
}

// keysIn returns the names of the keys that a section may hold. The whole file is the section "".
func keysIn(section Key) (names []string) {
	prefix := strings.TrimPrefix(string(section)+".", ".")
	for _, setting := range declared {
		if rest, isInside := strings.CutPrefix(string(setting.key), prefix); isInside {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	if section == "" {
		names = append(names, themesKey)
	}
	return slices.Compact(names)
}

// With returns a copy of the settings in which a key has the value that text stands for.
// It touches no file, and fails if the value is not allowed.
func (s *Settings) With(key Key, text string) (Settings, error) {
	changed, setting := *s, settingAt(key)
	if setting == nil || !setting.put(&changed, text) {
		return *s, errForbidden
	}
	// No form can know the themes, as the player may add some.
	if key == KeyTheme && !slices.Contains(s.themeChoices(), changed.Theme) {
		return *s, errForbidden
	}
	return changed, nil
}

func (s *Settings) allows(key Key, text string) bool {
	_, err := s.With(key, text)
	return err == nil
}

func (s *Settings) themeChoices() []string { return append([]string{Auto}, s.ThemeNames()...) }

// badValue describes a value that s does not allow.
func (s *Settings) badValue(source string, key Key, text string) yamlfile.Fault {
	fault := yamlfile.Fault{Kind: yamlfile.BadValue, Source: source, Key: key, Value: text}
	if key == KeyTheme {
		fault.Kind, fault.Choices = yamlfile.UnknownTheme, s.themeChoices()
	}
	return fault
}
