package config

import (
	"errors"
	"maps"
	"regexp"
	"strconv"
	"strings"

	"tilewise/internal/base/yamlfile"
)

var (
	errBrokenFile = errors.New("the file has a mistake, and is left as it is")
	errOddLayout  = errors.New("the key is written in a way that cannot be changed safely")

	plainValue = regexp.MustCompile(`^\w[\w.-]*$`)
)

// with returns the file's text with one setting changed. It reads the result to prove that nothing else has.
func (d *settingsFile) with(key Key, text string, themed *Settings) (string, error) {
	d.checkLimits(themed)
	if len(d.Faults) > 0 {
		return "", errBrokenFile
	}
	want := maps.Clone(d.values)
	want[key] = text
	isPlain := plainValue.MatchString(text) && yamlfile.Fold(text) != "null"
	if key == KeyPlayer || !isPlain {
		text = strconv.Quote(text)
	}
	edited := d.splice(key, text)
	result := readSettings(&yamlfile.File{Path: d.Path, Text: edited})
	if len(result.Faults) > 0 || !maps.Equal(result.values, want) {
		return "", errOddLayout
	}
	return edited, nil
}

// splice adds the key, and its section, if the file lacks them.
func (d *document) splice(key Key, text string) string {
	if written := d.at(key); written.Key != nil {
		return d.Replace(written.Entry, text)
	}
	sectionName, name, isNested := strings.Cut(string(key), ".")
	section := d.at(Key(sectionName)).Entry
	switch {
	case !isNested:
		return d.Insert(d.Top(), string(key)+": "+text)
	case section.Key != nil:
		return d.Insert(section, name+": "+text)
	case d.Top().IsInBraces():
		return d.Insert(d.Top(), sectionName+": {"+name+": "+text+"}")
	default:
		return d.Insert(d.Top(), sectionName+":\n  "+name+": "+text)
	}
}
