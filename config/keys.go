package config

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

// Key is a setting's path in the file.
type Key string

// The settings.
const (
	KeyTheme         Key = "theme"
	KeyLanguage      Key = "language"
	KeyPlayer        Key = "player"
	KeySize          Key = "board.size"
	KeyGoal          Key = "board.goal"
	KeyFourChance    Key = "board.four_chance"
	KeyAnimation     Key = "animation.enabled"
	KeySlide         Key = "animation.slide"
	KeyPop           Key = "animation.pop"
	KeyPopScale      Key = "animation.pop_scale"
	KeySwipeDistance Key = "input.swipe_distance"
	KeyRepeat        Key = "input.key_repeat"
	KeyMatch3Rule    Key = "match3.rule"
)

// MaxPlayerName is the most characters that a player's name may have.
const MaxPlayerName = 40

// setting is all that is known of one key. Every source gives its value as text,
// because Viper's own conversions turn a mistake into a zero.
type setting struct {
	key      Key
	fallback string
	// read stores the value that text stands for, and reports whether it is allowed.
	read func(s *Settings, text string) bool
}

var settingTable = []setting{
	{KeyTheme, Auto, func(s *Settings, text string) bool {
		return oneOf(&s.Theme, text, append(s.ThemeNames(), Auto)...)
	}},
	{KeyLanguage, Auto, func(s *Settings, text string) bool {
		return oneOf(&s.Language, strings.ReplaceAll(text, "_", "-"), Auto, "en", "zh-CN")
	}},
	{KeyPlayer, "", func(s *Settings, text string) bool {
		s.Player = strings.TrimSpace(text)
		return utf8.ValidString(text) && utf8.RuneCountInString(s.Player) <= MaxPlayerName &&
			!strings.ContainsFunc(s.Player, unicode.IsControl)
	}},
	{KeySize, "4", func(s *Settings, text string) bool {
		return whole(&s.Board.Size, text, twenty48.MinSize, twenty48.MaxSize)
	}},
	{KeyGoal, "2048", func(s *Settings, text string) bool {
		return whole(&s.Board.Goal, text, twenty48.MinGoal, twenty48.MaxTile) && twenty48.IsTile(s.Board.Goal)
	}},
	{KeyFourChance, "0.1", func(s *Settings, text string) bool { return share(&s.Board.FourChance, text) }},
	{KeyAnimation, "true", func(s *Settings, text string) bool { return yesOrNo(&s.Animation.Enabled, text) }},
	{KeySlide, "100ms", func(s *Settings, text string) bool { return duration(&s.Animation.Slide, text) }},
	{KeyPop, "120ms", func(s *Settings, text string) bool { return duration(&s.Animation.Pop, text) }},
	{KeyPopScale, "1.15", func(s *Settings, text string) bool { return number(&s.Animation.PopScale, text, 1, 2) }},
	{KeySwipeDistance, "20", func(s *Settings, text string) bool { return number(&s.Input.SwipeDistance, text, 1, 500) }},
	{KeyRepeat, "false", func(s *Settings, text string) bool { return yesOrNo(&s.Input.KeyRepeat, text) }},
	{KeyMatch3Rule, "lines", func(s *Settings, text string) bool { return oneOf(&s.Match3.Rule, text, match3.Lines, match3.Groups) }},
}

func findSetting(key Key) (setting, bool) {
	i := slices.IndexFunc(settingTable, func(s setting) bool { return s.key == key })
	if i < 0 {
		return setting{}, false
	}
	return settingTable[i], true
}

// allows tries the value on a copy of s, which gives the themes to choose from.
func (s Settings) allows(key Key, text string) bool {
	entry, known := findSetting(key)
	return known && entry.read(&s, text)
}

// ThemeNames returns the name of each palette.
func (s *Settings) ThemeNames() []string {
	names := make([]string, len(s.Palettes))
	for i, palette := range s.Palettes {
		names[i] = palette.Name
	}
	return names
}

func (k Key) variable() string {
	return "TILEWISE_" + strings.ToUpper(strings.ReplaceAll(string(k), ".", "_"))
}

func fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func oneOf[T ~string](into *T, text string, choices ...T) bool {
	i := slices.IndexFunc(choices, func(choice T) bool { return fold(string(choice)) == fold(text) })
	if i >= 0 {
		*into = choices[i]
	}
	return i >= 0
}

func number(into *float64, text string, least, most float64) bool {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	*into = value
	return err == nil && value >= least && value <= most
}

func whole[T int | int64](into *T, text string, least, most T) bool {
	var value float64
	ok := number(&value, text, float64(least), float64(most)) && value == math.Trunc(value)
	*into = T(value)
	return ok
}

// share reads 0.1 or 10%.
func share(into *float64, text string) bool {
	if percent, ok := strings.CutSuffix(fold(text), "%"); ok {
		text = strings.TrimSpace(percent) + "e-2"
	}
	return number(into, text, 0, 1)
}

func yesOrNo(into *bool, text string) bool {
	*into = slices.Contains([]string{"true", "yes", "on", "1"}, fold(text))
	return *into || slices.Contains([]string{"false", "no", "off", "0"}, fold(text))
}

// duration takes a bare number as milliseconds.
func duration(into *Duration, text string) bool {
	text = strings.ReplaceAll(fold(text), " ", "")
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		text += "ms"
	}
	value, err := time.ParseDuration(text)
	*into = Duration(value)
	return err == nil && value >= 0 && value <= 2*time.Second
}
