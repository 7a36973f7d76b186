package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"

	"tilewise/internal/base/yamlfile"
)

// decode has Viper read a file into a T, less its mistakes, which it notes in the file's faults.
func decode[T Settings | Theme](d *document) (T, *viper.Viper) {
	v := newViper(viper.WithDecoderRegistry(d))
	v.SetConfigType("yaml")
	var (
		result T
		report mapstructure.Metadata
	)
	options := func(decoder *mapstructure.DecoderConfig) {
		decoder.TagName = "json" // The file has the keys that `config show` prints.
		decoder.DecodeHook = mapstructure.DecodeHookFuncValue(convert)
		decoder.Metadata = &report
	}
	read := func() error {
		result, report = *new(T), mapstructure.Metadata{}
		return errors.Join(v.ReadConfig(strings.NewReader(d.Text)), v.Unmarshal(&result, options))
	}
	// One bad value costs its whole theme and hides the unknown keys, so read again without it.
	if err := read(); err != nil {
		d.refuse(err)
		d.refuse(read())
	}
	for _, name := range report.Unused {
		d.refused[dotted(name)] = badText{kind: yamlfile.UnknownKey}
	}
	d.failRefused()
	return result, v
}

// refuse notes each key that the decoder's error names.
func (d *document) refuse(err error) {
	switch err := err.(type) { //nolint:errorlint // It goes through the whole tree.
	case *mapstructure.DecodeError:
		why, _ := errors.AsType[badText](err)
		why.kind = cmp.Or(why.kind, yamlfile.NotASection)
		d.refused[dotted(err.Name())] = why
	case interface{ Unwrap() []error }:
		for _, inner := range err.Unwrap() {
			d.refuse(inner)
		}
	case interface{ Unwrap() error }:
		d.refuse(err.Unwrap())
	}
}

// failRefused goes in the order of the file, as only the first faults are kept.
func (d *document) failRefused() {
	hasNoPlace := func(name string) bool { return d.places[name].Key == nil }
	names := slices.DeleteFunc(slices.Collect(maps.Keys(d.refused)), hasNoPlace)
	slices.SortFunc(names, func(a, b string) int {
		first, second := d.places[a].Key, d.places[b].Key
		return cmp.Or(first.Line-second.Line, first.Column-second.Column, cmp.Compare(a, b))
	})
	for _, name := range names {
		at := d.places[name]
		d.FailAt(at.Entry, at.fault(d.refused[name]))
	}
}

func (p place) fault(why badText) yamlfile.Fault {
	if why.kind == yamlfile.UnknownKey {
		return yamlfile.Fault{Kind: yamlfile.UnknownKey, Choices: p.allowedKeys()}
	}
	return yamlfile.Fault{Kind: why.kind, Value: why.text}
}

func (p place) allowedKeys() []string {
	switch {
	case !p.inTheme():
		return keysIn(Key(strings.Join(p.parents, ".")))
	case len(p.parents) == deepestKey:
		return []string{"fill", "text"}
	}
	return themeKeys()
}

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
	case reflect.TypeFor[Backdrop]():
		if backdrop := Backdrop(yamlfile.Fold(text)); backdrop == Scenes || backdrop == Plain {
			return backdrop, nil
		}
		return nil, badText{yamlfile.BadBackdrop, text}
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
