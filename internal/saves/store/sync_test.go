package store_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
)

func TestAnOlderCopyThatIsPutBackCostsNoMove(t *testing.T) {
	for name, then := range map[string]func(w *window){
		"the window gets the focus": (*window).catchUp,
		"the player moves on":       func(w *window) { w.move(1) },
		"the player quits":          (*window).quit,
	} {
		t.Run(name, func(t *testing.T) {
			w := newMachine(t)
			w.move(11)
			older := w.saved()
			w.move(60)
			w.flush()
			put(t, w.files, w.path(), older)
			then(w)

			assert.GreaterOrEqual(t, w.Snapshot().Moves, 71)
			assert.Equal(t, w.board(), w.restart().board())
			assert.Len(t, w.table(), 1)
			assert.Eventually(t, func() bool { return len(w.told()) > 0 }, 10*time.Second, time.Millisecond)
			assert.Equal(t, []saves.EventKind{saves.Restored}, w.told())
		})
	}
}

func TestAnOlderCopyOfAGameThatWasLeftOrUndoneIsOverruled(t *testing.T) {
	w := newMachine(t)
	w.move(11)
	path, older := w.path(), w.saved()
	for range 5 {
		w.Undo(false)
	}
	w.moveOtherwise()
	w.Begin(playtest.Dealt(t, 4, 2))
	w.flush()
	put(t, w.files, path, older)
	w.catchUp()
	assert.Equal(t, []int{7}, w.table(), "the line that was taken back is no second game")
}

func TestAConflictCopyIsTakenIn(t *testing.T) {
	names := []string{"%s.TILEWISE", "%s.tilewise.conflict%d", "my game.tilewise"}
	for _, name := range conflictNames {
		names = append(names, name+recordfile.Extension)
	}
	for _, name := range names {
		here := newMachine(t)
		here.move(11)
		further, parted := here.twin(), here.twin()
		further.move(60)
		parted.moveOtherwise()
		copied, _, _ := strings.Cut(fmt.Sprintf(name, here.ID(), 2), "%!")
		for _, arrival := range []struct {
			text  []byte
			table []int
		}{
			{further.saved(), []int{71}},
			{parted.saved(), []int{71, 12}},
			{here.saved(), []int{71, 12}},
			{parted.saved(), []int{71, 12}},
		} {
			put(t, here.files, filepath.Join(gamesDir, copied), arrival.text)
			here.catchUp()
			require.Equal(t, arrival.table, here.table(), copied)
			require.Len(t, list(t, here.files, gamesDir), len(arrival.table), copied)
		}
		assert.Equal(t, further.Snapshot().Best, here.Snapshot().Best)
	}
}

func TestWhatIsNoConflictCopyIsLeftAlone(t *testing.T) {
	w := newMachine(t)
	w.move(3)
	id := string(w.ID())
	for _, name := range []string{
		".syncthing." + id + ".tilewise.tmp",
		"~syncthing~" + id + ".tilewise.tmp",
		"._" + id + ".tilewise",
		"renamed.tilewise",
	} {
		put(t, w.files, filepath.Join(gamesDir, name), w.saved())
	}
	w.catchUp()
	assert.Len(t, list(t, w.files, gamesDir), 5)
	assert.Equal(t, []int{3, 3}, w.table(), "a record that the player has renamed goes by its name")
	assert.Empty(t, w.told())
}

func TestTheBestIsThatOfTheRecords(t *testing.T) {
	here, there := newMachine(t), newMachine(t)
	here.move(60)
	best := here.Snapshot().Best
	pause()
	there.move(10)
	there.sendTo(here.files)
	assert.Equal(t, best, here.restart().Snapshot().Best)
	here.catchUp()
	assert.Equal(t, there.board(), here.board(), "the game that was played last goes on")
	assert.Equal(t, best, here.Snapshot().Best)

	for _, name := range list(t, here.files, gamesDir) {
		if path := filepath.Join(gamesDir, name); path != here.path() {
			require.NoError(t, here.files.Remove(path))
		}
	}
	here.catchUp()
	assert.Equal(
		t,
		there.Snapshot().Best,
		here.Snapshot().Best,
		"the other machine has deleted the best game",
	)
}

func TestARecordMustProveABest(t *testing.T) {
	here, there := newMachine(t), newMachine(t)
	there.move(10)
	put(
		t,
		here.files,
		there.path(),
		bytes.ReplaceAll(there.saved(), []byte(`"earned":`), []byte(`"earned":99`)),
	)
	here.catchUp()
	assert.LessOrEqual(t, here.Snapshot().Best, there.Snapshot().Best)
}

func TestTheGameGoesOnWhicheverOfItsRecordAndTheIndexComesFirst(t *testing.T) {
	there := newMachine(t)
	there.move(5)
	pause()
	there.Begin(playtest.Dealt(t, 4, 2))
	pause()
	there.move(9)
	there.flush()
	for _, order := range [][]string{{indexFile, there.path()}, {there.path(), indexFile}, {there.path()}} {
		for _, opensAfter := range []int{0, 1} {
			files := &storage.Memory{}
			var here *window
			for i, path := range order {
				if i == opensAfter {
					here = openOn(t, files, dataDir, 4)
					here.flush()
				}
				put(t, files, path, get(t, there.files, path))
			}
			if here == nil {
				here = openOn(t, files, dataDir, 4)
			}
			here.catchUp()
			assert.Equal(t, there.board(), here.board(), "%v, opened after %d", order, opensAfter)
		}
	}
}

func TestANewGameStaysInPlayThoughTheOtherMachinesClockIsFast(t *testing.T) {
	there := newMachine(t)
	there.move(5)
	there.flush()
	synctest.Test(t, func(t *testing.T) { // Its clock is decades behind.
		files := &storage.Memory{}
		for _, path := range []string{there.path(), indexFile} {
			put(t, files, path, get(t, there.files, path))
		}
		here := openOn(t, files, dataDir, 4)
		here.Begin(playtest.Dealt(t, 4, 2))
		here.move(1)
		here.catchUp()
		assert.Equal(t, 1, here.Snapshot().Moves)
	})
}

func TestAWindowFollowsAnotherMachineOnlyWhileItsPlayerRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		here := newMachine(t)
		here.store.Follow()
		here.move(5)
		there := here.twin()
		time.Sleep(time.Second)
		there.Begin(playtest.Dealt(t, 4, 2))
		there.move(1)
		there.sendTo(here.files)
		time.Sleep(10 * time.Second)
		assert.Empty(t, here.told())
		time.Sleep(10 * time.Second)
		assert.Contains(t, here.told(), saves.Overtaken)

		here.catchUp()
		assert.Equal(t, there.board(), here.board())
		told := len(here.told())
		time.Sleep(time.Minute)
		assert.Len(t, here.told(), told)
	})
}

func TestAGameThatACommandBeginsIsTakenUpByAWindowInFullPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, imported := newMachine(t), playtest.Typed(t, "2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2048")
		w.store.Follow()
		w.move(5)
		w.flush()
		command := store.Open(w.files, dataDir, nil)
		session.Offer(command, imported)
		require.NoError(t, command.Close())
		for range 25 {
			w.move(1)
			time.Sleep(50 * time.Millisecond)
		}
		require.Contains(t, w.told(), saves.Overtaken)
		left := w.board()

		w.move(1)
		w.Undo(false)
		require.True(t, w.Outdated(), "even with a move unsaved")
		w.catchUp()
		w.catchUp()
		assert.Equal(t, imported.State().Board(), w.board())
		assert.Equal(t, w.board(), w.restart().board())
		require.True(t, w.Undo(false))
		assert.Equal(t, left, w.board())
	})
}

// The clock here is synctest's, on which each read by the reader takes seconds.
func TestNoReaderDelaysASave(t *testing.T) {
	for name, read := range map[string]func(w *window, slow *faulty.Files, other *window){
		"a command": func(_ *window, slow *faulty.Files, _ *window) {
			st := store.Look(slow, dataDir, nil)
			_, _, _ = st.Current("", "")
			_ = st.Close()
		},
		"a replay":  func(w *window, _ *faulty.Files, other *window) { _, _ = w.store.Read(other.ID()) },
		"a load":    func(w *window, _ *faulty.Files, other *window) { w.store.Load(other.ID()) },
		"the table": func(w *window, _ *faulty.Files, _ *window) { w.table() },
		"a refresh": func(w *window, _ *faulty.Files, _ *window) { w.store.Refresh() },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				disk := &storage.Memory{}
				slow := faulty.Over(disk)
				w, other := openOn(t, slow, dataDir, 4), openOn(t, disk, dataDir, 5)
				other.move(3)
				other.flush()
				isOthers := func(method, path string) bool { return method == "Read" && path == other.path() }
				slow.Follow(faulty.Plan{Fault: faulty.Delay, Hits: isOthers})
				done := make(chan struct{})
				go func() {
					defer close(done)
					read(w, slow, other)
				}()
				time.Sleep(time.Second)

				w.move(2)
				time.Sleep(250 * time.Millisecond)
				saved, err := recordfile.Decode(get(t, disk, w.path()))
				require.NoError(t, err)
				assert.Equal(t, 2, saved.Game.Record().Cursor)
				select {
				case <-done:
					t.Error("the reader was not slow")
				default:
					<-done
				}
			})
		})
	}
}

// holdFiles refuses to replace any file, as Windows does while a reader has it open.
func holdFiles(files *faulty.Files, span time.Duration) {
	files.Follow(faulty.Plan{Fault: faulty.Busy, Hits: faulty.Each("Replace")})
	time.AfterFunc(span, func() { files.Follow(faulty.Plan{}) })
}

func TestAFileThatAReaderHoldsIsTriedAgainWithNoNotice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files := faulty.Over(&storage.Memory{})
		first := openOn(t, files, dataDir, 4)
		first.move(3)
		first.quit()

		w := openOn(t, files, dataDir, 4)
		holdFiles(files, time.Second)
		w.move(1)
		time.Sleep(250 * time.Millisecond)
		saved, err := recordfile.Decode(get(t, files, w.path()))
		require.NoError(t, err)
		assert.Equal(t, 4, saved.Game.Record().Cursor, "a move is appended meanwhile")

		time.Sleep(time.Second)
		holdFiles(files, 1500*time.Millisecond)
		w.Begin(playtest.Dealt(t, 4, 2))
		w.move(2)
		w.quit()
		assert.Equal(t, w.board(), openOn(t, files, dataDir, 4).board())
		assert.Empty(t, w.told())
	})
}

func TestAStartReadsOnlyTheLatestRecordsToRebuildTheIndex(t *testing.T) {
	dir := t.TempDir()
	old := openWindow(t, dir, 5)
	old.move(3)
	old.quit()
	files := faulty.Over(storage.System())
	require.NoError(t, files.Rename(old.path(), filepath.Join(dir, "games", "0-old.tilewise")))
	require.NoError(t, files.Remove(filepath.Join(dir, "index.json")))
	playtest.Fill(t, dir, 400)

	w := openOn(t, files, dir, 5)
	assert.Less(t, files.Calls(), 300)
	assert.Zero(t, w.Snapshot().Moves)
	w.catchUp()
	assert.Equal(t, old.board(), w.board(), "the older game takes the place of the one that stood in")
}

func TestACopyThatIsStillArrivingIsWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		here := newMachine(t)
		here.store.Follow()
		there := here.twin()
		there.move(71)
		text, path := there.saved(), filepath.Join(gamesDir, "late (1).tilewise")
		put(t, here.files, path, text[:100])
		time.Sleep(3 * time.Second)
		require.NoError(t, here.files.Append(path, 100, text[100:]))
		time.Sleep(2 * time.Second)
		assert.Contains(t, here.told(), saves.Overtaken)
		assert.NotContains(t, here.told(), saves.SetAside)

		put(t, here.files, path, text[:100])
		time.Sleep(10 * time.Second)
		assert.Contains(t, here.told(), saves.SetAside, "one that stays so is damaged")
	})
}

func TestAnOlderIndexTakesNoWindowFromItsGame(t *testing.T) {
	w := newMachine(t)
	w.move(9)
	w.flush()
	older := get(t, w.files, indexFile)
	pause()
	w.Begin(playtest.Dealt(t, 4, 2))
	w.move(5)
	w.flush()
	put(t, w.files, indexFile, older)
	assert.False(t, w.Outdated())
	assert.Equal(t, w.board(), w.restart().board())
}

func TestAnImportOnTheOtherMachineIsTakenUpOnceItsRecordHasCome(t *testing.T) {
	here, imported := newMachine(t), playtest.Typed(t, "2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2048")
	here.move(30)
	there := here.twin()
	pause()
	session.Offer(there.store, imported)
	there.flush()
	put(t, here.files, indexFile, get(t, there.files, indexFile))
	here.catchUp()
	assert.Equal(t, 30, here.Snapshot().Moves)
	there.sendTo(here.files)
	here.catchUp()
	assert.Equal(t, imported.State().Board(), here.board())
	assert.Empty(t, here.told())
}

func TestUndoLeadsIntoTheLineThatWasPlayedBeforeThoughItHasForked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		here := newMachine(t)
		here.move(10)
		there := here.twin()
		there.moveOtherwise()
		time.Sleep(time.Minute)
		here.move(42)
		here.Begin(playtest.Dealt(t, 4, 2))
		here.flush()
		put(t, here.files, there.path(), there.saved())
		here.catchUp()
		assert.Equal(t, 52, here.undoIntoPrevious())
	})
}

func TestACopyThatReplacesARecordWhileTheAppIsClosedCostsNoMove(t *testing.T) {
	first := newMachine(t)
	first.move(11)
	older, parted := first.saved(), first.twin()
	parted.moveOtherwise()
	first.move(60)
	first.quit()
	for _, arrival := range []struct {
		text  []byte
		table []int
		told  saves.EventKind
	}{
		{older, []int{71}, saves.Restored},
		{older[:len(older)-30], []int{71}, saves.Recovered},
		{make([]byte, 100), []int{71}, saves.SetAside},
		{parted.saved(), []int{71, 12}, saves.Forked},
	} {
		put(t, first.files, first.path(), arrival.text)
		w := openOn(t, first.files, dataDir, 4)
		assert.Equal(t, arrival.table, w.table())
		assert.Equal(t, []saves.EventKind{arrival.told}, w.told())
		assert.Equal(t, first.Snapshot().Best, w.Snapshot().Best)
		w.quit()
	}
}

func TestOnlyTheLatestSittingsHaveSparesAndADeletedGameHasNone(t *testing.T) {
	w := newMachine(t)
	for range 3 {
		w.move(1)
		w.quit()
		w = openOn(t, w.files, dataDir, 4)
	}
	assert.Len(t, list(t, w.files, sparesDir), 1)
	for seed := range uint64(20) {
		w.Begin(playtest.Dealt(t, 4, seed))
		w.move(1)
	}
	w.Close()
	w.flush()
	assert.Len(t, list(t, w.files, sparesDir), 16)
	require.NoError(t, w.store.Delete(w.ID()))
	assert.Len(t, list(t, w.files, sparesDir), 15)
	assert.Len(t, w.table(), 20)
}

func TestAGameThatRedoLeadsToIsResumedIfTheOtherMachinePlayedItLater(t *testing.T) {
	here := newMachine(t)
	here.move(3)
	here.Begin(playtest.Dealt(t, 4, 2))
	there := here.twin()
	require.True(t, here.Undo(false))
	pause()
	there.move(5)
	put(t, here.files, there.path(), there.saved())
	here.catchUp()
	assert.Equal(t, there.board(), here.board())
}
