package levels

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tilewise/internal/base/yamlfile"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

const (
	maxScore = 1_000_000_000
	// maxCount bounds each goal that counts pieces.
	maxCount = 9999
)

var knownKeys = []string{
	"name", "tip", "rules", "colours", "moves", "score", "collect", "stones", "cages", "fruit", "stars",
	"board", "pointer", "shows",
}

// reader is a level as far as it has been read.
type reader struct {
	*yamlfile.File
	level Level
	// These are kept to blame for what only the whole level shows to be wrong.
	board, pointer yamlfile.Entry
}

// Read returns the level in a file. It can be played only if that leaves the file with no faults.
func Read(file *yamlfile.File, id string) Level {
	r := &reader{File: file, level: Level{Level: match3.EndlessLevel()}}
	r.level.ID = id
	for _, e := range file.Entries(file.Top()) {
		if !e.IsEmpty() {
			r.read(e)
		}
	}
	if r.level.Stars == (match3.Stars{}) {
		r.level.Stars = usualStars(r.level.Level)
	}
	if len(file.Faults) == 0 {
		r.check()
		r.level.IsUnfinished = len(file.Faults) > 0 && r.level.Moves > 0 && isBoard(r.level.Layout)
	}
	r.level.Warnings = file.Warnings
	return r.level
}

func isBoard(layout string) bool {
	_, err := match3.ParseLayout(layout)
	return err == nil
}

func (r *reader) read(e yamlfile.Entry) {
	if isWords := e.Name == "name" || e.Name == "tip"; !isWords {
		r.WarnOfDots(e)
	}
	level, text := &r.level, e.Text()
	ok := true
	switch e.Name {
	case "name":
		level.Name = r.words(e)
	case "tip":
		level.Tip = r.words(e)
	case "rules":
		level.Edition, ok = parseEdition(text)
	case "colours", "colors":
		level.Colours, ok = yamlfile.Whole(text, match3.MinColours, match3.MaxColours)
		e.Path = "colours" // The message for a bad value has only this spelling.
	case "moves":
		level.Moves, ok = yamlfile.Whole(text, 1, match3.MaxMoves)
	case "score":
		level.Score, ok = yamlfile.Whole[int64](text, 0, maxScore)
	case "collect":
		r.readCollect(e)
	case "stones":
		level.Stones, ok = yamlfile.Whole(text, 0, maxCount)
	case "cages":
		level.Cages, ok = yamlfile.Whole(text, 0, maxCount)
	case "fruit":
		level.Fruit, ok = yamlfile.Whole(text, 0, maxCount)
	case "stars":
		level.Stars, ok = parseStars(e.Items())
	case "board":
		r.board, level.Layout = e, text
	case "pointer":
		r.pointer = e
		level.Pointer, ok = parseSwap(text)
	case "shows":
		level.Shows, ok = parseCells(text)
	default:
		r.FailAt(e, yamlfile.Fault{Kind: yamlfile.UnknownKey, Choices: knownKeys})
	}
	if !ok {
		r.refuse(e)
	}
}

func (r *reader) refuse(e yamlfile.Entry) {
	r.FailAt(e, yamlfile.Fault{Kind: yamlfile.BadLevel, Value: e.Text()})
}

// words takes a lone text as English, which every language falls back on.
func (r *reader) words(section yamlfile.Entry) Text {
	if section.Value.Kind == yaml.ScalarNode {
		return Text{"en": strings.TrimSpace(section.Text())}
	}
	text := Text{}
	for _, e := range r.Entries(section) {
		text[strings.ReplaceAll(e.Name, "_", "-")] = strings.TrimSpace(e.Text())
	}
	return text
}

func (r *reader) readCollect(section yamlfile.Entry) {
	for colour, e := range r.EntriesNamed(section, match3.ColourNames()) {
		r.WarnOfDots(e)
		count, ok := yamlfile.Whole(e.Text(), 0, maxCount)
		if !ok {
			r.refuse(e)
		}
		r.level.Collect[colour] = count
	}
}

// parseEdition gives 0 for the first rules, so that a level that names them is the same as one that names none.
func parseEdition(text string) (match3.Edition, bool) {
	edition, ok := yamlfile.Whole[match3.Edition](text, 1, match3.Version)
	if edition == 1 {
		edition = 0
	}
	return edition, ok
}

func parseStars(scores []string) (stars match3.Stars, ok bool) {
	if len(scores) != len(stars) {
		return stars, false
	}
	for i, score := range scores {
		if stars[i], ok = yamlfile.Whole[int64](score, 1, maxScore); !ok {
			return stars, false
		}
	}
	return stars, slices.IsSorted(stars[:])
}

// usualStars are for a file that gives none.
func usualStars(level match3.Level) match3.Stars {
	const pointsAMove = 200
	first := cmp.Or(level.Score, int64(level.Moves)*pointsAMove)
	return match3.Stars{first, first * 3 / 2, first * 2}
}

var twoCells = regexp.MustCompile(`^\s*(\d)\s*,\s*(\d)\s+(\d)\s*,\s*(\d)\s*$`)

func parseSwap(text string) (swap *grid.Move, ok bool) {
	digits := twoCells.FindStringSubmatch(text)
	if digits == nil {
		return nil, false
	}
	cell := func(row, col string) grid.Cell { return grid.Cell{Row: int8(row[0] - '0'), Col: int8(col[0] - '0')} }
	move, ok := grid.Between(cell(digits[1], digits[2]), cell(digits[3], digits[4]))
	return &move, ok
}

func parseCells(text string) (cells []string, ok bool) {
	for cell := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if _, _, isCell := match3.ParseCell(cell); !isCell {
			return nil, false
		}
		cells = append(cells, cell)
	}
	return cells, len(cells) <= MostShown
}
