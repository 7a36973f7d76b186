package exchange

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/testkit/corpus"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

var reader = Reader{rules: twenty48.Standard(6), rule: match3.Lines}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(tb, err)
	return string(text)
}

func parse(t *testing.T, text string) *play.Record {
	t.Helper()
	received, err := reader.Parse([]byte(text))
	require.NoError(t, err, text)
	if received.Record == nil {
		return received.Game.Record()
	}
	game, err := asFriends(received.Game)
	require.NoError(t, err)
	return game.Record()
}

// The files named format-N are as that format was first written, and must open for ever.
func TestEachSampleOpens(t *testing.T) {
	for name, want := range map[string]struct {
		board  string
		score  int64
		origin play.Origin
	}{
		"gnome-2048-saved":         {"2,4,8,16/0,0,0,32/0,0,0,0/0,0,0,2048", 20676, play.Imported},
		"web-game-state.json":      {"2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2048", 20120, play.Imported},
		"format-1-2048.tilewise":   {"0,0,0,0/0,0,0,2/0,0,2,2/0,0,4,4", 8, play.Friend},
		"format-1-match3.tilewise": {"_,G,R,B,G,B,Y,P,_/Y,G,R,P,P,Y,P,B,G/B,B,G,P,B,G,Y,P,B/Y,Y,R,B,R,P,P,Y,R/Y,R,B,Y,_,B,R,P,Y/G,Y,B,Y,G,G,B,R,R/B,R,Y,B,B,P,Y,B,Pb/Yh,P,Y,P,Y,G,B,Y,R/_,G,R,P,R,B,R,G,_", 24260, play.Friend},
	} {
		text := sample(t, name)
		for _, typed := range []string{text, "\n " + strings.ReplaceAll(text, "\n", " \r\n\r\n"), strings.ReplaceAll(text, "\n", "\r")} {
			record := parse(t, typed)
			assert.Equal(t, want.board, record.Board, name)
			assert.Equal(t, want.score, record.Score, name)
			assert.Equal(t, want.origin, record.Origin, name)
			assert.False(t, record.Ranked(), name)
		}
	}
}

func TestTheWebStateMayBeQuotedAsAConsoleShowsIt(t *testing.T) {
	state := strings.TrimSpace(sample(t, "web-game-state.json"))
	for _, text := range []string{"'" + state + "'", `"` + state + `"`, `"` + strings.ReplaceAll(state, `"`, `\"`) + `"`} {
		assert.Equal(t, int64(20120), parse(t, text).Score)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	gnome, web, record := sample(t, "gnome-2048-saved"), sample(t, "web-game-state.json"), sample(t, "format-1-2048.tilewise")
	checkpoint, _, _ := strings.Cut(record, "\n")
	for want, text := range map[string]string{
		"its board is 3×3":             "3 3\n2 0 0\n0 0 0\n0 0 0\n4",
		"its board is 4×5":             "4 5\n",
		"this has 4 lines":             strings.TrimSuffix(strings.TrimSpace(gnome), "20676"),
		`"3" in row 1`:                 strings.Replace(gnome, "2 4", "3 4", 1),
		`its score is "-5"`:            strings.Replace(gnome, "20676", "-5", 1),
		"not a whole state":            web[:len(web)/2],
		"not the square":               strings.Replace(web, `"size":4`, `"size":5`, 1),
		"cut short":                    record[:len(record)-9],
		"stated board and score":       strings.Replace(checkpoint, `"score":0,"won"`, `"score":900,"won"`, 1),
		"count below 0":                strings.Replace(checkpoint, `"hints":0`, `"hints":-1`, 1),
		"a score of -5":                strings.Replace(checkpoint, `"dealt":true,"board":"0,0,0,0/0,0,0,0/2,0,0,0/2,0,0,0","score":0`, `"board":"2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0","score":-5`, 1),
		"newer version":                `{"format":4}`,
		"name is longer":               strings.Replace(checkpoint, `"player":"`, `"player":"`+strings.Repeat("x", 201), 1),
		"at most 5,000,000 moves":      `{"format":1,"kept":[` + strings.Repeat("{},", 50_000) + `{}]}`,
		"not a Tilewise record, code":  "hello",
		"its seed or one of its times": strings.Replace(checkpoint, `"seed":"1"`, `"seed":1`, 1),
		`field "size" holds the wrong`: strings.Replace(checkpoint, `"size":4`, `"size":"four"`, 1),
		`"today" is not a time`:        strings.Replace(checkpoint, `"begun":"`, `"begun":"today","x":"`, 1),
		"stops being JSON at byte 13":  `{"format":1,,}`,
		"not a Tilewise record":        `{"score":4}`,
		"nor a game of 2048verse":      "\x89PNG\x00 1 2 3 4 5 6 7",
		`"inf" in row 1`:               "inf\t4\t\t\n\t4\t\t\n\t\t2\t\n\t\t\t8",
		"it is empty":                  " \r\n",
		`"#N" in row 1`:                "2\t#N/A\t\t\n\t4\t\t\n\t\t2\t\n\t\t\t8",
		"row 2 has 3":                  "2,2,0,0/0,0,0/0,0,0,0/0,0,0,0",
		"typing mistake":               "4-7K3M9QZP-00",
	} {
		received, err := reader.Parse([]byte(text))
		if err == nil {
			_, err = asFriends(received.Game)
		}
		assert.Contains(t, words.English(err), want)
	}
}

func TestACodeDealsTheSameGame(t *testing.T) {
	for _, rules := range []play.Rules{
		play.Rules2048(twenty48.Standard(5)),
		play.RulesMatch3(match3.Rules{Rule: match3.Groups, Level: levels.BuiltIn()[0].Level}),
		play.RulesMatch3(match3.Rules{Rule: match3.Lines, Level: match3.EndlessLevel()}),
	} {
		for _, seed := range []uint64{0, 33, 1<<40 - 1, math.MaxUint64} {
			game, err := play.New(play.Setup{Rules: rules, Seed: seed, Start: play.Start{Dealt: true}}, "")
			require.NoError(t, err)
			code := Code(game.Record().Setup)
			assert.Equal(t, game.Record().Setup, parse(t, strings.NewReplacer("0", "o", "1", "l", "-", " - ").Replace(strings.ToLower(code))).Setup, code)
		}
	}
	assert.Equal(t, "4-KAAB9-F5", Code(playtest.Dealt(t, 4, 20261225).Record().Setup))
	assert.Empty(t, Code(playtest.Typed(t, "1100000000000000").Record().Setup))
}

func TestOnlyTheRealLevelGoesByABuiltInName(t *testing.T) {
	easier, own := levels.BuiltIn()[0].Level, levels.BuiltIn()[0].Level
	easier.Moves, own.ID = 999, "endless1"
	for _, level := range []match3.Level{easier, own} {
		assert.Empty(t, Code(playtest.Level(t, level, 1).Record().Setup))
	}
	sent, err := Export(playtest.Level(t, easier, 1), "")
	require.NoError(t, err)
	assert.Equal(t, "1*", parse(t, string(sent)).Rules.Match3.Level.ID)
}

// FuzzParse reaches every parser in logic: records, codes, both notations and both foreign saves.
func FuzzParse(f *testing.F) {
	seeds := []string{
		sample(f, "gnome-2048-saved"), sample(f, "web-game-state.json"), sample(f, "format-1-2048.tilewise"), sample(f, "format-1-match3.tilewise"),
		"M1-7K3M9QZP-XA", "123400050000000b", strings.Repeat("R~,Gh,#,_,*,Bb/Y,P,O,Y,P,O/", 3),
		sample(f, "format-3-timed.tilewise"),
		sample(f, "format-2-played-on.tilewise"), sample(f, "imports/board-ascii-table.txt"), "Try `4-KAAB9-F5`.",
		playtest.BusiestLevel, "LEVEL1-PD4QAAAA",
	}
	fuzzParse(f, seeds...)
}

func FuzzVerse(f *testing.F) {
	current, older := sample(f, "imports/verse-pasted-utf8.txt"), sample(f, "imports/verse-old.txt")
	fuzzParse(f, sample(f, "imports/verse-latin1.vrs"), current, older, "See `"+older+"`", "```\n"+current+"\n```")
}

func FuzzAndstatus(f *testing.F) {
	fuzzParse(f, sample(f, "imports/andstatus.game2048.json"), andstatusFromAPosition(8, 65544))
}

func fuzzParse(f *testing.F, seeds ...string) {
	for _, text := range corpus.Mutations(seeds, 1500/playtest.Stride()) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		received, err := reader.Parse(text)
		if err != nil {
			require.ErrorAs(t, err, new(*refusal.Error), "each refusal can be translated")
			require.NotRegexp(t, `^$|\{\{\.|json:`, words.English(err))
			return
		}
		game := received.Game.Along(received.Game.BestLine())
		sent, err := Export(game, "")
		require.NoError(t, err)
		again, err := reader.Parse(sent)
		require.NoError(t, err)
		require.Equal(t, game.Record().Outcome, again.Game.Record().Outcome)
		require.Equal(t, game.Record().Times, again.Game.Record().Times)
		if replay, err := ExportVerse(game); err == nil {
			again, err = reader.Parse(replay)
			require.NoError(t, err)
			require.Equal(t, game.Record().Board, again.Game.Record().Board)
		}
	})
}

func TestACopiedBoardOfMatch3IsPastedUnderItsOwnRules(t *testing.T) {
	for _, level := range slices.Concat(levels.BuiltIn(), levels.FirstEdition()) {
		game := playtest.Level(t, level.Level, 1)
		rules := game.Record().Rules
		pasted := parse(t, rules.PositionText(game.State()))
		assert.Equal(t, rules.Version, pasted.Rules.Version, level.ID)
		assert.Equal(t, game.State().String(), pasted.Board, level.ID)
	}
}
