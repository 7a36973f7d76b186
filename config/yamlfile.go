package config

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/base/words"
)

const (
	// MaxFileSize is the most that the settings, a theme or a level may take.
	MaxFileSize = 1 << 20
	// maxAliased bounds the nodes that aliases may bring into one file.
	maxAliased = 100_000
	// maxFaults keeps a file of nonsense from drowning its first fault.
	maxFaults = 20
	// sectionText stands for a section where a value should be.
	sectionText = "{…}"
)

var (
	lineEnd        = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	parserMessage  = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	tabIndent      = regexp.MustCompile(`^ *\t\s*[^\s#]`)
	noBreakSpace   = regexp.MustCompile(`^(?: *|[^#"':]*:)[\x{a0}\x{3000}]`)
	unquotedColour = regexp.MustCompile(
		`^[^#]*(?:"[^"]*"[^#]*)*:\s+(#[[:xdigit:]]{6}|#[[:xdigit:]]{3})(?:$|[\s,}])`,
	)
)

// yamlFile is a file read as nodes, which keep each value's line and its text as written.
type yamlFile struct {
	path   string
	text   string
	lines  []string
	root   *yaml.Node // nil if the file is missing, empty or not YAML
	faults []Fault
	// warnings are about what was read, but may not be what was meant.
	warnings []Fault
}

// entry is a key of a mapping, with its value.
type entry struct {
	name       string
	path       Key
	key, value *yaml.Node
	// written is the value as it stands in the file, which may be an alias.
	written *yaml.Node
}

// readFile takes a missing file as an empty one.
func readFile(from storage.Files, path string) *yamlFile {
	text, err := textfile.Read(from, path, MaxFileSize)
	file := &yamlFile{path: path, text: string(text)}
	if errors.Is(err, storage.ErrTooLarge) {
		file.fail(Fault{Kind: TooLarge})
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		file.fail(Fault{Kind: Unreadable, Value: words.English(err), Cause: err})
	}
	return file
}

func (f *yamlFile) parse(text string) {
	f.lines = lineEnd.Split(text, -1)
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root *yaml.Node
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			if budget := maxAliased; root != nil && !withinBudget(root, false, &budget) {
				f.fail(Fault{Kind: TooManyAliases})
			} else {
				f.root = root
			}
			return
		case err != nil:
			f.fail(f.explain(err))
			return
		case isNull(document.Content[0]):
		case root != nil:
			f.fail(Fault{Kind: SecondDocument, Line: document.Line})
			return
		default:
			root = document.Content[0]
		}
	}
}

// withinBudget spends one from budget on each node reached through an alias.
func withinBudget(node *yaml.Node, aliased bool, budget *int) bool {
	if aliased {
		if *budget--; *budget < 0 {
			return false
		}
	}
	if node.Kind == yaml.AliasNode {
		return withinBudget(node.Alias, true, budget)
	}
	overspends := func(child *yaml.Node) bool { return !withinBudget(child, aliased, budget) }
	return !slices.ContainsFunc(node.Content, overspends)
}

// explain looks for the usual causes of a syntax error, which the parser reports obscurely and lines away.
func (f *yamlFile) explain(err error) Fault {
	for i, line := range f.lines {
		if tabIndent.MatchString(line) {
			return Fault{Kind: TabIndent, Line: i + 1}
		}
		if noBreakSpace.MatchString(line) {
			return Fault{Kind: NoBreakSpace, Line: i + 1}
		}
		if colour := f.colourInComment(i + 1); colour != "" {
			return Fault{Kind: UnquotedColour, Line: i + 1, Value: colour}
		}
	}
	fault := Fault{Kind: NotYAML, Value: parserMessage.ReplaceAllString(err.Error(), "")}
	if match := parserMessage.FindStringSubmatch(err.Error()); match != nil {
		fault.Line, _ = strconv.Atoi(match[1])
	}
	return fault
}

func (f *yamlFile) colourInComment(line int) string {
	if match := unquotedColour.FindStringSubmatch(f.lines[line-1]); match != nil {
		return match[1]
	}
	return ""
}

// fail notes a fault once, however often the file is gone through.
func (f *yamlFile) fail(fault Fault) {
	fault.Source = f.path
	isKnown := func(other Fault) bool { return reflect.DeepEqual(other, fault) }
	if len(f.faults) < maxFaults && !slices.ContainsFunc(f.faults, isKnown) {
		f.faults = append(f.faults, fault)
	}
}

func (f *yamlFile) failAt(e entry, fault Fault) {
	fault.Line, fault.Key = e.key.Line, e.path
	f.fail(fault)
}

// name returns what a theme or a level is called after its file.
func (f *yamlFile) name() string {
	return fold(strings.TrimSuffix(filepath.Base(f.path), filepath.Ext(f.path)))
}

// top returns the whole file as a section.
func (f *yamlFile) top() entry { return entry{key: f.root, value: f.root} }

// entries returns a section's keys in lower case, with aliases and merges resolved. An empty section has none.
func (f *yamlFile) entries(section entry) []entry {
	if isNull(section.value) {
		return nil
	}
	if section.value.Kind != yaml.MappingNode {
		f.failAt(section, Fault{Kind: NotASection})
		return nil
	}
	var own, merged []entry
	seen := map[string]bool{}
	for pair := range slices.Chunk(section.value.Content, 2) {
		e := entry{
			name:    fold(pair[0].Value),
			path:    section.path,
			key:     pair[0],
			value:   dealias(pair[1]),
			written: pair[1],
		}
		if pair[0].Tag == "!!merge" {
			merged = append(merged, f.mergedEntries(e)...)
			continue
		}
		e.path = Key(strings.TrimPrefix(string(section.path)+"."+e.name, "."))
		if seen[e.name] {
			f.failAt(e, Fault{Kind: RepeatedKey})
			continue
		}
		seen[e.name] = true
		own = append(own, e)
	}
	return append(own, slices.DeleteFunc(merged, func(e entry) bool { return seen[e.name] })...)
}

// mergedEntries returns what "<<" brings in. Of several sections, the first that has a key gives it.
func (f *yamlFile) mergedEntries(merge entry) (merged []entry) {
	if merge.value.Kind != yaml.SequenceNode {
		return f.entries(merge)
	}
	for _, section := range merge.value.Content {
		merge.value = dealias(section)
		for _, e := range f.entries(merge) {
			if !slices.ContainsFunc(merged, func(earlier entry) bool { return earlier.name == e.name }) {
				merged = append(merged, e)
			}
		}
	}
	return merged
}

func dealias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node == nil || node.Tag == "!!null" }

// scalar returns a value as written, and a stand-in that no setting allows for a list or a section.
func (e entry) scalar() string {
	switch e.value.Kind {
	case yaml.SequenceNode:
		return "[…]"
	case yaml.MappingNode:
		return sectionText
	default:
		return e.value.Value
	}
}

func yamlFiles(from storage.Files, dir string) (paths []string) {
	names, _ := from.List(dir)
	for _, name := range names {
		if isYAML(name) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

// isYAML passes over the hidden files that editors leave beside one that is open.
func isYAML(name string) bool {
	ext := fold(filepath.Ext(name))
	return !strings.HasPrefix(name, ".") && (ext == ".yaml" || ext == ".yml")
}
