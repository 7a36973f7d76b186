package exchange

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/playtest"
	"tilewise/internal/store"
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
	game, err := reader.Parse([]byte(text))
	require.NoError(t, err, text)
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
		"its board is 3×3":            "3 3\n2 0 0\n0 0 0\n0 0 0\n4",
		"its board is 4×5":            "4 5\n",
		"this has 4 lines":            strings.TrimSuffix(strings.TrimSpace(gnome), "20676"),
		`"3" in row 1`:                strings.Replace(gnome, "2 4", "3 4", 1),
		`its score is "-5"`:           strings.Replace(gnome, "20676", "-5", 1),
		"not a whole state":           web[:len(web)/2],
		"not the square":              strings.Replace(web, `"size":4`, `"size":5`, 1),
		"cut short":                   record[:len(record)-9],
		"stated board and score":      strings.Replace(checkpoint, `"score":0,"won"`, `"score":900,"won"`, 1),
		"count below 0":               strings.Replace(checkpoint, `"hints":0`, `"hints":-1`, 1),
		"a score of -5":               strings.Replace(checkpoint, `"dealt":true,"board":"0,0,0,0/0,0,0,0/2,0,0,0/2,0,0,0","score":0`, `"board":"1100000000000000","score":-5`, 1),
		"newer version":               `{"format":2}`,
		"name is longer":              strings.Replace(checkpoint, `"player":"`, `"player":"`+strings.Repeat("x", 201), 1),
		"at most 5,000,000 moves":     `{"format":1,"kept":[` + strings.Repeat("{},", 50_000) + `{}]}`,
		"not a Tilewise record, code": "hello",
		"row 2 has 3":                 "2,2,0,0/0,0,0/0,0,0,0/0,0,0,0",
		"typing mistake":              "4-7K3M9QZP-00",
	} {
		_, err := reader.Parse([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestACodeDealsTheSameGame(t *testing.T) {
	for _, rules := range []play.Rules{
		play.Rules2048(twenty48.Standard(5)),
		play.RulesMatch3(match3.Rules{Rule: match3.Groups, Level: config.BuiltInLevels()[0].Level}),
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

func TestAGameJoinsTheTableOnceAndNeverAsItsPlayersOwn(t *testing.T) {
	st, game := store.Open(t.TempDir(), func(store.Event) {}), playtest.Dealt(t, 4, 1)
	defer func() { require.NoError(t, st.Close()) }()
	send := func(moves int, tamper func(string) string) bool {
		for range moves {
			_, err := game.Play(playtest.Legal(game.State())[0])
			require.NoError(t, err)
		}
		text, err := Export(game, `../Zoë,"grid":`)
		require.NoError(t, err)
		received, err := reader.Parse([]byte(tamper(string(text))))
		require.NoError(t, err)
		assert.Equal(t, game.State().Score(), received.Record().Peak)
		added, err := Join(st, received)
		require.NoError(t, err)
		return added
	}
	asItIs := func(text string) string { return text }
	assert.True(t, send(10, asItIs))
	assert.False(t, send(0, strings.NewReplacer(`"id":"2`, `"id":"3`, `"peak":`, `"peak":999`).Replace))
	assert.True(t, send(10, asItIs), "it has gone further")
	files, err := os.ReadDir(filepath.Join(st.Dir(), "games"))
	require.NoError(t, err)
	assert.Len(t, files, 1)
	assert.Empty(t, st.Shelves().Slots)

	game = playtest.Dealt(t, 4, 2)
	require.NoError(t, st.Put(game.Record()))
	assert.False(t, send(3, asItIs))
	assert.False(t, send(0, func(text string) string {
		theirs, err := reader.Parse([]byte(text))
		require.NoError(t, err)
		back, err := Export(theirs, "")
		require.NoError(t, err)
		return string(back)
	}), "it has come back from a friend")
	_, err = Join(st, playtest.Dealt(t, 4, 3))
	assert.ErrorContains(t, err, "no moves")
}

func TestOnlyTheRealLevelGoesByABuiltInName(t *testing.T) {
	easier, own := config.BuiltInLevels()[0].Level, config.BuiltInLevels()[0].Level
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
	}
	for _, text := range playtest.Mutations(seeds, 1500) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		game, err := reader.Parse(text)
		if err != nil {
			return
		}
		sent, err := Export(game, "")
		require.NoError(t, err)
		again, err := reader.Parse(sent)
		require.NoError(t, err)
		require.Equal(t, game.Record().Outcome, again.Record().Outcome)
	})
}
