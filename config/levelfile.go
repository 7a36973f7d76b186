package config

import (
	"cmp"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

const (
	maxLevelScore   = 1_000_000_000
	maxLevelCollect = 9999
)

// MostShown is how many pictures fit on a level's card.
const MostShown = 4

var levelKeys = []string{
	"name", "tip", "rules", "colours", "moves", "score", "collect", "stones", "cages", "fruit", "stars",
	"board", "pointer", "shows",
}

var twoCells = regexp.MustCompile(`^\s*(\d)\s*,\s*(\d)\s+(\d)\s*,\s*(\d)\s*$`)

func (f *yamlFile) level(id string) Level {
	f.parse(f.text)
	level := Level{Level: match3.EndlessLevel(), Name: Text{"en": id}}
	level.ID = id
	var board, pointer entry
	for _, e := range f.entries(f.top()) {
		if isNull(e.value) {
			continue
		}
		allowed := true
		if e.name != "name" && e.name != "tip" {
			f.warnOfDots(e)
		}
		switch e.name {
		case "name":
			level.Name = f.words(e)
		case "tip":
			level.Tip = f.words(e)
		case "rules":
			var edition int
			allowed = whole(&edition, e.scalar(), 1, match3.Version)
			if edition > 1 { // A level that names the first rules is the same level as one that names none.
				level.Edition = match3.Edition(edition)
			}
		case "stones":
			allowed = whole(&level.Stones, e.scalar(), 0, maxLevelCollect)
		case "cages":
			allowed = whole(&level.Cages, e.scalar(), 0, maxLevelCollect)
		case "fruit":
			allowed = whole(&level.Fruit, e.scalar(), 0, maxLevelCollect)
		case "pointer":
			pointer = e
			level.Pointer, allowed = parseSwap(e.scalar())
		case "shows":
			level.Shows, allowed = parseCells(e.scalar())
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
	if len(f.faults) == 0 && level.Pointer != nil && !isPlanted(level.Level, *level.Pointer) {
		f.failAt(pointer, Fault{Kind: BadLevel, Value: pointer.scalar()})
	}
	return level
}

func parseSwap(text string) (swap *grid.Move, ok bool) {
	digits := twoCells.FindStringSubmatch(text)
	if digits == nil {
		return nil, false
	}
	cell := func(row, col string) grid.Cell { return grid.Cell{Row: int8(row[0] - '0'), Col: int8(col[0] - '0')} }
	m, ok := grid.Between(cell(digits[1], digits[2]), cell(digits[3], digits[4]))
	return &m, ok
}

// isPlanted reports whether the layout's own candies make a swap match, so that it does in every deal.
func isPlanted(level match3.Level, swap grid.Move) bool {
	layout, _ := match3.ParseLayout(level.Layout)
	return match3.Lines.Allows(layout, swap)
}

func parseCells(text string) (cells []string, ok bool) {
	cells = strings.Fields(strings.ReplaceAll(text, ",", " "))
	isFaulty := func(cell string) bool {
		_, _, isCell := match3.ParseCell(cell)
		return !isCell
	}
	return cells, len(cells) <= MostShown && !slices.ContainsFunc(cells, isFaulty)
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
	case errors.Is(err, match3.ErrNoExit):
		fault.Kind = NoExit
	case errors.Is(err, match3.ErrEdition):
		fault = Fault{Kind: LaterRules}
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
		if !whole(&into[i], dealias(score).Value, 1, maxLevelScore) {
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
