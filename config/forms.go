package config

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/logic/twenty48"
)

// form is how a setting's values are written. Viper's own conversions would take a mistake for a zero.
type form[T comparable] struct {
	parse func(text string) (T, bool)
	// allows is nil where all that can be parsed is allowed.
	allows func(T) bool
	// isQuantity is true where 4.000 could be meant as 4000. A scale or a share of 1.000 can only be 1.
	isQuantity bool
}

var (
	themeName   = form[string]{parse: parseName[string]}
	languageTag = form[string]{parse: parseLanguage, allows: isLanguage}
	yesOrNo     = form[bool]{parse: parseYesOrNo}
	share       = form[float64]{parse: parseShare, allows: between(0.0, 1.0)}
)

func oneOf[T ~string](names ...T) form[T] {
	return form[T]{parse: parseName[T], allows: func(name T) bool { return slices.Contains(names, name) }}
}

func oneLine(longest int) form[string] {
	return form[string]{
		parse: func(text string) (string, bool) { return strings.TrimSpace(text), true },
		allows: func(text string) bool {
			isPlain := utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
			return isPlain && utf8.RuneCountInString(text) <= longest
		},
	}
}

func count(least, most int) form[int] {
	return form[int]{parse: parseCount, allows: between(least, most), isQuantity: true}
}

func tileFrom(least int64) form[int64] {
	return form[int64]{parse: parseTile, allows: between(least, twenty48.MaxTile), isQuantity: true}
}

func distance(least, most float64) form[float64] {
	return form[float64]{parse: parseNumber, allows: between(least, most), isQuantity: true}
}

func factor(least, most float64) form[float64] {
	return form[float64]{parse: parseNumber, allows: between(least, most)}
}

func timeUpTo(longest time.Duration) form[Duration] {
	return form[Duration]{parse: parseDuration, allows: between(0, Duration(longest)), isQuantity: true}
}

func scale(least, most Scale) form[Scale] {
	allows := func(s Scale) bool { return s == AutoScale || between(least, most)(s) }
	return form[Scale]{parse: parseScale, allows: allows}
}

func between[T cmp.Ordered](least, most T) func(T) bool {
	return func(number T) bool { return number >= least && number <= most }
}

func parseName[T ~string](text string) (T, bool) { return T(yamlfile.Fold(text)), true }

// parseLanguage spells a language as its file does, so zh_cn is zh-CN.
func parseLanguage(text string) (string, bool) {
	text = yamlfile.Fold(strings.ReplaceAll(text, "_", "-"))
	for _, language := range words.Languages() {
		if yamlfile.Fold(language) == text {
			return language, true
		}
	}
	return text, true
}

func isLanguage(tag string) bool { return tag == Auto || slices.Contains(words.Languages(), tag) }

func parseYesOrNo(text string) (yes, ok bool) {
	switch yamlfile.Fold(text) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

func parseNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return number, err == nil
}

// parseShare takes 0.1 or 10%. It moves the point in the text, as a division could round 7% to another
// number than 0.07.
func parseShare(text string) (float64, bool) {
	if percent, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%"); isPercent {
		text = strings.TrimSpace(percent) + "e-2"
	}
	return parseNumber(text)
}

// parseScale takes auto, 1.5, 1.5x or 150%. It refuses 0, which would pass for auto.
func parseScale(text string) (Scale, bool) {
	text = yamlfile.Fold(text)
	if text == Auto {
		return AutoScale, true
	}
	number, ok := parseNumber(strings.TrimRight(text, "x×"))
	if percent, isPercent := strings.CutSuffix(text, "%"); isPercent {
		number, ok = parseNumber(percent)
		number /= 100
	}
	return Scale(number), ok && Scale(number) != AutoScale
}

func parseCount(text string) (int, bool) { return yamlfile.Whole(text, 0, math.MaxInt32) }

func parseTile(text string) (int64, bool) {
	tile, ok := yamlfile.Whole[int64](text, 0, twenty48.MaxTile)
	return tile, ok && twenty48.IsTile(tile)
}

// parseDuration takes a bare number as milliseconds.
func parseDuration(text string) (Duration, bool) {
	text = strings.ReplaceAll(yamlfile.Fold(text), " ", "")
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		text += "ms"
	}
	span, err := time.ParseDuration(text)
	return Duration(span), err == nil
}
