package config

import (
	"errors"
	"io/fs"
	"maps"
	"os"

	"github.com/spf13/pflag"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
)

// Source gives the settings in force. It is for one goroutine.
type Source struct {
	files storage.Files
	path  string
	flags map[Key]*pflag.Flag
	// good is the last contents without a fault, or else the sound part of the first.
	good *contents
	// chosen holds what was set in the window, until the file says something else.
	chosen map[Key]string
	// released holds the keys set in the window, where a flag or a variable no longer rules.
	released map[Key]bool
	// unwritten holds the chosen keys that the disk has not taken.
	unwritten map[Key]bool
}

// NewSource reads nothing until Load. Each flag beats the environment and the file if it was given.
func NewSource(path string, flags map[Key]*pflag.Flag) *Source {
	return &Source{
		files:     storage.System(),
		path:      path,
		flags:     flags,
		chosen:    map[Key]string{},
		released:  map[Key]bool{},
		unwritten: map[Key]bool{},
	}
}

// Path returns where the settings file is, or would be.
func (s *Source) Path() string { return s.path }

func (s *Source) themes() yamlfile.Folder { return themesBeside(s.files, s.path) }

// Load reads the files again. Where they have faults, it keeps to the last good
// settings or, the first time, takes the default for each faulty key.
func (s *Source) Load() (Settings, []yamlfile.Fault) {
	latest := readContents(s.files, s.path)
	if s.good == nil {
		s.good = latest
	} else if len(latest.faults) == 0 {
		wasEdited := func(key Key, _ string) bool { return latest.values[key] != s.good.values[key] }
		maps.DeleteFunc(s.chosen, wasEdited)
		s.good = latest
	}
	settings, faults := s.layered()
	return settings, append(faults, latest.faults...)
}

// layered has a fresh Viper rank the sources, each without its forbidden values.
func (s *Source) layered() (Settings, []yamlfile.Fault) {
	settings := s.good.themed
	var faults []yamlfile.Fault
	allowed := func(source string, key Key, text string) bool {
		ok := settings.allows(key, text)
		if !ok {
			faults = append(faults, settings.badValue(source, key, text))
		}
		return ok
	}
	// Viper's merging and binding fail only on nil.
	v := newViper()
	for _, setting := range declared {
		key, name, variable := setting.key, inViper(setting.key), setting.variable()
		v.SetDefault(name, setting.defaultText)
		if text, isGiven := s.good.values[key]; isGiven {
			_ = v.MergeConfigMap(section{name: text})
		}
		if text, isGiven := s.chosen[key]; isGiven && settings.allows(key, text) {
			v.Set(name, text)
		}
		if s.released[key] {
			continue
		}
		flag := s.flags[key]
		hasFlag := flag != nil && flag.Changed
		if hasFlag && allowed("--"+flag.Name, key, flag.Value.String()) {
			_ = v.BindPFlag(name, flag)
		}
		if text := os.Getenv(variable); text != "" && allowed(variable, key, text) {
			_ = v.BindEnv(name, variable)
		}
	}
	for _, setting := range declared {
		setting.put(&settings, v.GetString(inViper(setting.key)))
	}
	return settings, faults
}

// Watch calls changed, from another goroutine, after the settings file or a theme file is saved.
func (s *Source) Watch(changed func()) (stop func(), err error) {
	return s.files.Watch(func() []string {
		// Each theme is named, as it may be a link to a file elsewhere.
		return append(s.themes().Paths(), s.path, s.themes().Path)
	}, changed)
}

// Set changes one setting after Load, and writes it to the file. An error says
// that it was not written; it is in force all the same.
func (s *Source) Set(key Key, text string) (Settings, error) {
	err := errForbidden
	if s.good.themed.allows(key, text) {
		s.chosen[key], s.released[key] = text, true
		err = s.save(key)
	}
	settings, _ := s.layered()
	return settings, err
}

// Flush tries again to write what Set could not, unless the file has since been given another value.
func (s *Source) Flush() (err error) {
	for _, setting := range declared {
		if _, isInForce := s.chosen[setting.key]; isInForce && s.unwritten[setting.key] {
			err = errors.Join(err, s.save(setting.key))
		}
	}
	return err
}

func (s *Source) save(key Key) error {
	err := storage.Patiently(func() error { return s.write(key, s.chosen[key]) })
	if err == nil {
		s.good.values[key] = s.chosen[key] // Else the next Load would take this write for the player's edit.
	}
	isHopeless := errors.Is(err, errBrokenFile) || errors.Is(err, errOddLayout)
	s.unwritten[key] = err != nil && !isHopeless
	return err
}

func (s *Source) write(key Key, text string) error {
	if err := s.Create(); err != nil {
		return err
	}
	file := yamlfile.Read(s.files, s.path)
	if len(file.Faults) > 0 && file.Faults[0].Kind == yamlfile.Unreadable {
		return file.Faults[0].Cause
	}
	edited, err := readSettings(file).with(key, text, &s.good.themed)
	if err != nil {
		return err
	}
	if stamp, _ := s.files.Stat(s.path); stamp.ReadOnly {
		return storage.Explain(fs.ErrPermission) // A rename would get around the player's wish.
	}
	return s.files.Replace(s.path, []byte(edited))
}

// Create writes a settings file that explains each key, unless there is one.
func (s *Source) Create() error {
	if _, err := s.files.Stat(s.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return s.files.Replace(s.path, []byte(FirstFile()))
}
