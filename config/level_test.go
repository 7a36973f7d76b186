package config

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

func TestBuiltInLevelsAreSoundUnderBothRules(t *testing.T) {
	files := embeddedFiles(builtInFiles)
	require.GreaterOrEqual(t, len(files), 30)
	for _, file := range files {
		level := file.level("1")
		require.Empty(t, file.faults)
		for _, language := range []string{"en", "zh-cn"} {
			assert.NotEmpty(t, level.Name[language], file.path)
			assert.NotEmpty(t, level.Tip[language], file.path)
		}
		for _, rule := range []match3.Rule{match3.Lines, match3.Groups} {
			_, err := match3.Deal(match3.Rules{Rule: rule, Level: level.Level}, 7)
			assert.NoError(t, err, "%s under %s", file.path, rule)
		}
	}
}

func TestTheRainbowOfLevel23StaysInItsRingOnlyUnderTheSecondRules(t *testing.T) {
	ring, swap := grid.Cell{Row: 5, Col: 4}, grid.Move{From: grid.Cell{Row: 7, Col: 2}, Dir: grid.Right}
	for want, levels := range map[bool][]Level{false: FirstLevels(), true: BuiltInLevels()} {
		dealt, err := match3.Deal(match3.Rules{Rule: match3.Lines, Level: levels[22].Level}, 8)
		require.NoError(t, err)
		next, isLegal := dealt.Next(swap)
		require.True(t, isLegal)
		assert.Equal(t, want, match3.KindOf(new(next.Board()).At(ring)) == match3.Rainbow)
	}
}

func TestANameFindsTheLevelThatItFoundInTheFirstRelease(t *testing.T) {
	own := Level{Level: match3.Level{ID: "mine"}, Name: Text{"en": "The keep"}, Own: true}
	levels := append(BuiltInLevels(), own)
	for _, first := range append(FirstLevels(), own) {
		for _, name := range first.Name {
			found, _ := FindLevel(levels, name)
			assert.Equal(t, first.ID, found.ID, name)
		}
	}
	for _, level := range BuiltInLevels() {
		for _, name := range level.Name {
			found, _ := FindLevel(BuiltInLevels(), name)
			assert.Equal(t, level.ID, found.ID, name)
		}
	}
}

func readLevel(t *testing.T, name, text string) ([]Level, []Fault) {
	t.Helper()
	source := NewSource(filepath.Join(t.TempDir(), FileName), nil)
	write(t, filepath.Join(source.LevelsDir(), name), text)
	levels, faults := source.Levels()
	for i := range faults {
		assert.Equal(t, name, filepath.Base(faults[i].Source))
		faults[i].Source, faults[i].Choices = "", nil
	}
	return levels[len(BuiltInLevels()):], faults
}

var fiveRows = strings.Repeat("  . . . . . .\n", 5)

func TestALevelAsPeopleWriteIt(t *testing.T) {
	clean, faults := readLevel(
		t,
		"mine.yaml",
		"moves: 9\ncolours: 5\ncollect: {red: 4}\nboard: |\n  Rh~ ## _ * . .\n"+fiveRows,
	)
	require.Empty(t, faults)
	assert.Equal(t, [6]int{4}, clean[0].Collect)
	typed := "\ufeffMoves: '9'\nColors: 5\nCOLLECT:\n  R: 4\nboard: |\n  rH~, ##,\t_,  *, ., .,\n\n" + fiveRows
	messy, faults := readLevel(t, "Mine.YML", strings.ReplaceAll(typed, "\n", "\r\n"))
	assert.Empty(t, faults)
	assert.Equal(t, clean, messy)
}

func TestALevelOfTheSecondRulesAsPeopleWriteIt(t *testing.T) {
	const text = "rules: 2\nmoves: 9\nstones: 1\ncages: 2\nfruit: 3\npointer: 1,3 1,2\nshows: F U\n" +
		"board: |\n  F .c Gc # M .\n  R R G R . .\n"
	clean, faults := readLevel(t, "mine.yaml", text+fiveRows+"  U U - _ _ _")
	require.Empty(t, faults)
	assert.Equal(t, &grid.Move{From: grid.Cell{Row: 1, Col: 3}, Dir: grid.Left}, clean[0].Pointer)
	typed := strings.NewReplacer(
		"rules: 2",
		"Rules: '2'",
		"1,3 1,2",
		"1, 3  1, 2",
		"F U",
		"F, U",
		"F .c Gc # M",
		"f .C gC # m",
	)
	messy, faults := readLevel(t, "mine.yaml", typed.Replace(text)+fiveRows+"  u u - _ _ _")
	assert.Empty(t, faults)
	assert.Equal(t, clean, messy)
}

func TestAFaultyLevelIsNamedWithItsCause(t *testing.T) {
	const head = "moves: 9\nscore: 100\n"
	for text, want := range map[string]Fault{
		"":                             {Kind: MissingKey, Key: "moves"},
		"moves: many":                  {Kind: BadLevel, Line: 1, Key: "moves", Value: "many"},
		"moves: 9":                     {Kind: BadGoals},
		head + "stars: [3, 2, 1]":      {Kind: BadLevel, Line: 3, Key: "stars", Value: "[…]"},
		head + "collect: {pink: 3}":    {Kind: UnknownKey, Line: 3, Key: "collect.pink"},
		head + "mvoes: 3":              {Kind: UnknownKey, Line: 3, Key: "mvoes"},
		head + "board: |\n" + fiveRows: {Kind: BadShape, Line: 3},
		head + "board: |\n" + fiveRows + "  . . Q . . .":                 {Kind: BadCell, Line: 9, Value: "Q"},
		head + "board: |\n" + fiveRows + "  . R R R . .":                 {Kind: StandingMatch, Line: 3},
		head + "board: " + strings.Repeat("_,_,.,.,_,_/_,_,_,_,_,_/", 3): {Kind: NoMove, Line: 3},
		head + "rules: 3":  {Kind: BadLevel, Line: 3, Key: "rules", Value: "3"},
		head + "stones: 1": {Kind: LaterRules},
		head + "board: |\n" + fiveRows + "  M . . . . .":            {Kind: LaterRules},
		head + "rules: 2\nstones: 1":                                {Kind: BadGoals},
		head + "rules: 2\nboard: |\n" + fiveRows + "  F . . . . .":  {Kind: NoExit, Line: 4},
		head + "rules: 2\nboard: |\n" + fiveRows + "  U~ . . . . .": {Kind: BadCell, Line: 10, Value: "U~"},
		head + "rules: 2\nboard: |\n  F U . . . .\n" + fiveRows:     {Kind: NoExit, Line: 4},
		head + "pointer: 0,0 0,1":                                   {Kind: BadLevel, Line: 3, Key: "pointer", Value: "0,0 0,1"},
		head + "shows: Q":                                           {Kind: BadLevel, Line: 3, Key: "shows", Value: "Q"},
		head + "colours: 4\ncollect: {orange: 3}":                   {Kind: BadGoals},
	} {
		levels, faults := readLevel(t, "mine.yaml", text)
		assert.Empty(t, levels, text)
		assert.Equal(t, []Fault{want}, faults, text)
	}
	for _, name := range []string{"7", "99", "endless"} {
		_, faults := readLevel(t, name+".yaml", head)
		assert.Equal(t, []Fault{{Kind: TakenLevel, Value: name}}, faults)
	}
}

func TestADotInAThousandIsNamedAndTheLevelStillOpens(t *testing.T) {
	const text = "name: 1.000\nmoves: 5.0\nscore: 4.000\nstars: [1, 2.000, 3]\ncollect: {red: 1.000}"
	levels, faults := readLevel(t, "mine.yaml", text)
	require.Empty(t, faults)
	assert.EqualValues(t, 4, levels[0].Score)
	var named []string
	for _, warning := range levels[0].Warnings {
		assert.Equal(t, DottedNumber, warning.Kind)
		named = append(named, fmt.Sprint(warning.Line, " ", warning.Key, " ", warning.Value))
	}
	assert.Equal(t, []string{"3 score 4.000", "4 stars 2.000", "5 collect.red 1.000"}, named)
}

func TestACellThatNoColourCanFillIsNamed(t *testing.T) {
	const board = ". . R . . ./. . R . . ./G G . B B ./. . Y . . ./. . Y . . ./. . . . . ."
	text := "moves: 20\nscore: 4000\ncolours: 4\nboard: |\n  " + strings.ReplaceAll(board, "/", "\n  ")
	_, faults := readLevel(t, "tight.yaml", text)
	assert.Equal(t, []Fault{{Kind: UnfillableCell, Line: 7, Row: 3, Column: 3}}, faults)
}

func TestAStarMayBeAnAliasOfTheScore(t *testing.T) {
	levels, faults := readLevel(t, "mine.yaml", "moves: 9\nscore: &goal 4000\nstars: [*goal, 6000, 8000]")
	require.Empty(t, faults)
	assert.Equal(t, match3.Stars{4000, 6000, 8000}, levels[0].Stars)
}
