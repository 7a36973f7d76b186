package config

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/viper"

	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

const (
	longestAnimation = Duration(2 * time.Second)
	largestPop       = 2
	longestSwipe     = 500
	smallestScale    = 0.5
	largestScale     = 4
)

var (
	languages = []string{Auto, "en", "zh-CN"}

	errForbidden = errors.New("the value is not allowed")
)

// limits says of each setting whether a value that could be decoded is also allowed.
var limits = map[Key]func(*Settings) bool{
	KeyTheme: func(s *Settings) bool {
		return s.Theme == Auto || slices.Contains(s.ThemeNames(), s.Theme)
	},
	KeyLanguage: func(s *Settings) bool { return slices.Contains(languages, s.Language) },
	KeyPlayer:   func(s *Settings) bool { return isPlayerName(s.Player) },
	KeyScale: func(s *Settings) bool {
		return s.Window.Scale == AutoScale || within(s.Window.Scale, smallestScale, largestScale)
	},
	KeySize: func(s *Settings) bool {
		return within(s.Board.Size, twenty48.MinSize, twenty48.MaxSize)
	},
	KeyGoal:          func(s *Settings) bool { return s.Board.Goal >= twenty48.MinGoal },
	KeyFourChance:    func(s *Settings) bool { return within(s.Board.FourChance, 0, 1) },
	KeyAnimation:     func(*Settings) bool { return true },
	KeySlide:         func(s *Settings) bool { return within(s.Animation.Slide, 0, longestAnimation) },
	KeyPop:           func(s *Settings) bool { return within(s.Animation.Pop, 0, longestAnimation) },
	KeyPopScale:      func(s *Settings) bool { return within(s.Animation.PopScale, 1, largestPop) },
	KeyVolume:        func(s *Settings) bool { return within(s.Sound.Volume, 0, 1) },
	KeyMuted:         func(*Settings) bool { return true },
	KeySwipeDistance: func(s *Settings) bool { return within(s.Input.SwipeDistance, 1, longestSwipe) },
	KeyRepeat:        func(*Settings) bool { return true },
	KeyMatch3Rule: func(s *Settings) bool {
		return s.Match3.Rule == match3.Lines || s.Match3.Rule == match3.Groups
	},
}

func within[T cmp.Ordered](number, least, most T) bool { return number >= least && number <= most }

func isPlayerName(name string) bool {
	return utf8.ValidString(name) &&
		utf8.RuneCountInString(name) <= MaxPlayerName &&
		!strings.ContainsFunc(name, unicode.IsControl)
}

// With returns a copy of the settings in which a key has the value that text stands for.
// It touches no file, and fails if the value is not allowed.
func (s *Settings) With(key Key, text string) (Settings, error) {
	changed := *s
	v := newViper()
	v.Set(key.inViper(), text)
	if !key.isSetting() || changed.take(v) != nil || !limits[key](&changed) {
		return *s, errForbidden
	}
	return changed, nil
}

func (s *Settings) allows(key Key, text string) bool {
	_, err := s.With(key, text)
	return err == nil
}

// take decodes the keys that a Viper has, and spells each name as the app does.
func (s *Settings) take(v *viper.Viper) error {
	err := v.Unmarshal(s, byJSONNames)
	s.Theme = fold(s.Theme)
	s.Match3.Rule = match3.Rule(fold(string(s.Match3.Rule)))
	for _, language := range languages {
		if fold(language) == fold(strings.ReplaceAll(s.Language, "_", "-")) {
			s.Language = language
		}
	}
	return err
}
