package exchange

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/session"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

const (
	verseSample  = "0,0,0,2/0,0,4,0/0,0,0,0/0,0,0,0 LDRDLUDDRDLD 0,0,0,0/0,0,0,2/2,0,0,0/4,8,16,0 60"
	andstatusTwo = "0,0,2,0/0,0,0,0/0,0,0,0/0,0,0,0 LD 0,0,0,0/0,0,0,4/0,0,0,0/4,0,0,0 4"
	samplesBoard = "0,2,0,0/4,8,0,2/16,32,64,4/1024,512,256,128"
)

func receive(tb testing.TB, text string) Received {
	tb.Helper()
	received, err := reader.Parse([]byte(text))
	require.NoError(tb, err, "%.200q", text)
	return received
}

// told returns a game's start, moves, end and score.
func told(game *play.Game) string {
	moves, _ := game.Record().Moves.MarshalText()
	return fmt.Sprintf("%s %s %s %d", game.At(0), moves, game.State(), game.State().Score())
}

func asVerse(tb testing.TB, game *play.Game) string {
	tb.Helper()
	text, err := ExportVerse(game)
	require.NoError(tb, err)
	return string(text)
}

func TestEachReplayAndBoardFromElsewhereOpens(t *testing.T) {
	for name, want := range map[string]string{
		"verse-latin1.vrs": verseSample, "verse-pasted-utf8.txt": verseSample, "verse-old.txt": verseSample,
		"andstatus.game2048.json": andstatusTwo, "andstatus-half-score.game2048.json": andstatusTwo,
	} {
		received := receive(t, sample(t, "imports/"+name))
		assert.True(t, received.IsReplay(), name)
		assert.Equal(t, want, told(received.Game), name)
	}
	for name, want := range map[string]string{
		"board-python.txt": samplesBoard, "board-python-assignment.txt": samplesBoard, "board-numpy.txt": samplesBoard,
		"board-flat-list.txt": samplesBoard, "board-ascii-table.txt": samplesBoard,
		"board-underscores.txt": samplesBoard, "board-verse-link.txt": samplesBoard,
		"board-hex-g.txt":  "0,2,0,0/4,8,0,2/16,32,64,4/65536,512,256,128",
		"sheet-blanks.tsv": "2,4,0,0/0,4,0,0/0,0,2,0/0,0,0,8",
		"sheet-5x5.tsv":    "0,0,0,0,0/0,2,4,8,16/4,8,0,16,32/2,4,8,16,0/4,0,8,16,32",
	} {
		assert.Equal(t, want, parse(t, sample(t, "imports/"+name)).Board, name)
	}
}

// The files named format-2 are as that format was first written, and must open for ever.
func TestFormat2Opens(t *testing.T) {
	replay := receive(t, sample(t, "format-2-replay.tilewise"))
	assert.Equal(t, verseSample, told(replay.Game))
	assert.Equal(t, play.ID("replay-f52ff62d1b366cf5f8d8"),
		replay.Game.Record().ID,
		"or a game would count twice")
	assert.Equal(t, "0,0,0,2/0,0,4,0/0,0,0,0/0,0,0,0 LDRDLUDDLDL 2,0,4,0/2,0,0,0/4,0,0,0/16,4,0,0 48",
		told(receive(t, sample(t, "format-2-played-on.tilewise")).Game))
}

func TestOnlyAGameWithGivenTilesHasTheNewFormat(t *testing.T) {
	seeded := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 20)
	replay := receive(t, asVerse(t, seeded)).Game
	for want, games := range map[string][]*play.Game{
		`^\{"format":1,`:           {seeded, seeded.Branch(5, ""), replay.Branch(0, "")},
		`^\{"format":2,.*"given":`: {replay, replay.Branch(5, "")},
	} {
		for _, game := range games {
			assert.Regexp(t, want, exported(t, game))
		}
	}
	assert.NotRegexp(t, `"given"|"source"`, exported(t, seeded))
}

func TestAGameComesBackTheSameFrom2048verse(t *testing.T) {
	for size := 4; size <= 6; size++ {
		for seed := range uint64(5) {
			game := playtest.PlayOn(t, playtest.Dealt(t, size, seed), int(seed)*100)
			text := asVerse(t, game)
			back := receive(t, text).Game
			assert.Equal(t, told(game), told(back))
			assert.Equal(t, text, asVerse(t, back))
			assert.Len(t, text, len("4x4-1_")+3*(2+len(game.Record().Moves)), "it is Latin-1")
		}
	}
	// A 2 in row 2 and one below it, and then down with a 2 in column 1 of the top row: all at an unknown time.
	assert.Equal(t, "4x4-1_\xbe\xfc0\xbe\xfd0\xbe\xfah",
		asVerse(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 1)))
}

func TestAGameThat2048verseCannotHoldIsRefusedWithTheReason(t *testing.T) {
	for want, game := range map[string]*play.Game{
		"began from a set position": playtest.Typed(t, "1100000000000000"),
		"a set position":            receive(t, andstatusFromAPosition(8, 65544)).Game,
		"one tile, not two":         receive(t, sample(t, "imports/andstatus.game2048.json")).Game,
		"not a game of 2048":        playtest.Level(t, match3.EndlessLevel(), 1),
	} {
		_, err := ExportVerse(game)
		assert.Contains(t, words.English(err), want)
	}
}

func TestASpaceIsADigitOfTheOlderFormEvenAtItsEnd(t *testing.T) {
	// Two 2s in the second column, and then up with a 2 in the corner.
	for _, text := range []string{"replay_%& ", "replay_%& \r\n", "`replay_%& `"} {
		assert.Equal(t, "2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0", receive(t, text).Game.State().String())
	}
}

func TestSpacesAfterTheOlderFormAreDroppedOnlyIfTheyCannotBeMoves(t *testing.T) {
	for _, end := range []string{" ", "   \n", "\n  \n"} {
		assert.Equal(t, verseSample, told(receive(t, sample(t, "imports/verse-old.txt")+end).Game))
	}
	_, err := reader.Parse([]byte("replay_%&  "))
	assert.ErrorIs(t, err, errUnclearEnd)
}

// asOlderVerse writes a game of 4×4 in the form that only other programs write.
func asOlderVerse(game *play.Game) string {
	digits := map[given.Turn]rune{}
	for entry, digit := range olderForm.digits {
		turn, _ := unpackOlder(entry)
		digits[turn] = digit
	}
	text := []rune("replay_")
	for _, tile := range dealOf(game) {
		text = append(text, digits[given.Turn{Tile: tile}])
	}
	for turn := range given.Trace(game.At(0), game.Record().Moves).All() {
		text = append(text, digits[turn])
	}
	return string(text)
}

func TestNoRunOfDigitsInTheOlderFormIsTakenForSomethingElse(t *testing.T) {
	for seed := range uint64(100 / playtest.Stride()) {
		game := playtest.PlayOn(t, playtest.Dealt(t, 4, seed), 1000)
		require.Equal(t, told(game), told(receive(t, asOlderVerse(game)).Game))
	}
	for _, digits := range []string{strings.Repeat("0", 200) + "4x4-a_", `{"a":`} {
		_, err := reader.Parse([]byte("replay_,9" + digits))
		assert.Contains(t, words.English(err), "cannot be played", digits)
	}
}

func TestAReplayIsUnicodeWhereverItsFirstAccentIs(t *testing.T) {
	assert.Equal(t, 1, receive(t, "replay_,9ë").Game.Record().Cursor)
	assert.Equal(t, verseSample,
		told(receive(t, strings.Repeat("Hello. ", 500)+sample(t, "imports/verse-pasted-utf8.txt")).Game))
}

// andstatusFromAPosition sets two tiles of 32768, with a stated score, and merges them.
func andstatusFromAPosition(startScore, finalScore int) string {
	return fmt.Sprintf(`{"type":"org.andstatus.game2048:GameRecord:2","start":"2020-01-01T10:00:00+03:00",
"finalBoard":{"pieces":[16,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0],"score":%d}}
{"player":"composer","ply":"load","moves":[{"move":"load","board":{"pieces":[15,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"score":%d}}]}
{"player":"user","ply":"left"}{"moves":[{"move":"place","first":{"piece":1,"square":{"x":3,"y":0}}}]}`, finalScore, startScore)
}

func TestASetPositionKeepsItsScoreOrHasItDoubledInAnEarlierFile(t *testing.T) {
	for _, text := range []string{andstatusFromAPosition(8, 8+65536), andstatusFromAPosition(4, 4+32768)} {
		received := receive(t, text)
		assert.Equal(t, "65536,0,0,2/0,0,0,0/0,0,0,0/0,0,0,0", received.Game.State().String())
		assert.Equal(t, int64(8+65536), received.Game.State().Score())
		assert.Equal(t, time.Date(2020, 1, 1, 7, 0, 0, 0, time.UTC), received.Game.Record().Begun)
		assert.NoError(t, received.Warning())
	}
}

func TestMovesBeforeASetPositionAreNamedAsLeftOut(t *testing.T) {
	head, loaded, _ := strings.Cut(andstatusFromAPosition(8, 65544), `{"player":"composer"`)
	_, plies, _ := strings.Cut(sample(t, "imports/andstatus.game2048.json"), "\n")
	text := head + plies + `{"player":"composer"` + loaded
	assert.Contains(t, words.English(receive(t, text).Warning()), "after its move 2")
	_, err := reader.Parse([]byte(strings.Replace(text, `"ply":"left"}{"moves"`, `"ply":"up"}{"moves"`, 1)))
	assert.Contains(t, words.English(err), "move 3 cannot be played")
}

func TestMovesBeforeASetPositionAreNamedThoughNoneFollowsIt(t *testing.T) {
	const pieces = `{"pieces":[15,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}`
	_, plies, _ := strings.Cut(sample(t, "imports/andstatus.game2048.json"), "\n")
	received := receive(t, `{"type":"org.andstatus.game2048:GameRecord:2","finalBoard":`+pieces+"}\n"+
		plies+`{"player":"composer","ply":"load","moves":[{"move":"load","board":`+pieces+"}]}")
	require.Nil(t, received.Record)
	assert.Contains(t, words.English(received.Warning()), "after its move 2")

	var summary Summary
	summary.Count(Arrival{Received: received})
	assert.Len(t, summary.Doubtful, 1)
}

func TestABadReplayIsRefusedByItsSizeOrItsMove(t *testing.T) {
	const start = "4x4-1_00000g" // Two 2s at the left of the top row.
	verse, android := sample(t, "imports/verse-pasted-utf8.txt"), sample(t, "imports/andstatus.game2048.json")
	record := sample(t, "format-2-replay.tilewise")
	for want, text := range map[string]string{
		"its board is 3×3":                                      "3x3-1_00000g",
		"its board is 2×4":                                      "2x4-1_00000g",
		"its board is 8×8":                                      strings.Replace(android, `"pieces":[`, `"pieces":[`+strings.Repeat("0,", 48), 1),
		"move 1 cannot be played, as it slides no":              start + "000",
		"move 2 cannot be played, as its new tile is on a cell": start + "00i" + "00P",
		"move 1 cannot be played, as its new tile is off":       start + "042",
		"neither a 2 nor a 4":                                   start + "00q",
		"cut short in move 12":                                  verse[:len(verse)-1],
		"it is cut short":                                       "4x4-1_000",
		"its starting tiles":                                    "4x4-1_000000",
		`move 3 has "?"`:                                        strings.Replace(verse, "930", "9?0", 1),
		`move 1 has "€"`:                                        "replay_,9€o",
		"more than one game":                                    verse + "\n" + verse,
		"holds more than one game":                              sample(t, "imports/verse-old.txt") + "\n\n" + sample(t, "imports/verse-old.txt"),
		"at most 5,000,000 moves":                               "replay_" + strings.Repeat("0", grid.MaxMoves+3),
		"move 2 cannot be played, as it slides":                 strings.Replace(android, `"ply":"down"`, `"ply":"left"`, 1),
		"move 2 is not written":                                 strings.Replace(android, `"ply":"down"`, `"ply":7`, 1),
		"move 2 has no new tile":                                android[:strings.LastIndex(android, `{"seconds"`)],
		"do not lead to its final board":                        strings.Split(android, `{"seconds":2`)[0],
		"is cut short":                                          android[:len(android)-20],
		`type "GameRecord:3"`:                                   strings.Replace(android, "GameRecord:2", "GameRecord:3", 1),
		"move 12 is not written":                                cutGiven(record),
		"no seed has dealt":                                     strings.Replace(record, `"dealt":false`, `"dealt":true`, 1),
		"not a Tilewise record":                                 strings.Replace(record, `"format":2`, `"format":1`, 1),
		"newer version":                                         strings.Replace(record, `"format":2`, `"format":4`, 1),
	} {
		_, err := reader.Parse([]byte(text))
		assert.Contains(t, words.English(err), want)
	}
}

// cutGiven drops the last character of a record's given tiles.
func cutGiven(record string) string {
	before, after, _ := strings.Cut(record, `","played"`)
	return before[:len(before)-1] + `","played"` + after
}

func TestAReplayStandsInTheTableOnceUnderItsSourceAndSetsNoBest(t *testing.T) {
	st := newStore(t)
	assert.Equal(t, copies.Added, join(t, st, sample(t, "imports/verse-latin1.vrs")))
	for _, name := range []string{"imports/verse-old.txt", "imports/verse-pasted-utf8.txt", "format-2-replay.tilewise"} {
		assert.Equal(t, copies.Known, join(t, st, sample(t, name)), name)
	}
	assert.Equal(t, copies.Added, join(t, st, sample(t, "imports/andstatus.game2048.json")))
	assert.Equal(t, copies.Known, join(t, st, sample(t, "imports/andstatus-half-score.game2048.json")))
	assert.Equal(t, copies.Added, join(t, st, andstatusFromAPosition(8, 65544)))

	var rows []string
	for _, e := range records.Load(t.Context(), st) {
		rows = append(rows, fmt.Sprint(e.Source, " ", e.Score, " ", e.Apart))
	}
	assert.Equal(t, []string{"2048verse 60 false", "andstatus/game2048 4 false", "andstatus/game2048 65544 true"},
		rows)
	st.Refresh()
	assert.Empty(t, st.Index().Slots, "none is in play, or a best")
}

func TestAReplayThatHasGoneFurtherReplacesTheShorterAndStaysThePlayers(t *testing.T) {
	st, whole := newStore(t), playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)
	best := func() records.Entry { return records.Load(t.Context(), st)[0] }
	assert.Equal(t, copies.Added, join(t, st, asVerse(t, upTo(whole, 20))))
	assert.False(t, best().IsPlayers())
	require.NoError(t, st.MarkOwn(true, best().ID))
	assert.True(t, best().IsPlayers())

	assert.Equal(t, copies.Further, join(t, st, asVerse(t, whole)))
	assert.Equal(t, copies.Known, join(t, st, asVerse(t, upTo(whole, 30))))
	assert.Equal(t, copies.Added, join(t, st, asVerse(t, playOn(t, upTo(whole, 20), 2, 1))))
	assert.Equal(t, []int{60, 22}, movesInTable(t, st))
	assert.Equal(t, whole.State().Score(), best().Score)
	assert.True(t, best().IsPlayers())
	assert.Len(t, records.Load(t.Context(), st).Only(records.Others), 1)

	id := records.Load(t.Context(), st)[0].ID
	require.NoError(t, st.MarkOwn(false, id, id))
	assert.False(t, best().IsPlayers())
	require.NoError(t, st.MarkOwn(true, id))
	require.NoError(t, st.Delete(id))
	assert.False(t, st.IsOwn(id))
}

func TestTheSameMovesWithOtherTilesAreAnotherGame(t *testing.T) {
	st := newStore(t)
	assert.Equal(t, copies.Added, join(t, st, "4x4-1_00000g00i"))
	assert.Equal(t, copies.Added, join(t, st, "4x4-1_00000g00y"))
}

func TestAGameThatWasPlayedHereIsKnownAsAReplay(t *testing.T) {
	st, game := newStore(t), playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)
	session.Start(st, game).Close()
	assert.Equal(t, copies.Known, join(t, st, asVerse(t, game)))
	assert.Len(t, movesInTable(t, st), 1)
}

func TestARecordTakesThePlaceOfItsReplayUnlessThatIsMarked(t *testing.T) {
	game := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)
	for isOwn, want := range map[bool][]int{false: {60}, true: {60, 40}} {
		st := newStore(t)
		join(t, st, asVerse(t, upTo(game, 40)))
		require.NoError(t, st.MarkOwn(isOwn, records.Load(t.Context(), st)[0].ID))
		join(t, st, exported(t, game))
		assert.Equal(t, want, movesInTable(t, st))
	}
}

func TestACopyToPlayOnFromIsListedOnceItHasAMoveAndNeverHidesItsReplay(t *testing.T) {
	st, text := newStore(t), sample(t, "imports/verse-latin1.vrs")
	playing := session.Start(st, receive(t, text).Game.Branch(12, ""))
	assert.Empty(t, movesInTable(t, st))
	require.NoError(t, playing.Play(playtest.Legal(playing.Snapshot().State)[0], playtest.Pace))
	assert.Equal(t, copies.Added, join(t, st, text))
	assert.Equal(t, copies.Known, join(t, st, asVerse(t, playing.Game())))
	assert.Equal(t, []int{12, 13}, movesInTable(t, st))
	assert.Zero(t, playing.Snapshot().Best)
}

// asAndstatus writes a game as the app does, with each slide of each move.
func asAndstatus(game *play.Game) string {
	var text strings.Builder
	tile := func(piece grid.Piece, at grid.Cell) string {
		return fmt.Sprintf(`{"piece":%d,"square":{"x":%d,"y":%d}}`, piece, at.Col, at.Row)
	}
	place := func(t given.Tile) {
		fmt.Fprintf(&text, `{"seconds":100,"moves":[{"move":"place","first":%s}]}`, tile(t.Piece, t.At))
	}
	var pieces []string
	for _, piece := range new(game.State().Board()).All {
		pieces = append(pieces, fmt.Sprint(piece))
	}
	fmt.Fprintf(&text, `{"finalBoard":{"pieces":[%s]},"type":%q}`, strings.Join(pieces, ","), andstatusType)
	for _, first := range dealOf(game) {
		place(first)
	}
	state := game.At(0)
	for turn := range given.Trace(state, game.Record().Moves).All() {
		var slides []string
		for _, step := range state.Steps(grid.Move{Dir: turn.Dir})[0] {
			slides = append(slides, fmt.Sprintf(`{"move":"one","first":%s,"destination":{"x":%d,"y":%d}}`,
				tile(step.Piece, step.From), step.At.Col, step.At.Row))
		}
		fmt.Fprintf(
			&text,
			`{"seconds":100,"moves":[%s],"player":"user","ply":%q}`,
			strings.Join(slides, ","),
			turn.Dir,
		)
		place(turn.Tile)
		state, _ = state.Next(grid.Move{Dir: turn.Dir})
	}
	return text.String()
}

func TestAWholeGameOfEachSizeComesFromAndstatus(t *testing.T) {
	for size := 4; size <= 6; size++ {
		game := playtest.PlayOn(t, playtest.Dealt(t, size, 1), 300)
		assert.Equal(t, told(game), told(receive(t, asAndstatus(game)).Game))
	}
}

// BenchmarkOpen50000Moves has one game in each format, to compare with Tilewise's own record.
func BenchmarkOpen50000Moves(b *testing.B) {
	game := playtest.Long(b, 50_000)
	record, err := Export(game, "")
	require.NoError(b, err)
	withGiven, err := Export(receive(b, asVerse(b, game)).Game, "")
	require.NoError(b, err)
	for _, format := range []struct {
		name string
		text []byte
	}{
		{"record", record},
		{"given", withGiven},
		{"verse", []byte(asVerse(b, game))},
		{"andstatus", []byte(asAndstatus(game))},
		{"log", []byte(asLog(game))},
		{"flat log", []byte(strings.ReplaceAll(asLog(game), "/", ","))},
	} {
		b.Run(format.name, func(b *testing.B) {
			b.SetBytes(int64(len(format.text)))
			for b.Loop() {
				_, err := reader.Parse(format.text)
				require.NoError(b, err)
			}
		})
	}
}
