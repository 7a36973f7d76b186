package config

import (
	"slices"
	"strings"

	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"
)

const (
	// keyDelimiter is no dot, as a theme's name may have those.
	keyDelimiter = "\x00"
	// deepestKey counts the sections around themes.NAME.tiles.2.fill.
	deepestKey = 4
)

type (
	value   = any //nolint:forbidigo // Viper's own type.
	section = map[string]value
	// emptySection has a type of its own, because Viper would drop a section with no keys.
	emptySection map[string]string
	// blank is a key with no value. colour is what YAML took for a comment there, if anything.
	blank struct{ colour string }
)

// place is a key of a file, with the names of the sections that it lies in.
type place struct {
	entry
	parents []string
}

func (p place) inTheme() bool { return len(p.parents) > 0 && p.parents[0] == themesKey }

func (p place) isSetting() bool { return !p.inTheme() && p.path.isSetting() }

func (p place) isSection() bool { return !p.inTheme() && p.path.isSection() }

// document is Viper's codec for one file. It hands over each scalar as text, as YAML's own types
// would turn the colour 001122 into 594, and it keeps the line of each key.
type document struct {
	*yamlFile
	// parents says where the file's keys would lie in the settings file.
	parents []string
	places  map[string]place
	// refused has the keys that could not be decoded, and what was wrong with each.
	refused map[string]badText
}

func newDocument(file *yamlFile, parents ...string) *document {
	return &document{yamlFile: file, parents: parents, refused: map[string]badText{}}
}

func newViper(options ...viper.Option) *viper.Viper {
	return viper.NewWithOptions(append(options, viper.KeyDelimiter(keyDelimiter))...)
}

// dotted spells a path as faults do. Viper's decoder writes tiles[2].fill.
var dotted = strings.NewReplacer("[", ".", "]", "").Replace

// at returns where a key is written. Its nodes are nil if it is not.
func (d *document) at(path Key) place { return d.places[dotted(string(path))] }

// Decoder implements viper.DecoderRegistry.
func (d *document) Decoder(string) (viper.Decoder, error) { return d, nil }

// Decode implements viper.Decoder. What is wrong with the text is in the file's faults.
func (d *document) Decode(text []byte, into section) error {
	d.parse(string(text))
	d.places = map[string]place{}
	d.fill(into, d.top(), d.parents)
	return nil
}

func (d *document) fill(into section, from entry, parents []string) {
	for _, e := range d.entries(from) {
		here := place{e, parents}
		if earlier := d.at(e.path); here.isSetting() && earlier.isSetting() {
			d.failAt(e, Fault{Kind: RepeatedKey}) // Once in its section, and once as board.size.
			continue
		}
		if from.path == "" && !isReportable(e.name) {
			d.failAt(e, here.fault(badText{kind: UnknownKey}))
			continue
		}
		d.places[dotted(string(e.path))] = here
		name := e.name
		if here.isSetting() {
			name = Key(name).inViper()
		}
		if content, given := d.valueAt(here); given {
			into[name] = content
		}
	}
}

// isReportable reports whether the decoder would name an unknown key. It takes "-" for a field.
func isReportable(name string) bool {
	return name != "" && name != "-" && !strings.Contains(name, keyDelimiter)
}

// valueAt gives nothing for a setting with no value, so that the default applies.
func (d *document) valueAt(here place) (content value, given bool) {
	hasDefault := here.isSetting() || here.isSection()
	why, isRefused := d.refused[dotted(string(here.path))]
	switch {
	case isRefused:
		return blank{}, !hasDefault && why.kind != BadTile
	case isNull(here.value):
		return blank{d.colourInComment(here.key.Line)}, !hasDefault
	case here.isSection():
	case here.value.Kind != yaml.MappingNode, here.isSetting(), len(here.parents) >= deepestKey:
		return here.scalar(), true
	}
	nested := section{}
	d.fill(nested, here.entry, append(slices.Clip(here.parents), here.name))
	if len(nested) == 0 {
		return emptySection{}, !hasDefault
	}
	return nested, true
}
