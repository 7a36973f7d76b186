package store_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/saves"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// lone is the file of a game that has no spare.
type lone struct {
	t    *testing.T
	game *play.Game
	path string
	text []byte
}

func newLone(t *testing.T, game *play.Game) lone {
	files := &storage.Memory{}
	st := store.Open(files, dataDir, nil)
	_, err := st.NewBatch().Add(&recordfile.Replayed{Game: game})
	require.NoError(t, err)
	require.NoError(t, st.Close())
	path := filepath.Join(gamesDir, string(game.Record().ID)+recordfile.Extension)
	return lone{t, game, path, get(t, files, path)}
}

// field returns where the text of a field begins and ends.
func (l lone) field(name string) (from, to int) {
	from = bytes.Index(l.text, []byte(`"`+name+`":"`)) + len(name) + len(`"":"`)
	return from, from + bytes.IndexByte(l.text[from:], '"')
}

// listed returns the game as a list has it after some bytes have changed, and what was told of that.
func (l lone) listed(at int, with string) (record *play.Record, told []saves.EventKind) {
	files, text := &storage.Memory{}, slices.Clone(l.text)
	copy(text[at:], with)
	put(l.t, files, l.path, text)
	st := store.Look(files, dataDir, func(event saves.Event) { told = append(told, event.Kind) })
	st.Scan(l.t.Context(), func(found *play.Record, _ store.Notes) { record = found })
	require.NoError(l.t, st.Close())
	return record, told
}

// requireWhole changes each of some characters of a field to a zero, to a quote and to the next of an alphabet.
func (l lone) requireWhole(name, alphabet string, step int) {
	from, to := l.field(name)
	for at := to - 1; at >= from; at -= step {
		next := (strings.IndexByte(alphabet, l.text[at]) + 1) % len(alphabet)
		for _, with := range []string{"\x00", `"`, alphabet[next:][:1]} {
			record, told := l.listed(at, with)
			require.NotNil(l.t, record, "%q at %d of %s", with, at-from, name)
			require.Equal(l.t, l.game.Record().Outcome, record.Outcome, "%q at %d of %s", with, at-from, name)
			require.Len(l.t, record.Moves, len(l.game.Record().Moves))
			// Now and then another move or tile leads to the very same end, and so is no damage.
			if name == "seed" || with == "\x00" {
				require.Equal(l.t, []saves.EventKind{saves.Recovered}, told)
			}
		}
	}
}

func TestOneChangedCharacterCostsNoMoveAndIsNamed(t *testing.T) {
	stride := playtest.Stride()
	long := newLone(t, playtest.Long(t, 600))
	long.requireWhole("moves", "UDLR", 41*stride)

	small := playtest.PlayOn(t, playtest.Dealt(t, 4, 8_765_432_101), grid.MaxMoves)
	newLone(t, small).requireWhole("moves", "UDLR", 7*stride)
	newLone(t, small).requireWhole("seed", "0123456789", 1)
	newLone(t, playtest.Replay(t, small)).requireWhole("given", "0123", 37*stride)

	level := playtest.Level(t, levels.BuiltIn()[20].Level, 1)
	for range 12 {
		swap, _ := match3.BestMove(level.State())
		_, err := level.Play(swap)
		require.NoError(t, err)
	}
	newLone(t, level).requireWhole("moves", "012345678", stride)
}

func TestDamageAnywhereInATimedGameCostsOnlyTheTimeThatItHits(t *testing.T) {
	small := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)
	for _, game := range []*play.Game{playtest.Timed(playtest.Replay(t, small)), playtest.Timed(small)} {
		l := newLone(t, game)
		for _, name := range []string{"moves", "times"} {
			from, to := l.field(name)
			for at := from; at < to; at += 5 * playtest.Stride() {
				for _, with := range []string{"\x00", `"`, "?"} {
					record, told := l.listed(at, with)
					want := slices.Clone(game.Record().Times)
					if name == "times" {
						want[(at-from)/2] = play.Untimed
					}
					require.Equal(t, game.Record().Moves, record.Moves)
					require.Equal(t, want, record.Times, "%q at %d of %s", with, at-from, name)
					require.Equal(t, []saves.EventKind{saves.Recovered}, told)
				}
			}
		}
		from, _ := l.field("times")
		cut, _ := recordfile.Recover(l.text[:from+20], "game")
		require.Equal(t, game.Record().Times[:10], cut.Game.Record().Times)
	}
}

func TestATimedReplayThatHasLostTheNameOfItsTilesGetsNoOthers(t *testing.T) {
	l := newLone(t, playtest.Timed(playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60))))
	recovered, err := recordfile.Recover(bytes.Replace(l.text, []byte("given"), []byte("gixen"), 1), "game")
	require.Error(t, err)
	require.Nil(t, recovered)
}

func TestAChangedMoveThatWasUndoneLaterCostsNoMove(t *testing.T) {
	w := newChain(t, 30).restart()
	w.move(5)
	for range 12 {
		w.Undo(false)
	}
	w.moveOtherwise()
	w.move(3)
	w.flush()
	c := chain{w, []string{w.path()}}
	for at := range 30 {
		for _, with := range []string{"U", "D", "X"} {
			assert.Equal(
				t,
				w.board(),
				c.damaged(0, c.offsetOf(0, `"moves":"`)+at, with).board(),
				"%s at %d",
				with,
				at,
			)
		}
	}
}

func TestAReplayThatHasLostSomeTilesKeepsTheMovesBeforeThem(t *testing.T) {
	const turnLength, sound = 4, 50
	l := newLone(t, playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)))
	from, _ := l.field("given")
	record, told := l.listed(from+sound*turnLength, strings.Repeat("\x00", 8))
	assert.Equal(t, []saves.EventKind{saves.Recovered}, told)
	assert.Equal(t, l.game.At(sound).String(), record.Board)
}

func TestAnImportHasASpareThatPushesOutNoneOfThePlayers(t *testing.T) {
	w := newMachine(t)
	w.move(5)
	w.Close()
	var replay *play.Game
	for seed := range uint64(20) {
		replay = playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 10+seed), 60))
		_, _, err := w.store.NewBatch().AddReplay(replay)
		require.NoError(t, err)
	}
	assert.Len(t, list(t, w.files, sparesDir), 16+1)

	path := filepath.Join(gamesDir, string(replay.Record().ID)+recordfile.Extension)
	text := get(t, w.files, path)
	copy(text[bytes.Index(text, []byte(`"given"`))+100:], make([]byte, 50))
	put(t, w.files, path, text)
	assert.Equal(t, append(slices.Repeat([]int{60}, 20), 5), w.table())
	assert.Equal(t, []saves.EventKind{saves.Recovered}, w.told())
}

func TestAGameThatIsOpenAtAKillHasASpare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newMachine(t)
		for range 30 {
			w.move(2)
			time.Sleep(150 * time.Millisecond)
		}
		time.Sleep(3 * time.Second)
		killed := &storage.Memory{}
		spare := filepath.Join(sparesDir, list(t, w.files, sparesDir)[0])
		put(t, killed, spare, get(t, w.files, spare))
		put(t, killed, indexFile, get(t, w.files, indexFile))
		put(t, killed, w.path(), make([]byte, 1000))
		assert.Equal(t, w.board(), openOn(t, killed, dataDir, 4).board())
	})
}

func TestASpareThatComesBeforeItsRecordIsNoCauseForANotice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		there := newMachine(t)
		there.move(5)
		here := there.twin()
		there.move(5)
		time.Sleep(3 * time.Second)
		spare := filepath.Join(sparesDir, list(t, there.files, sparesDir)[0])
		put(t, here.files, spare, get(t, there.files, spare))
		here.catchUp()
		assert.Empty(t, here.told())
	})
}

func TestAHistoryPastItsLimitIsRefused(t *testing.T) {
	text, err := recordfile.Export(playtest.Dealt(t, 4, 1).Record())
	require.NoError(t, err)
	withSittings := func(count int) []byte {
		history := strings.Repeat(`,{"name":"a","edits":1}`, count)[1:]
		return bytes.Replace(text, []byte(`"seed"`), []byte(`"history":[`+history+`],"seed"`), 1)
	}
	_, err = recordfile.Decode(withSittings(16))
	assert.NoError(t, err)
	_, err = recordfile.Decode(withSittings(17))
	assert.Equal(t, "its history has more than 16 sittings", words.English(err))
}
