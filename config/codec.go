package config

import (
	"slices"
	"strings"

	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"

	"tilewise/internal/base/yamlfile"
)

const (
	// keyDelimiter is no dot, as a theme's name may have those.
	keyDelimiter = "\x00"
	// deepestKey counts the sections around themes.NAME.tiles.2.fill.
	deepestKey = 4
)

// What the codec hands to Viper, apart from plain strings.
type (
	value   = any //nolint:forbidigo // Viper's own type.
	section = map[string]value
	// emptySection has a type of its own, because Viper would drop a section with no keys.
	emptySection map[string]string
	// blank is a key with no value. colour is what YAML took for a comment there, if anything.
	blank struct{ colour string }
	// settingText is a setting's value as it is written.
	settingText string
)

func (s settingText) String() string { return string(s) }

func newViper(options ...viper.Option) *viper.Viper {
	return viper.NewWithOptions(append(options, viper.KeyDelimiter(keyDelimiter))...)
}

func inViper(key Key) string { return strings.ReplaceAll(string(key), ".", keyDelimiter) }

// place is a key of a file, with the names of the sections that it lies in.
type place struct {
	yamlfile.Entry
	parents []string
}

func (p place) inTheme() bool { return len(p.parents) > 0 && p.parents[0] == themesKey }

func (p place) isSetting() bool { return !p.inTheme() && settingAt(p.Path) != nil }

// isSection reports whether it is a section of the settings file, such as board.
func (p place) isSection() bool {
	if p.inTheme() || p.Path == "" {
		return false
	}
	return p.Path == themesKey || len(keysIn(p.Path)) > 0
}

// document is Viper's codec for one file. It hands over each scalar as text, as YAML's own types
// would turn the colour 001122 into 594, and it keeps the line of each key.
type document struct {
	*yamlfile.File
	// parents says where the file's keys would lie in the settings file.
	parents []string
	places  map[string]place
	// refused has the keys that could not be decoded, and what was wrong with each.
	refused map[string]badText
}

func newDocument(file *yamlfile.File, parents ...string) *document {
	return &document{File: file, parents: parents, refused: map[string]badText{}}
}

// dotted spells a path as faults do. Viper's decoder writes tiles[2].fill.
var dotted = strings.NewReplacer("[", ".", "]", "").Replace

// at returns where a key is written. Its nodes are nil if it is not.
func (d *document) at(path Key) place { return d.places[dotted(string(path))] }

// Decoder implements viper.DecoderRegistry.
func (d *document) Decoder(string) (viper.Decoder, error) { return d, nil }

// Decode implements viper.Decoder. The file has the text already, and takes what is wrong with it as faults.
func (d *document) Decode(_ []byte, into section) error {
	d.places = map[string]place{}
	d.fill(into, d.Top(), d.parents)
	return nil
}

func (d *document) fill(into section, from yamlfile.Entry, parents []string) {
	for _, e := range d.Entries(from) {
		here := place{e, parents}
		// A setting may be written once in its section, and again as board.size.
		if isRepeated := here.isSetting() && d.at(e.Path).isSetting(); isRepeated {
			d.FailAt(e, yamlfile.Fault{Kind: yamlfile.RepeatedKey})
			continue
		}
		if from.Path == "" && !isReportable(e.Name) {
			d.FailAt(e, here.fault(badText{kind: yamlfile.UnknownKey}))
			continue
		}
		d.places[dotted(string(e.Path))] = here
		if here.isSetting() {
			d.putSetting(into, e)
		} else if content, isGiven := d.valueAt(here); isGiven {
			into[e.Name] = content
		}
	}
}

// isReportable reports whether the decoder would name an unknown key. It takes "-" for a field.
func isReportable(name string) bool {
	return name != "" && name != "-" && !strings.Contains(name, keyDelimiter)
}

// putSetting leaves out a setting that has no value or one of the wrong type, so that the default applies.
func (d *document) putSetting(into section, e yamlfile.Entry) {
	switch {
	case e.IsEmpty():
	case settingAt(e.Path).canRead(e.Text()):
		into[inViper(Key(e.Name))] = settingText(e.Text())
	default:
		d.refused[string(e.Path)] = badText{yamlfile.BadValue, e.Text()}
	}
}

// valueAt gives nothing for an empty section of settings. It gives a blank for any other key with no value, so
// that the decoder can still name it if it is unknown.
func (d *document) valueAt(here place) (content value, isGiven bool) {
	isSection := here.isSection()
	if why, isRefused := d.refused[dotted(string(here.Path))]; isRefused {
		hasBadKey := why.kind == yamlfile.BadTile
		return blank{}, !isSection && !hasBadKey
	}
	if here.IsEmpty() {
		return blank{d.ColourInComment(here.Key.Line)}, !isSection
	}
	hasKeys := here.Value.Kind == yaml.MappingNode && len(here.parents) < deepestKey
	if !isSection && !hasKeys {
		return here.Text(), true
	}
	nested := section{}
	d.fill(nested, here.Entry, append(slices.Clip(here.parents), here.Name))
	if len(nested) == 0 {
		return emptySection{}, !isSection
	}
	return nested, true
}
