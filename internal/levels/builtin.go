package levels

import (
	"io/fs"
	"slices"
	"strconv"
	"sync"

	"tilewise/internal/base/pause"
	"tilewise/internal/base/yamlfile"
	"tilewise/resources"
)

// Where each edition has its files, and how the IDs of its messages begin.
const (
	builtInFiles, builtInMessages = "levels/*.yaml", "level."
	firstFiles, firstMessages     = "levels/first/*.yaml", "first_level."
)

var (
	builtIn      = sync.OnceValue(func() []Level { return embeddedLevels(builtInFiles, builtInMessages) })
	firstEdition = sync.OnceValue(func() []Level { return embeddedLevels(firstFiles, firstMessages) })
)

// BuiltIn returns the levels that ship with the app, in order.
func BuiltIn() []Level { return slices.Clone(builtIn()) }

// FirstEdition returns the built-in levels as they were under the first rules. Older codes and records name them.
func FirstEdition() []Level { return slices.Clone(firstEdition()) }

func embeddedLevels(pattern, messages string) (levels []Level) {
	for i, file := range embeddedFiles(pattern) {
		pause.Offer()
		level := Read(file, strconv.Itoa(i+1))
		level.messages = messages
		levels = append(levels, level)
	}
	return levels
}

func embeddedFiles(pattern string) (files []*yamlfile.File) {
	paths, _ := fs.Glob(resources.Levels, pattern)
	for _, path := range paths {
		text, _ := fs.ReadFile(resources.Levels, path)
		files = append(files, &yamlfile.File{Path: path, Text: string(text)})
	}
	return files
}
