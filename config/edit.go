package config

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	errBrokenFile = errors.New("the file has a mistake, and is left as it is")
	errOddLayout  = errors.New("the key is written in a way that cannot be changed safely")

	plainValue = regexp.MustCompile(`^\w[\w.-]*$`)
	// writtenValue matches the values whose text in the file is not their node's: quoted ones and aliases.
	writtenValue = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\*[\w-]+)`)
)

// with returns the file's text with one setting changed. It splices the text at
// the places that the nodes give, as encoding them again would undo the
// player's spacing, and then reads the result to prove that nothing else changed.
func (d *settingsFile) with(key Key, text string, themed *Settings) (string, error) {
	d.dropForbidden(themed)
	if len(d.faults) > 0 {
		return "", errBrokenFile
	}
	want := maps.Clone(d.values)
	want[key] = text
	if key == KeyPlayer || !plainValue.MatchString(text) || fold(text) == "null" {
		text = strconv.Quote(text)
	}
	edited := d.splice(key, text)
	result := readSettings(&yamlFile{path: d.path, text: edited})
	if len(result.faults) > 0 || !maps.Equal(result.values, want) {
		return "", errOddLayout
	}
	return edited, nil
}

func (d *document) splice(key Key, text string) string {
	if written := d.at(key); written.key != nil {
		return d.replace(written.entry, text)
	}
	sectionName, name, nested := strings.Cut(string(key), ".")
	section := d.at(Key(sectionName)).entry
	switch {
	case !nested:
		return d.insert(d.top(), string(key)+": "+text)
	case section.key != nil:
		return d.insert(section, name+": "+text)
	case isFlow(d.root):
		return d.insert(d.top(), sectionName+": {"+name+": "+text+"}")
	default:
		return d.insert(d.top(), sectionName+":\n  "+name+": "+text)
	}
}

// replace puts text in the place of an entry's value.
func (d *document) replace(e entry, text string) string {
	start := d.offset(e.written)
	old := cmp.Or(writtenValue.FindString(d.text[start:]), e.written.Value)
	if old == "" && text != "" {
		text = " " + text // An empty value stands right after its colon.
	}
	return d.text[:start] + text + d.text[min(start+len(old), len(d.text)):]
}

// insert adds lines to a section: first in a nested one, and last in the file.
func (d *document) insert(section entry, lines string) string {
	if isFlow(section.value) {
		if len(section.value.Content) > 0 {
			lines += ", "
		}
		at := d.offset(section.value) + len("{")
		return d.text[:at] + lines + d.text[at:]
	}
	text, at, indent := d.text, len(d.text), 0
	if section.path != "" {
		indent = section.key.Column + 1
		if isNull(section.value) {
			text = d.replace(section, "")
		}
		at = lineStart(text, section.key.Line+1)
	}
	if !isNull(section.value) {
		indent = section.value.Content[0].Column - 1
	}
	eol := cmp.Or(lineEnd.FindString(text), "\n")
	var added string
	if at > 0 && !strings.HasSuffix(text[:at], "\n") && !strings.HasSuffix(text[:at], eol) {
		added = eol
	}
	for line := range strings.SplitSeq(lines, "\n") {
		added += strings.Repeat(" ", indent) + line + eol
	}
	return text[:at] + added + text[at:]
}

func isFlow(node *yaml.Node) bool { return node != nil && node.Style&yaml.FlowStyle != 0 }

// offset turns a node's line and column, which count characters, into a count of bytes.
func (d *document) offset(node *yaml.Node) int {
	line := []rune(d.lines[min(node.Line, len(d.lines))-1])
	return min(len(d.text), lineStart(d.text, node.Line)+len(string(line[:min(node.Column-1, len(line))])))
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
