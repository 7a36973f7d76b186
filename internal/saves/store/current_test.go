package store_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/records"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
)

// playedTwoWays has one game go 100 moves on, and later 2 on another machine. Then a sync leaves one of the two
// under the game's name on both.
func playedTwoWays(t *testing.T, longKeepsName, isOpen bool) (long, short *window) {
	long = newMachine(t)
	long.move(10)
	short = long.twin()
	time.Sleep(time.Minute)
	long.move(100)
	time.Sleep(time.Minute)
	short.moveOtherwise()
	short.move(1)
	if !isOpen {
		long.quit()
		short.quit()
	}
	path, winner, loser := long.path(), long.saved(), short.saved()
	if !longKeepsName {
		winner, loser = loser, winner
	}
	for _, w := range []*window{long, short} {
		put(t, w.files, path, winner)
		put(t, w.files, strings.Replace(path, ".", ".sync-conflict-1.", 1), loser)
	}
	time.Sleep(time.Minute)
	if !isOpen {
		return openOn(t, long.files, dataDir, 4), openOn(t, short.files, dataDir, 4)
	}
	long.catchUp()
	short.catchUp()
	return long, short
}

func TestTheLongLineStaysTheGame(t *testing.T) {
	for _, longKeepsName := range []bool{true, false} {
		for _, isOpen := range []bool{true, false} {
			synctest.Test(t, func(t *testing.T) {
				long, short := playedTwoWays(t, longKeepsName, isOpen)
				for _, w := range []*window{long, short} {
					assert.Equal(
						t,
						110,
						w.Snapshot().Moves,
						"keeps its name %v, open %v",
						longKeepsName,
						isOpen,
					)
					assert.Equal(t, 110, w.restart().Snapshot().Moves)
					table := records.Load(t.Context(), w.store)
					require.Len(t, table, 2)
					assert.Equal(
						t,
						[]play.Origin{play.Fresh, play.Branch},
						[]play.Origin{table[0].Origin, table[1].Origin},
					)
				}
			})
		}
	}
}

func TestTheShortLineStaysOnceThePlayerChoosesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, _ := playedTwoWays(t, true, false)
		w.Close()
		w.Session = session.Reopen(w.store, records.Load(t.Context(), w.store)[1].ID, playtest.Dealt(t, 4, 9))
		for range 2 {
			time.Sleep(time.Minute)
			w.move(1)
			w.flush()
			w.catchUp()
		}
		assert.Equal(t, 14, w.restart().Snapshot().Moves)
	})
}

// arrive has a sync bring a game that was played at some time from now.
func (w *window) arrive(moves int, playedIn time.Duration) {
	record := playtest.PlayOn(w.t, playtest.Dealt(w.t, 4, uint64(moves)), moves).Record()
	record.Played = record.Played.Add(playedIn)
	text, err := recordfile.Export(record)
	require.NoError(w.t, err)
	put(w.t, w.files, filepath.Join(gamesDir, string(record.ID)+recordfile.Extension), text)
}

func TestAWrongClockBlocksNothing(t *testing.T) {
	const day = 24 * time.Hour
	synctest.Test(t, func(t *testing.T) {
		w := newMachine(t)
		w.move(5)
		for _, step := range []struct {
			moves    int
			playedIn time.Duration
		}{{6, day}, {7, 0}, {8, 100 * day}, {9, day}, {10, 0}} {
			time.Sleep(time.Minute)
			w.arrive(step.moves, step.playedIn)
			time.Sleep(time.Second)
			w.catchUp()
			require.Equal(t, step.moves, w.Snapshot().Moves)
			w.catchUp()
			require.Equal(t, step.moves, w.restart().Snapshot().Moves)
		}
		time.Sleep(2 * day)
		w.catchUp()
		assert.Equal(t, 10, w.Snapshot().Moves, "nor does its game come back when its time has come")
	})
}

func TestACommandSeesPastAWrongClockToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newMachine(t)
		w.move(5)
		w.quit()
		// The last release took such a time into the index.
		since := time.Now().UTC().Format(time.RFC3339)
		index := strings.Replace(
			string(get(t, w.files, indexFile)),
			"1970-01-01T00:00:00Z",
			"2001"+since[4:],
			1,
		)
		require.Contains(t, index, "2001")
		put(t, w.files, indexFile, []byte(index))
		w.arrive(6, time.Hour)
		time.Sleep(time.Minute)
		w.arrive(7, 0)
		st := store.Look(w.files, dataDir, nil)
		game, _, err := st.Current("", "")
		require.NoError(t, err)
		assert.Len(t, game.Record().Moves, 7)
		assert.NoError(t, st.Close())
	})
}

func TestNoConflictCopyOfTheIndexOrOfAReviewStays(t *testing.T) {
	w := newMachine(t)
	w.move(5)
	w.flush()
	id, files := w.ID(), w.files
	stem := filepath.Join(dataDir, "reviews", string(id))
	require.NoError(t, w.store.PutReview(id, learning.Review{Accuracy: 50, Method: 2}))
	starred := `{"format":1,"has_results":true,"slots":{"match3-7":{"current":"","best":0,"stars":2}}}`
	for _, name := range append(conflictNames, "%s.json.conflict%d") {
		put(t, files, copyNamed(name, filepath.Join(dataDir, "index")), []byte(starred))
		put(t, files, copyNamed(name, stem), []byte(`{"accuracy":70,"method":3}`))
	}
	put(t, files, filepath.Join(dataDir, "index (2).json"), []byte(`{"format":1,"books":[]}`))
	put(t, files, filepath.Join(dataDir, "index-backup.json"), []byte(starred))
	// Its game is yet to come.
	early := filepath.Join(dataDir, "reviews", "20261225-205840-nt4n3d32 (1).json")
	put(t, files, early, []byte(`{"accuracy":70,"method":3}`))
	w.catchUp()
	require.NoError(t, files.Remove(early))

	assert.Equal(t, []string{"index (2).json", "index-backup.json", "index.json"}, list(t, files, dataDir))
	assert.Equal(t, 2, w.store.Index().Slots["match3-7"].Stars)
	assert.Len(t, list(t, files, filepath.Dir(stem)), 1)
	assert.Equal(t, 3, w.store.NotesOf(w.Record()).Review.Method)
}

func copyNamed(pattern, stem string) string {
	name := fmt.Sprintf(pattern, stem, 2)
	if !strings.Contains(name, ".json") {
		name += ".json"
	}
	return name
}

func TestAGameGoesOnUnderTheNameOfWhoeverPlaysIt(t *testing.T) {
	here := newMachine(t)
	here.move(5)
	there := here.twin()
	there.move(1)
	there.Sign("Zoë")
	assert.Equal(t, "Zoë", there.restart().Record().Player)
	put(t, here.files, filepath.Join(gamesDir, "later (1).tilewise"), there.saved())
	here.catchUp()
	assert.Equal(t, "Zoë", here.Record().Player)
}

// lockedOut is a data folder whose lock another window always has.
type lockedOut struct{ storage.Files }

func (lockedOut) Lock(string) (unlock func(), err error) { return nil, storage.ErrBusy }

func TestAWindowThatHasJustCaughtUpStillSeesTheMovesThatFollow(t *testing.T) {
	playing := newMachine(t)
	playing.move(2)
	playing.flush()
	watching := openOn(t, lockedOut{playing.files}, dataDir, 4)
	playing.move(3)
	playing.flush()
	watching.resumeIfOutdated()
	assert.Equal(t, 5, watching.Snapshot().Moves)
}
