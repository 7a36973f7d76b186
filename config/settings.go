// Package config has the settings and the themes. It turns defaults, the settings file, the environment and
// flags into one typed, checked Settings, through Viper. Each setting is declared in keys.go.
package config

import (
	"encoding/json"
	"time"

	"tilewise/internal/base/yamlfile"
	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

// Auto is the theme, and the language, that follows the system.
const Auto = "auto"

// Settings are the values in force, nested as in the file.
type Settings struct {
	Theme     string    `json:"theme"`
	Language  string    `json:"language"`
	Player    string    `json:"player"`
	Window    Window    `json:"window"`
	Board     Board     `json:"board"`
	Animation Animation `json:"animation"`
	Sound     Sound     `json:"sound"`
	Input     Input     `json:"input"`
	Coach     Coach     `json:"coach"`
	Match3    Match3    `json:"match3"`
	// Themes are the player's own, as written.
	Themes map[string]Theme `json:"themes"`
	// Palettes are all themes with nothing left to inherit, the built-in ones first.
	Palettes []Palette `json:"-"`
	// Warnings name what the settings file may not mean as it is read.
	Warnings []yamlfile.Fault `json:"-"`
}

// Window says how the window is drawn.
type Window struct {
	Scale Scale `json:"scale"`
}

// Scale is how large everything is drawn, where 1 is 100%.
type Scale float64

// AutoScale follows the desktop's scaling.
const AutoScale Scale = 0

// MarshalJSON writes a scale as the file does.
func (s Scale) MarshalJSON() ([]byte, error) {
	if s == AutoScale {
		return json.Marshal(Auto)
	}
	return json.Marshal(float64(s))
}

// Board shapes the next game of 2048.
type Board struct {
	Size       int     `json:"size"`
	Goal       int64   `json:"goal"`
	FourChance float64 `json:"four_chance"`
	// Clock shows the time, in either game.
	Clock bool `json:"clock"`
}

// Rules returns those of the next game.
func (b Board) Rules() twenty48.Rules {
	return twenty48.Rules{Size: b.Size, Goal: b.Goal, FourChance: b.FourChance}
}

// Animation says how pieces move.
type Animation struct {
	Enabled  bool     `json:"enabled"`
	Slide    Duration `json:"slide"`
	Pop      Duration `json:"pop"`
	PopScale float64  `json:"pop_scale"`
}

// Sound says how loud the games are.
type Sound struct {
	Volume float64 `json:"volume"`
	// Muted silences the games, and keeps the volume for later.
	Muted bool `json:"muted"`
}

// Heard returns the volume that is played at.
func (s Sound) Heard() float64 {
	if s.Muted {
		return 0
	}
	return s.Volume
}

// Input says how keys and swipes become moves.
type Input struct {
	SwipeDistance float64 `json:"swipe_distance"`
	KeyRepeat     bool    `json:"key_repeat"`
	Arrows        bool    `json:"arrows"`
}

// Coach says how the coach of 2048 takes part.
type Coach struct {
	// Live has it watch each move before that is played.
	Live bool `json:"live"`
	// InDrills has it say how each move of a drill was, and not wait for the end.
	InDrills bool `json:"in_drills"`
}

// Match3 has the choices of that game. Its rule shapes the next one.
type Match3 struct {
	Rule match3.Rule `json:"rule"`
	// Nudge points out a swap after a long pause.
	Nudge bool `json:"nudge"`
}

// Duration is a time.Duration that is written as in the file: 100ms.
type Duration time.Duration

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

// Palette returns the theme of this name, in any letter case.
func (s *Settings) Palette(name string) (Palette, bool) {
	for _, palette := range s.Palettes {
		if palette.Name == yamlfile.Fold(name) {
			return palette, true
		}
	}
	return Palette{}, false
}

// ThemeNames returns the name of each palette.
func (s *Settings) ThemeNames() []string {
	names := make([]string, len(s.Palettes))
	for i, palette := range s.Palettes {
		names[i] = palette.Name
	}
	return names
}
