package levels

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

// written is a level's file, in the order in which people write one.
type written struct {
	Name    *yaml.Node     `yaml:",omitempty"`
	Tip     *yaml.Node     `yaml:",omitempty"`
	Rules   match3.Edition `yaml:",omitempty"`
	Colours int
	Moves   int
	Score   int64      `yaml:",omitempty"`
	Collect *yaml.Node `yaml:",omitempty"`
	Stones  int        `yaml:",omitempty"`
	Cages   int        `yaml:",omitempty"`
	Fruit   int        `yaml:",omitempty"`
	Stars   []int64    `yaml:",omitempty,flow"`
	Shows   *yaml.Node `yaml:",omitempty"`
	Pointer string     `yaml:",omitempty"`
	Board   string
}

// Write returns the file that Read makes this level of. It does not check that the level can be played.
func Write(level Level) ([]byte, error) {
	rows, err := grid.SplitRows(level.Layout)
	if err != nil {
		return nil, err
	}
	file := written{
		Name:    wordsNode(level.Name),
		Tip:     wordsNode(level.Tip),
		Rules:   level.Edition,
		Colours: level.Colours,
		Moves:   level.Moves,
		Score:   level.Score,
		Collect: collectNode(level.Collect),
		Stones:  level.Stones,
		Cages:   level.Cages,
		Fruit:   level.Fruit,
		Board:   inColumns(rows),
	}
	if level.Stars != (match3.Stars{}) {
		file.Stars = level.Stars[:]
	}
	if len(level.Shows) > 0 {
		file.Shows = quoted(strings.Join(level.Shows, " "))
	}
	if level.Pointer != nil {
		from, to := level.Pointer.From, level.Pointer.To()
		file.Pointer = fmt.Sprintf("%d,%d %d,%d", from.Row, from.Col, to.Row, to.Col)
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(file), encoder.Close())
	return text.Bytes(), err
}

// wordsNode writes words that are only in English as a lone text.
func wordsNode(text Text) *yaml.Node {
	if text == nil {
		return nil
	}
	if english, hasEnglish := text["en"]; hasEnglish && len(text) == 1 {
		return textNode(english)
	}
	section := &yaml.Node{Kind: yaml.MappingNode}
	for _, language := range slices.Sorted(maps.Keys(text)) {
		section.Content = append(section.Content, textNode(language), textNode(text[language]))
	}
	return section
}

// textNode leaves it to the encoder to quote what would not be read as text, such as null or 007.
func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(text, "\uFFFD")}
}

func quoted(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}
}

func collectNode(counts [match3.MaxColours]int) *yaml.Node {
	section := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	for i, colour := range match3.ColourNames() {
		if counts[i] > 0 {
			count := &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(counts[i])}
			section.Content = append(section.Content, textNode(colour), count)
		}
	}
	if len(section.Content) == 0 {
		return nil
	}
	return section
}

// inColumns writes a row to a line, with each cell as wide as the widest.
func inColumns(rows [][]string) string {
	width := 0
	for _, cell := range slices.Concat(rows...) {
		width = max(width, len(cell))
	}
	var board strings.Builder
	for _, row := range rows {
		var line strings.Builder
		for _, cell := range row {
			fmt.Fprintf(&line, "%-*s ", width, cell)
		}
		board.WriteString(strings.TrimSpace(line.String()) + "\n")
	}
	return board.String()
}
