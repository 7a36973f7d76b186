// Package yamlfile reads the YAML that players write by hand, which is their settings, themes and levels.
// It keeps each value's text and line as written, so that a mistake can be named where it is.
package yamlfile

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
	// MaxSize is the most bytes that a file may have.
	MaxSize = 1 << 20
	// MaxFaults keeps a file of nonsense from drowning its first fault.
	MaxFaults = 20
	// maxAliased bounds the nodes that aliases may bring into one file.
	maxAliased = 100_000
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

// File is a file's text, and the mistakes that have been found in it so far.
type File struct {
	Path, Text string
	Faults     []Fault
	// Warnings are about what was read, but may not be what was meant.
	Warnings []Fault

	lines []string   // nil until the text is parsed
	root  *yaml.Node // nil if the file is missing, empty or not YAML
}

// Read takes a missing file as an empty one.
func Read(from storage.Files, path string) *File {
	text, err := textfile.Read(from, path, MaxSize)
	file := &File{Path: path, Text: string(text)}
	if errors.Is(err, storage.ErrTooLarge) {
		file.Fail(Fault{Kind: TooLarge})
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		file.Fail(Fault{Kind: Unreadable, Value: words.English(err), Cause: err})
	}
	return file
}

// Name returns what a theme or a level is called after its file.
func (f *File) Name() string {
	return Fold(strings.TrimSuffix(filepath.Base(f.Path), filepath.Ext(f.Path)))
}

// PlainText returns the text with the same line ends on every system.
func (f *File) PlainText() string { return lineEnd.ReplaceAllString(f.Text, "\n") }

// Fail notes a fault once, however often the file is gone through.
func (f *File) Fail(fault Fault) {
	fault.Source = f.Path
	isSame := func(other Fault) bool { return reflect.DeepEqual(other, fault) }
	if len(f.Faults) < MaxFaults && !slices.ContainsFunc(f.Faults, isSame) {
		f.Faults = append(f.Faults, fault)
	}
}

// FailAt is Fail for a fault in one entry.
func (f *File) FailAt(e Entry, fault Fault) {
	fault.Line, fault.Key = e.Key.Line, e.Path
	f.Fail(fault)
}

// Top returns the whole file as a section. The first call parses it.
func (f *File) Top() Entry {
	if f.lines == nil {
		f.lines = lineEnd.Split(f.Text, -1)
		f.root = f.parse()
	}
	return Entry{Key: f.root, Value: f.root}
}

func (f *File) parse() (root *yaml.Node) {
	decoder := yaml.NewDecoder(strings.NewReader(f.Text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		switch {
		case err != nil:
			f.Fail(f.explain(err))
			return nil
		case isNull(document.Content[0]): // A stray --- does no harm.
		case root != nil:
			f.Fail(Fault{Kind: SecondDocument, Line: document.Line})
			return nil
		default:
			root = document.Content[0]
		}
	}
	budget := maxAliased
	if root != nil && !withinBudget(root, false, &budget) {
		f.Fail(Fault{Kind: TooManyAliases})
		return nil
	}
	return root
}

// withinBudget spends one from budget on each node reached through an alias.
func withinBudget(node *yaml.Node, isAliased bool, budget *int) bool {
	if isAliased {
		*budget--
	}
	if *budget < 0 {
		return false
	}
	if node.Kind == yaml.AliasNode {
		return withinBudget(node.Alias, true, budget)
	}
	overspends := func(child *yaml.Node) bool { return !withinBudget(child, isAliased, budget) }
	return !slices.ContainsFunc(node.Content, overspends)
}

// explain looks for the usual causes of a syntax error, which the parser reports obscurely and lines away.
func (f *File) explain(err error) Fault {
	for i, line := range f.lines {
		if strings.HasPrefix(line, "```") {
			return Fault{Kind: CodeFence, Line: i + 1}
		}
		if tabIndent.MatchString(line) {
			return Fault{Kind: TabIndent, Line: i + 1}
		}
		if noBreakSpace.MatchString(line) {
			return Fault{Kind: NoBreakSpace, Line: i + 1}
		}
		if colour := f.ColourInComment(i + 1); colour != "" {
			return Fault{Kind: UnquotedColour, Line: i + 1, Value: colour}
		}
	}
	fault := Fault{Kind: NotYAML, Value: parserMessage.ReplaceAllString(err.Error(), "")}
	if match := parserMessage.FindStringSubmatch(err.Error()); match != nil {
		fault.Line, _ = strconv.Atoi(match[1])
	}
	return fault
}

// ColourInComment returns the colour with no quotes that YAML took for a comment on a line, if there is one.
func (f *File) ColourInComment(line int) string {
	if match := unquotedColour.FindStringSubmatch(f.lines[line-1]); match != nil {
		return match[1]
	}
	return ""
}
