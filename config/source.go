package config

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"tilewise/resources"
)

// Source gives the settings in force. It is for one goroutine.
type Source struct {
	path  string
	flags map[Key]*pflag.Flag
	// good is the last contents without a fault, or else the sound part of the first.
	good *contents
	// chosen holds what was set in the window, until the file says something else.
	chosen map[Key]string
	// released holds the keys set in the window, where a flag or a variable no longer rules.
	released map[Key]bool
}

// NewSource reads nothing until Load. Each flag beats the environment and the file if it was given.
func NewSource(path string, flags map[Key]*pflag.Flag) *Source {
	return &Source{path: path, flags: flags, chosen: map[Key]string{}, released: map[Key]bool{}}
}

// Path returns where the settings file is, or would be.
func (s *Source) Path() string { return s.path }

// Load reads the files again. Where they have faults, it keeps to the last good
// settings or, the first time, takes the default for each faulty key.
func (s *Source) Load() (Settings, []Fault) {
	latest := readContents(s.path)
	if s.good == nil {
		s.good = latest
	} else if len(latest.faults) == 0 {
		maps.DeleteFunc(s.chosen, func(key Key, _ string) bool { return latest.values[key] != s.good.values[key] })
		s.good = latest
	}
	settings, faults := s.layered()
	return settings, append(faults, latest.faults...)
}

// layered has a fresh Viper rank the sources, each without the values that are not allowed.
func (s *Source) layered() (Settings, []Fault) {
	settings := s.good.themed
	var faults []Fault
	allowed := func(source string, key Key, text string) bool {
		ok := settings.allows(key, text)
		if !ok {
			faults = append(faults, settings.badValue(source, 0, key, text))
		}
		return ok
	}
	file, v := viper.New(), viper.New()
	for key, text := range s.good.values {
		file.Set(string(key), text)
	}
	_ = v.MergeConfigMap(file.AllSettings()) // Like the bindings below, it fails only on nil.
	for _, entry := range settingTable {
		key, name := entry.key, string(entry.key)
		v.SetDefault(name, entry.fallback)
		if text, ok := s.chosen[key]; ok && settings.allows(key, text) {
			v.Set(name, text)
		}
		if s.released[key] {
			continue
		}
		if flag := s.flags[key]; flag != nil && flag.Changed && allowed("--"+flag.Name, key, flag.Value.String()) {
			_ = v.BindPFlag(name, flag)
		}
		if text := os.Getenv(key.variable()); text != "" && allowed(key.variable(), key, text) {
			_ = v.BindEnv(name, key.variable())
		}
	}
	for _, entry := range settingTable {
		entry.read(&settings, v.GetString(string(entry.key)))
	}
	return settings, faults
}

// FromFlag reports whether the fault is in a flag's value.
func (f Fault) FromFlag() bool { return f.Line == 0 && strings.HasPrefix(f.Source, "--") }

// Set changes one setting after Load, and writes it to the file. An error says
// that it was not written; it is in force all the same.
func (s *Source) Set(key Key, text string) (Settings, error) {
	err := errors.New("the value is not allowed")
	if s.good.themed.allows(key, text) {
		s.chosen[key], s.released[key] = text, true
		err = s.write(key, text)
	}
	settings, _ := s.layered()
	return settings, err
}

func (s *Source) write(key Key, text string) error {
	if err := s.Create(); err != nil {
		return err
	}
	edited, err := newDocument(readYAML(s.path)).with(key, text, &s.good.themed)
	if err != nil {
		return err
	}
	// Renaming over a link would cut the file loose from where the player keeps it.
	target, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		return err
	}
	if info, err := os.Stat(target); err == nil && info.Mode().Perm()&0o200 == 0 {
		return fs.ErrPermission // A rename would get around the player's wish.
	}
	return atomic.WriteFile(target, strings.NewReader(edited))
}

// Create writes a settings file that explains each key, unless there is one.
func (s *Source) Create() error {
	if _, err := os.Lstat(s.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(s.path, bytes.NewReader(resources.Config))
}
