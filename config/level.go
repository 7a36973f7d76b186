package config

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/resources"
)

// ProvenSeed is a seed with which every Level is known to deal, under the rule of lines.
const ProvenSeed = 1

// Text is some words by language, whose tag is in lower case.
type Text map[string]string

// Level is a match-3 level with the words that introduce it. A built-in level's ID is
// its number, and that of a player's own is the name of its file.
type Level struct {
	match3.Level
	Name, Tip Text
	Own       bool
	// Pointer is a move that the board has ready for the player to learn from, or nil.
	Pointer *grid.Move
	// Shows has what is new in the level, as cells in the notation.
	Shows []string
	// Warnings name what its file may not mean as it is read.
	Warnings []Fault
}

// BuiltInLevels returns the levels that ship with the app, in order.
func BuiltInLevels() []Level { return slices.Clone(builtInLevels()) }

// FirstLevels returns the built-in levels as they were under the first rules, which codes and records name.
func FirstLevels() []Level { return slices.Clone(firstLevels()) }

const builtInFiles, firstFiles = "levels/*.yaml", "levels/first/*.yaml"

var (
	builtInLevels = sync.OnceValue(func() []Level { return embeddedLevels(builtInFiles) })
	firstLevels   = sync.OnceValue(func() []Level { return embeddedLevels(firstFiles) })
)

func embeddedLevels(pattern string) (levels []Level) {
	for i, file := range embeddedFiles(pattern) {
		pause.Offer()
		levels = append(levels, file.level(strconv.Itoa(i+1)))
	}
	return levels
}

func embeddedFiles(pattern string) (files []*yamlFile) {
	paths, _ := fs.Glob(resources.Levels, pattern)
	for _, path := range paths {
		text, _ := fs.ReadFile(resources.Levels, path)
		files = append(files, &yamlFile{path: path, text: string(text)})
	}
	return files
}

const levelsName = "levels"

// LevelsDir returns the folder of the player's own levels.
func (s *Source) LevelsDir() string { return filepath.Join(filepath.Dir(s.path), levelsName) }

// Levels returns the built-in levels and then the player's own, less those that have faults.
func (s *Source) Levels() (levels []Level, faults []Fault) {
	levels = BuiltInLevels()
	for _, path := range yamlFiles(s.files, s.LevelsDir()) {
		file := readFile(s.files, path)
		if isTaken(levels, file.name()) {
			file.fail(Fault{Kind: TakenLevel, Value: file.name()})
		}
		level := file.level(file.name())
		level.Own, level.Warnings = true, file.warnings
		faults = append(faults, file.faults...)
		if len(file.faults) == 0 {
			levels = append(levels, level)
		}
	}
	return levels, faults
}

// isTaken keeps all numbers for built-in levels, so that a later one cannot take over a player's progress.
func isTaken(levels []Level, id string) bool {
	_, notNumber := strconv.Atoi(id)
	_, found := LevelByID(levels, id)
	return notNumber == nil || found
}

// LevelByID returns the level with this ID, which may be the endless one.
func LevelByID(levels []Level, id string) (Level, bool) {
	if id == match3.Endless {
		return Level{Level: match3.EndlessLevel()}, true
	}
	if i := slices.IndexFunc(levels, func(level Level) bool { return level.ID == id }); i >= 0 {
		return levels[i], true
	}
	return Level{}, false
}

// FindLevel returns the level with this ID or name, in any letter case and language, or the endless one.
func FindLevel(levels []Level, name string) (Level, bool) {
	name = fold(name)
	if level, found := LevelByID(levels, name); found {
		return level, true
	}
	isNamed := func(level Level) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(level.Name)), func(its string) bool {
			return fold(its) == name
		})
	}
	// A name finds what it always has: a level that had it in the first edition, or else the player's own.
	if i := slices.IndexFunc(firstLevels(), isNamed); i >= 0 {
		if level, found := LevelByID(levels, firstLevels()[i].ID); found {
			return level, true
		}
	}
	isOwnAndNamed := func(level Level) bool { return level.Own && isNamed(level) }
	for _, isMeant := range []func(Level) bool{isOwnAndNamed, isNamed} {
		if i := slices.IndexFunc(levels, isMeant); i >= 0 {
			return levels[i], true
		}
	}
	return Level{}, false
}
