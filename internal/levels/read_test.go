package levels

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

func readLevel(t *testing.T, name, text string) ([]Level, []yamlfile.Fault) {
	t.Helper()
	folder := Beside(filepath.Join(t.TempDir(), "config.yaml"))
	require.NoError(t, os.Mkdir(folder.Path(), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(folder.Path(), name), []byte(text), 0o600))
	levels, faults := folder.Levels()
	for i := range faults {
		assert.Equal(t, name, filepath.Base(faults[i].Source))
		faults[i].Source, faults[i].Choices = "", nil
	}
	return levels[len(BuiltIn()):], faults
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

func TestAPlayersLevelHasItsWordsInItsFile(t *testing.T) {
	for given, want := range map[string][2]string{
		"":                         {"mine", ""},
		"name: Moat\ntip: Dig":     {"Moat", "Dig"},
		"name: {en: A, zh_CN: 壕沟}": {"壕沟", ""},
		"tip: {fr: Creusez}":       {"mine", "Creusez"},
	} {
		levels, faults := readLevel(t, "mine.yaml", "moves: 9\nscore: 100\n"+given)
		require.Empty(t, faults)
		text := words.New("zh-CN")
		assert.Equal(t, want, [2]string{levels[0].NameIn(text), levels[0].TipIn(text)}, given)
	}
}

func TestAFaultyLevelIsNamedWithItsCause(t *testing.T) {
	const head = "moves: 9\nscore: 100\n"
	for text, want := range map[string]yamlfile.Fault{
		"":                             {Kind: yamlfile.MissingKey, Key: "moves"},
		"moves: many":                  {Kind: yamlfile.BadLevel, Line: 1, Key: "moves", Value: "many"},
		"moves: 9":                     {Kind: yamlfile.BadGoals},
		head + "stars: [3, 2, 1]":      {Kind: yamlfile.BadLevel, Line: 3, Key: "stars", Value: "[…]"},
		head + "collect: {pink: 3}":    {Kind: yamlfile.UnknownKey, Line: 3, Key: "collect.pink"},
		head + "mvoes: 3":              {Kind: yamlfile.UnknownKey, Line: 3, Key: "mvoes"},
		head + "board: |\n" + fiveRows: {Kind: yamlfile.BadShape, Line: 3},
		head + "board: |\n" + fiveRows + "  . . Q . . .":                 {Kind: yamlfile.BadCell, Line: 9, Value: "Q"},
		head + "board: |\n" + fiveRows + "  . R R R . .":                 {Kind: yamlfile.StandingMatch, Line: 3},
		head + "board: " + strings.Repeat("_,_,.,.,_,_/_,_,_,_,_,_/", 3): {Kind: yamlfile.NoMove, Line: 3},
		head + "rules: 3":  {Kind: yamlfile.BadLevel, Line: 3, Key: "rules", Value: "3"},
		head + "stones: 1": {Kind: yamlfile.LaterRules},
		head + "board: |\n" + fiveRows + "  M . . . . .":            {Kind: yamlfile.LaterRules},
		head + "rules: 2\nstones: 1":                                {Kind: yamlfile.BadGoals},
		head + "rules: 2\nboard: |\n" + fiveRows + "  F . . . . .":  {Kind: yamlfile.NoExit, Line: 4},
		head + "rules: 2\nboard: |\n" + fiveRows + "  U~ . . . . .": {Kind: yamlfile.BadCell, Line: 10, Value: "U~"},
		head + "rules: 2\nboard: |\n  F U . . . .\n" + fiveRows:     {Kind: yamlfile.NoExit, Line: 4},
		head + "pointer: 0,0 0,1":                                   {Kind: yamlfile.BadLevel, Line: 3, Key: "pointer", Value: "0,0 0,1"},
		head + "shows: Q":                                           {Kind: yamlfile.BadLevel, Line: 3, Key: "shows", Value: "Q"},
		head + "colours: 4\ncollect: {orange: 3}":                   {Kind: yamlfile.BadGoals},
	} {
		levels, faults := readLevel(t, "mine.yaml", text)
		assert.Empty(t, levels, text)
		assert.Equal(t, []yamlfile.Fault{want}, faults, text)
	}
	for _, name := range []string{"7", "99", "endless"} {
		_, faults := readLevel(t, name+".yaml", head)
		assert.Equal(t, []yamlfile.Fault{{Kind: yamlfile.TakenLevel, Value: name}}, faults)
	}
}

func TestADotInAThousandIsNamedAndTheLevelStillOpens(t *testing.T) {
	const text = "name: 1.000\nmoves: 5.0\nscore: 4.000\nstars: [1, 2.000, 3]\ncollect: {red: 1.000}"
	levels, faults := readLevel(t, "mine.yaml", text)
	require.Empty(t, faults)
	assert.EqualValues(t, 4, levels[0].Score)
	var named []string
	for _, warning := range levels[0].Warnings {
		assert.Equal(t, yamlfile.DottedNumber, warning.Kind)
		named = append(named, fmt.Sprint(warning.Line, " ", warning.Key, " ", warning.Value))
	}
	assert.Equal(t, []string{"3 score 4.000", "4 stars 2.000", "5 collect.red 1.000"}, named)
}

func TestACellThatNoColourCanFillIsNamed(t *testing.T) {
	const board = ". . R . . ./. . R . . ./G G . B B ./. . Y . . ./. . Y . . ./. . . . . ."
	text := "moves: 20\nscore: 4000\ncolours: 4\nboard: |\n  " + strings.ReplaceAll(board, "/", "\n  ")
	_, faults := readLevel(t, "tight.yaml", text)
	assert.Equal(t, []yamlfile.Fault{{Kind: yamlfile.UnfillableCell, Line: 7, Row: 3, Column: 3}}, faults)
}

func TestAStarMayBeAnAliasOfTheScore(t *testing.T) {
	levels, faults := readLevel(t, "mine.yaml", "moves: 9\nscore: &goal 4000\nstars: [*goal, 6000, 8000]")
	require.Empty(t, faults)
	assert.Equal(t, match3.Stars{4000, 6000, 8000}, levels[0].Stars)
}
