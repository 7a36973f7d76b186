package yamlfile

import (
	"iter"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// SectionText stands for a section where a value should be.
const SectionText = "{…}"

// Key is the path of a key in a file, such as board.size.
type Key string

// Entry is a key of a section, with its value. The nodes of one that is not in the file are nil.
type Entry struct {
	// Name is the last part of Path. Both are in lower case.
	Name       string
	Path       Key
	Key, Value *yaml.Node
	// written is the value as it stands in the file, which may be an alias.
	written *yaml.Node
}

// IsEmpty reports whether the key has no value.
func (e Entry) IsEmpty() bool { return isNull(e.Value) }

// Text returns a value as written. For a list or a section it returns a stand-in.
func (e Entry) Text() string {
	switch e.Value.Kind {
	case yaml.SequenceNode:
		return "[…]"
	case yaml.MappingNode:
		return SectionText
	default:
		return e.Value.Value
	}
}

// Items returns the text of each value in a list, and nothing for any other entry.
func (e Entry) Items() (texts []string) {
	if e.Value.Kind == yaml.SequenceNode {
		for _, item := range e.Value.Content {
			texts = append(texts, dealias(item).Value)
		}
	}
	return texts
}

// Entries returns a section's keys, with aliases and merges resolved. An empty section has none.
func (f *File) Entries(section Entry) []Entry {
	if section.IsEmpty() {
		return nil
	}
	if section.Value.Kind != yaml.MappingNode {
		f.FailAt(section, Fault{Kind: NotASection})
		return nil
	}
	var own, merged []Entry
	seen := map[string]bool{}
	for pair := range slices.Chunk(section.Value.Content, 2) {
		key, value := pair[0], pair[1]
		e := Entry{Name: Fold(key.Value), Path: section.Path, Key: key, Value: dealias(value), written: value}
		if key.Tag == "!!merge" {
			merged = append(merged, f.mergedEntries(e)...)
			continue
		}
		e.Path = Key(strings.TrimPrefix(string(section.Path)+"."+e.Name, "."))
		if seen[e.Name] {
			f.FailAt(e, Fault{Kind: RepeatedKey})
			continue
		}
		seen[e.Name] = true
		own = append(own, e)
	}
	isOverruled := func(e Entry) bool { return seen[e.Name] }
	return append(own, slices.DeleteFunc(merged, isOverruled)...)
}

// mergedEntries returns what "<<" brings in. Of several sections, the first that has a key gives it.
func (f *File) mergedEntries(merge Entry) (merged []Entry) {
	if merge.Value.Kind != yaml.SequenceNode {
		return f.Entries(merge)
	}
	for _, section := range merge.Value.Content {
		merge.Value = dealias(section)
		for _, e := range f.Entries(merge) {
			if !slices.ContainsFunc(merged, func(earlier Entry) bool { return earlier.Name == e.Name }) {
				merged = append(merged, e)
			}
		}
	}
	return merged
}

// EntriesNamed yields a section's entries, each with the index of its name. A name's first letter stands
// for it too, and any other key is a fault.
func (f *File) EntriesNamed(section Entry, names []string) iter.Seq2[int, Entry] {
	return func(yield func(int, Entry) bool) {
		for _, e := range f.Entries(section) {
			isMeant := func(name string) bool { return e.Name == name || e.Name == name[:1] }
			i := slices.IndexFunc(names, isMeant)
			if i < 0 {
				f.FailAt(e, Fault{Kind: UnknownKey, Choices: names})
			} else if !yield(i, e) {
				return
			}
		}
	}
}

func dealias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node == nil || node.Tag == "!!null" }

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
