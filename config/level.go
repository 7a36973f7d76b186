package config

import (
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"tilewise/logic/match3"
	"tilewise/resources"
)

const (
	maxLevelScore   = 1_000_000_000
	maxLevelCollect = 9999
)

// ProvenSeed is a seed with which every Level is known to deal, under the rule of lines.
const ProvenSeed = 1

var levelKeys = []string{"name", "tip", "colours", "moves", "score", "collect", "stars", "board"}

var dottedThousand = regexp.MustCompile(`^\s*[1-9]\d{0,2}\.000\s*$`)

// Text is some words by language, whose tag is in lower case.
type Text map[string]string

// Level is a match-3 level with the words that introduce it. A built-in level's ID is
// its number, and that of a player's own is the name of its file.
type Level struct {
	match3.Level
	Name, Tip Text
	Own       bool
	// Warnings name what its file may not mean as it is read.
	Warnings []Fault
}

// BuiltInLevels returns the levels that ship with the app, in order.
func BuiltInLevels() []Level { return slices.Clone(builtInLevels()) }

var builtInLevels = sync.OnceValue(func() (levels []Level) {
	for i, file := range builtInLevelFiles() {
		levels = append(levels, file.level(strconv.Itoa(i+1)))
	}
	return levels
})

func builtInLevelFiles() (files []*yamlFile) {
	paths, _ := fs.Glob(resources.Levels, "levels/*.yaml")
	for _, path := range paths {
		text, _ := fs.ReadFile(resources.Levels, path)
		files = append(files, &yamlFile{path: path, text: string(text)})
	}
	return files
}

// LevelsDir returns the folder of the player's own levels.
func (s *Source) LevelsDir() string { return filepath.Join(filepath.Dir(s.path), "levels") }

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
	other, found := FindLevel(levels, id)
	return notNumber == nil || found && other.ID == id
}

// FindLevel returns the level with this ID or name, in any letter case and language, or the endless one.
func FindLevel(levels []Level, name string) (Level, bool) {
	name = fold(name)
	if name == match3.Endless {
		return Level{Level: match3.EndlessLevel()}, true
	}
	if i := slices.IndexFunc(levels, func(level Level) bool { return level.ID == name }); i >= 0 {
		return levels[i], true
	}
	for _, level := range levels {
		for _, its := range level.Name {
			if fold(its) == name {
				return level, true
			}
		}
	}
	return Level{}, false
}

func (f *yamlFile) level(id string) Level {
	f.parse(f.text)
	level := Level{Level: match3.EndlessLevel(), Name: Text{"en": id}}
	level.ID = id
	var board entry
	for _, e := range f.entries(f.top()) {
		if isNull(e.value) {
			continue
		}
		allowed := true
		f.warnOfDots(e)
		switch e.name {
		case "name":
			level.Name = f.words(e)
		case "tip":
			level.Tip = f.words(e)
		case "colours", "colors":
			allowed = whole(&level.Colours, e.scalar(), match3.MinColours, match3.MaxColours)
			e.path = "colours"
		case "moves":
			allowed = whole(&level.Moves, e.scalar(), 1, match3.MaxMoves)
		case "score":
			allowed = whole(&level.Score, e.scalar(), 0, maxLevelScore)
		case "collect":
			for colour, count := range f.byColour(e) {
				f.warnOfDots(count)
				if !whole(&level.Collect[colour-match3.Red], count.scalar(), 0, maxLevelCollect) {
					f.failAt(count, Fault{Kind: BadLevel, Value: count.scalar()})
				}
			}
		case "stars":
			allowed = stars(&level.Stars, e.value)
		case "board":
			board, level.Layout = e, e.scalar()
		default:
			f.failAt(e, Fault{Kind: UnknownKey, Choices: levelKeys})
		}
		if !allowed {
			f.failAt(e, Fault{Kind: BadLevel, Value: e.scalar()})
		}
	}
	if len(f.faults) == 0 {
		f.checkLevel(&level.Level, board)
	}
	return level
}

// warnOfDots notes each 4.000 under a key that takes numbers. It is 4 to YAML, and 4000 in many countries.
func (f *yamlFile) warnOfDots(e entry) {
	if e.name == "name" || e.name == "tip" {
		return
	}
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

// checkLevel deals the level, which is the only proof that it can be played, and tidies its layout.
func (f *yamlFile) checkLevel(level *match3.Level, board entry) {
	if level.Moves == 0 {
		f.fail(Fault{Kind: MissingKey, Key: "moves"})
		return
	}
	if level.Stars == (match3.Stars{}) {
		first := cmp.Or(level.Score, int64(level.Moves)*200)
		level.Stars = match3.Stars{first, first * 3 / 2, first * 2}
	}
	_, err := match3.Deal(match3.Rules{Rule: match3.Lines, Level: *level}, ProvenSeed)
	fault := Fault{Kind: BadShape}
	if board.key != nil {
		fault.Line = board.key.Line
	}
	pointAt := func(row int) {
		if board.value.Style == yaml.LiteralStyle {
			fault.Line += row
		}
	}
	gap, isGap := errors.AsType[match3.GapError](err)
	switch cell, isCell := errors.AsType[match3.CellError](err); {
	case err == nil:
		layout, _ := match3.ParseLayout(level.Layout)
		level.Layout = match3.BoardText(layout)
		return
	case isCell:
		fault.Kind, fault.Value = BadCell, cell.Text
		pointAt(cell.Row)
	case isGap:
		row, column := int(gap.Cell.Row)+1, int(gap.Cell.Col)+1
		fault.Kind, fault.Row, fault.Column = UnfillableCell, row, column
		pointAt(row)
	case errors.Is(err, match3.ErrMatch):
		fault.Kind = StandingMatch
	case errors.Is(err, match3.ErrNoMove):
		fault.Kind = NoMove
	case !errors.Is(err, match3.ErrShape):
		fault = Fault{Kind: BadGoals}
	}
	f.fail(fault)
}

// words takes a lone text as English, which every language falls back on.
func (f *yamlFile) words(section entry) Text {
	if section.value.Kind == yaml.ScalarNode {
		return Text{"en": strings.TrimSpace(section.scalar())}
	}
	text := Text{}
	for _, e := range f.entries(section) {
		text[strings.ReplaceAll(e.name, "_", "-")] = strings.TrimSpace(e.scalar())
	}
	return text
}

func stars(into *match3.Stars, list *yaml.Node) bool {
	if list.Kind != yaml.SequenceNode || len(list.Content) != len(into) {
		return false
	}
	for i, score := range list.Content {
		if !whole(&into[i], score.Value, 1, maxLevelScore) {
			return false
		}
	}
	return slices.IsSorted(into[:])
}

// byColour yields a section's entries, whose keys are the names of candy colours or their first letters.
func (f *yamlFile) byColour(section entry) iter.Seq2[match3.Colour, entry] {
	var names []string
	for colour := match3.Red; colour <= match3.Orange; colour++ {
		names = append(names, colour.String())
	}
	return func(yield func(match3.Colour, entry) bool) {
		for _, e := range f.entries(section) {
			isMeant := func(name string) bool { return e.name == name || e.name == name[:1] }
			i := slices.IndexFunc(names, isMeant)
			if i < 0 {
				f.failAt(e, Fault{Kind: UnknownKey, Choices: names})
			} else if !yield(match3.Red+match3.Colour(i), e) {
				return
			}
		}
	}
}
