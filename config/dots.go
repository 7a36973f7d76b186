package config

import (
	"regexp"

	"go.yaml.in/yaml/v3"
)

var dottedThousand = regexp.MustCompile(`^\s*[1-9]\d{0,2}\.000\s*(?i:ms)?\s*$`)

// countedKeys are the settings in which a thousand could be meant. A scale or a share of 1.000 can only be 1.
var countedKeys = []Key{KeySize, KeyGoal, KeySlide, KeyPop, KeySwipeDistance}

// warnOfDots notes each 4.000 under a key that takes numbers. It is 4 to YAML, and 4000 in many countries.
func (f *yamlFile) warnOfDots(e entry) {
	numbers := []*yaml.Node{e.value}
	if e.value.Kind == yaml.SequenceNode {
		numbers = e.value.Content
	}
	for _, number := range numbers {
		if dottedThousand.MatchString(number.Value) {
			f.warnings = append(f.warnings, Fault{
				Kind:   DottedNumber,
				Source: f.path,
				Line:   number.Line,
				Key:    e.path,
				Value:  number.Value,
			})
		}
	}
}

// doubts needs the forbidden values dropped, as each of those has its own message.
func (d *settingsFile) doubts() []Fault {
	for _, key := range countedKeys {
		if _, given := d.values[key]; given {
			d.warnOfDots(d.at(key).entry)
		}
	}
	return d.warnings
}
