package config

import (
	"slices"
	"strings"
)

// Key is a setting's path in the file.
type Key string

// The settings.
const (
	KeyTheme         Key = "theme"
	KeyLanguage      Key = "language"
	KeyPlayer        Key = "player"
	KeyScale         Key = "window.scale"
	KeySize          Key = "board.size"
	KeyGoal          Key = "board.goal"
	KeyFourChance    Key = "board.four_chance"
	KeyAnimation     Key = "animation.enabled"
	KeySlide         Key = "animation.slide"
	KeyPop           Key = "animation.pop"
	KeyPopScale      Key = "animation.pop_scale"
	KeyVolume        Key = "sound.volume"
	KeyMuted         Key = "sound.muted"
	KeySwipeDistance Key = "input.swipe_distance"
	KeyRepeat        Key = "input.key_repeat"
	KeyMatch3Rule    Key = "match3.rule"
)

// MaxPlayerName is the most characters that a player's name may have.
const MaxPlayerName = 40

// themesKey is the section that holds the player's own themes.
const themesKey = "themes"

// allKeys is in the order of the first settings file, which also gives the defaults.
var allKeys = []Key{
	KeyTheme, KeyLanguage, KeyPlayer,
	KeyScale,
	KeySize, KeyGoal, KeyFourChance,
	KeyAnimation, KeySlide, KeyPop, KeyPopScale,
	KeyVolume, KeyMuted,
	KeySwipeDistance, KeyRepeat,
	KeyMatch3Rule,
}

func (k Key) isSetting() bool { return slices.Contains(allKeys, k) }

func (k Key) isSection() bool { return k == themesKey || k != "" && len(k.children()) > 0 }

// children returns the names of the keys that a section may hold.
func (k Key) children() (names []string) {
	prefix := strings.TrimPrefix(string(k)+".", ".")
	for _, key := range allKeys {
		if rest, inside := strings.CutPrefix(string(key), prefix); inside {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	if k == "" {
		names = append(names, themesKey)
	}
	return slices.Compact(names)
}

func (k Key) inViper() string { return strings.ReplaceAll(string(k), ".", keyDelimiter) }

func (k Key) variable() string {
	return "TILEWISE_" + strings.ToUpper(strings.ReplaceAll(string(k), ".", "_"))
}
