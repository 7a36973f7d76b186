package config

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"
)

// byJSONNames has Viper decode with our hook, into the fields that `config show` names.
func byJSONNames(decoder *mapstructure.DecoderConfig) {
	decoder.TagName = "json"
	decoder.DecodeHook = mapstructure.DecodeHookFuncValue(convert)
}

// decode has Viper read a file into a T, less its mistakes, which it notes in the file's faults.
func decode[T Settings | Theme](d *document) (T, *viper.Viper) {
	v := newViper(viper.WithDecoderRegistry(d))
	v.SetConfigType("yaml")
	var (
		result T
		report mapstructure.Metadata
	)
	read := func() error {
		result, report = *new(T), mapstructure.Metadata{}
		reporting := func(decoder *mapstructure.DecoderConfig) { decoder.Metadata = &report }
		return errors.Join(
			v.ReadConfig(strings.NewReader(d.text)),
			v.Unmarshal(&result, byJSONNames, reporting),
		)
	}
	// One bad value costs its whole theme and hides the unknown keys, so read again without it.
	if err := read(); err != nil {
		d.refuse(err)
		d.refuse(read())
	}
	for _, name := range report.Unused {
		d.refused[dotted(name)] = badText{kind: UnknownKey}
	}
	d.failRefused()
	return result, v
}

// refuse notes each key that the decoder's error names.
func (d *document) refuse(err error) {
	switch err := err.(type) { //nolint:errorlint // It goes through the whole tree.
	case *mapstructure.DecodeError:
		why, _ := errors.AsType[badText](err)
		why.kind = cmp.Or(why.kind, NotASection)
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
	names := slices.DeleteFunc(slices.Collect(maps.Keys(d.refused)), func(name string) bool {
		return d.places[name].key == nil
	})
	slices.SortFunc(names, func(a, b string) int {
		first, second := d.places[a].key, d.places[b].key
		return cmp.Or(first.Line-second.Line, first.Column-second.Column, cmp.Compare(a, b))
	})
	for _, name := range names {
		at := d.places[name]
		d.failAt(at.entry, at.fault(d.refused[name]))
	}
}

func (p place) fault(why badText) Fault {
	switch {
	case p.isSetting():
		return Fault{Kind: BadValue, Value: p.scalar()}
	case why.kind == UnknownKey:
		return Fault{Kind: UnknownKey, Choices: p.allowedKeys()}
	}
	return Fault{Kind: why.kind, Value: why.text}
}

func (p place) allowedKeys() []string {
	switch {
	case !p.inTheme():
		return Key(strings.Join(p.parents, ".")).children()
	case len(p.parents) == deepestKey:
		return []string{"fill", "text"}
	}
	return themeKeys()
}
