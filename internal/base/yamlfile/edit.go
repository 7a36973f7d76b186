package yamlfile

import (
	"cmp"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An edit splices the text at the places that the nodes give, as encoding them again would undo the player's
// spacing. YAML has too many forms for that to be always right, so the caller must read the result to check it.

// writtenValue matches the values whose text in the file is not their node's: quoted ones and aliases.
var writtenValue = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\*[\w-]+)`)

// Replace returns the file's text with another value for an entry.
func (f *File) Replace(e Entry, value string) string {
	start := f.offset(e.written)
	old := cmp.Or(writtenValue.FindString(f.Text[start:]), e.written.Value)
	end := min(start+len(old), len(f.Text))
	if old == "" && value != "" {
		value = " " + value // An empty value stands right after its colon.
	}
	return f.Text[:start] + value + f.Text[end:]
}

// Insert returns the file's text with more lines in a section: first in a nested one, and last in the file.
func (f *File) Insert(section Entry, lines string) string {
	if section.IsInBraces() {
		if len(section.Value.Content) > 0 {
			lines += ", "
		}
		at := f.offset(section.Value) + len("{")
		return f.Text[:at] + lines + f.Text[at:]
	}
	text, at, indent := f.Text, len(f.Text), 0
	if isNested := section.Path != ""; isNested {
		if section.IsEmpty() {
			text = f.Replace(section, "") // It may be written as ~ or null.
		}
		at, indent = lineStart(text, section.Key.Line+1), section.Key.Column+1
	}
	if !section.IsEmpty() {
		indent = section.Value.Content[0].Column - 1
	}
	before, after := text[:at], text[at:]
	eol := cmp.Or(lineEnd.FindString(text), "\n")
	endsLine := before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, eol)
	if !endsLine {
		before += eol
	}
	margin := strings.Repeat(" ", indent)
	return before + margin + strings.ReplaceAll(lines, "\n", eol+margin) + eol + after
}

// IsInBraces reports whether a section is written as {key: value}.
func (e Entry) IsInBraces() bool { return e.Value != nil && e.Value.Style&yaml.FlowStyle != 0 }

// offset turns a node's line and column, which count characters, into a count of bytes.
func (f *File) offset(node *yaml.Node) int {
	line := []rune(f.lines[min(node.Line, len(f.lines))-1])
	before := string(line[:min(node.Column-1, len(line))])
	return min(lineStart(f.Text, node.Line)+len(before), len(f.Text))
}

func lineStart(text string, line int) int {
	ends := lineEnd.FindAllStringIndex(text, line-1)
	switch {
	case line == 1:
		return 0
	case len(ends) < line-1:
		return len(text)
	default:
		return ends[line-2][1]
	}
}
