package config

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

// badText says why a value cannot be decoded.
type badText struct {
	kind FaultKind
	text string
}

func (r badText) Error() string { return fmt.Sprintf("%s: %q", r.kind, r.text) }

// parser reads the text of one type, and names the fault in a text that it cannot read.
type parser struct {
	parse func(text string) (value, bool)
	fault FaultKind
}

// parsers replace Viper's own conversions, which would take a mistake for a zero.
var parsers = map[reflect.Type]parser{
	reflect.TypeFor[string]():      {parseWords, BadValue},
	reflect.TypeFor[match3.Rule](): {parseWords, BadValue},
	reflect.TypeFor[bool]():        {parseYesOrNo, BadValue},
	reflect.TypeFor[int]():         {parseCount, BadValue},
	reflect.TypeFor[float64]():     {parseNumber, BadValue},
	reflect.TypeFor[Duration]():    {parseDuration, BadValue},
	reflect.TypeFor[Scale]():       {parseScale, BadValue},
	reflect.TypeFor[int64]():       {parseTileValue, BadTile},
	reflect.TypeFor[Colour]():      {parseColour, BadColour},
}

// shares names the key of a section that may be a percentage. No other plain number may.
var shares = map[reflect.Type]string{
	reflect.TypeFor[Board](): "four_chance",
	reflect.TypeFor[Sound](): "volume",
}

// convert is the decode hook. It turns what the codec gave into what a field holds.
func convert(from, to reflect.Value) (value, error) {
	given, target := from.Interface(), to.Type()
	text, isText := given.(string)
	empty, isBlank := given.(blank)
	if target == reflect.TypeFor[Tile]() && (isText || isBlank) {
		fill, err := convert(from, reflect.ValueOf(Colour("")))
		return section{"fill": fill}, err // A lone colour is a tile's fill.
	}
	scalar, isScalar := parsers[target]
	switch {
	case isBlank && empty.colour != "" && target == reflect.TypeFor[Colour]():
		return nil, badText{UnquotedColour, empty.colour}
	case isBlank:
		return nil, nil
	case !isScalar && isText:
		return nil, badText{kind: NotASection}
	case shares[target] != "":
		return withoutPercent(given, shares[target]), nil
	case !isScalar:
		return given, nil
	case !isText:
		text = sectionText
	}
	if parsed, ok := scalar.parse(text); ok {
		return parsed, nil
	}
	return nil, badText{scalar.fault, text}
}

// withoutPercent writes a section's share of 10% as a number.
func withoutPercent(given value, name string) value {
	keys, _ := given.(section)
	text, _ := keys[name].(string)
	percent, isPercent := strings.CutSuffix(fold(text), "%")
	if !isPercent {
		return given
	}
	keys = maps.Clone(keys)
	keys[name] = strings.TrimSpace(percent) + "e-2"
	return keys
}

func fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func parseWords(text string) (value, bool) { return strings.TrimSpace(text), true }

func parseYesOrNo(text string) (value, bool) {
	yes := slices.Contains([]string{"true", "yes", "on", "1"}, fold(text))
	no := slices.Contains([]string{"false", "no", "off", "0"}, fold(text))
	return yes, yes || no
}

func parseNumber(text string) (value, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return number, err == nil
}

// parseScale takes auto, 1.5, 1.5x or 150%. It refuses 0, which would pass for auto.
func parseScale(text string) (value, bool) {
	text = fold(text)
	if text == Auto {
		return AutoScale, true
	}
	unit := 1.0
	digits, isPercent := strings.CutSuffix(text, "%")
	if isPercent {
		unit = 100
	} else {
		digits = strings.TrimRight(text, "x×")
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	scale := Scale(number / unit)
	return scale, err == nil && scale != AutoScale
}

func parseCount(text string) (value, bool) {
	var count int
	ok := whole(&count, text, 0, math.MaxInt32)
	return count, ok
}

func parseTileValue(text string) (value, bool) {
	var tile int64
	ok := whole(&tile, text, 0, twenty48.MaxTile)
	return tile, ok && twenty48.IsTile(tile)
}

// whole also takes a whole number that is written as 4.0 or 2e3.
func whole[T int | int64](into *T, text string, least, most T) bool {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	*into = T(number)
	return err == nil && number == math.Trunc(number) && within(number, float64(least), float64(most))
}

// parseDuration takes a bare number as milliseconds.
func parseDuration(text string) (value, bool) {
	text = strings.ReplaceAll(fold(text), " ", "")
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		text += "ms"
	}
	span, err := time.ParseDuration(text)
	return span, err == nil
}

var (
	longColour  = regexp.MustCompile(`^[[:xdigit:]]{6}$`)
	shortColour = regexp.MustCompile(`^([[:xdigit:]])([[:xdigit:]])([[:xdigit:]])$`)
)

func parseColour(text string) (value, bool) {
	digits := strings.TrimPrefix(fold(text), "#")
	digits = shortColour.ReplaceAllString(digits, "$1$1$2$2$3$3")
	return "#" + digits, longColour.MatchString(digits)
}
