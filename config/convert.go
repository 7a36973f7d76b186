package config

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"tilewise/internal/base/yamlfile"
)

// badText says why a value cannot be decoded.
type badText struct {
	kind yamlfile.FaultKind
	text string
}

func (r badText) Error() string { return fmt.Sprintf("%s: %q", r.kind, r.text) }

// convert is the decode hook. It turns what the codec gave into what a theme's field holds.
func convert(from, to reflect.Value) (value, error) {
	target := to.Type()
	if target == reflect.TypeFor[Tile]() && isLoneValue(from.Interface()) {
		fill, err := convert(from, reflect.ValueOf(Colour("")))
		return section{"fill": fill}, err
	}
	switch given := from.Interface().(type) {
	case settingText:
		return nil, nil // Its form reads it, once Viper has ranked the sources.
	case blank:
		if given.colour != "" && target == reflect.TypeFor[Colour]() {
			return nil, badText{yamlfile.UnquotedColour, given.colour}
		}
		return nil, nil
	case string:
		return convertText(given, target)
	default:
		if wantsText := target.Kind() == reflect.String; wantsText {
			return convertText(yamlfile.SectionText, target)
		}
		return given, nil
	}
}

func isLoneValue(given value) bool {
	switch given.(type) {
	case string, blank:
		return true
	}
	return false
}

func convertText(text string, target reflect.Type) (value, error) {
	switch target {
	case reflect.TypeFor[string]():
		return strings.TrimSpace(text), nil
	case reflect.TypeFor[int64]():
		if tile, ok := parseTile(text); ok {
			return tile, nil
		}
		return nil, badText{yamlfile.BadTile, text}
	case reflect.TypeFor[Colour]():
		if colour, ok := parseColour(text); ok {
			return colour, nil
		}
		return nil, badText{yamlfile.BadColour, text}
	}
	return nil, badText{kind: yamlfile.NotASection}
}

var (
	longColour  = regexp.MustCompile(`^[[:xdigit:]]{6}$`)
	shortColour = regexp.MustCompile(`^([[:xdigit:]])([[:xdigit:]])([[:xdigit:]])$`)
)

func parseColour(text string) (string, bool) {
	digits := strings.TrimPrefix(yamlfile.Fold(text), "#")
	digits = shortColour.ReplaceAllString(digits, "$1$1$2$2$3$3")
	return "#" + digits, longColour.MatchString(digits)
}
