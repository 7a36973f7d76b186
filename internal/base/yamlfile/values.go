package yamlfile

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Fold returns a name as it is compared: in lower case, with no spaces around it.
func Fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// Whole reads a whole number within limits. It may also be written as 4.0 or 2e3.
func Whole[T ~int | ~int64](text string, least, most T) (whole T, ok bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	isWhole := err == nil && number == math.Trunc(number)
	return T(number), isWhole && number >= float64(least) && number <= float64(most)
}

var dottedThousand = regexp.MustCompile(`^\s*[1-9]\d{0,2}\.000\s*(?i:ms)?\s*$`)

// WarnOfDots notes each 4.000 under a key that takes numbers. It is 4 to YAML, and 4000 in many countries.
func (f *File) WarnOfDots(e Entry) {
	numbers := []*yaml.Node{e.Value}
	if e.Value.Kind == yaml.SequenceNode {
		numbers = e.Value.Content
	}
	for _, n := range numbers {
		if dottedThousand.MatchString(n.Value) {
			warning := Fault{Kind: DottedNumber, Source: f.Path, Line: n.Line, Key: e.Path, Value: n.Value}
			f.Warnings = append(f.Warnings, warning)
		}
	}
}
