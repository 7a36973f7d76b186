package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"tilewise/internal/saves"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// The clock here is synctest's: this checks the schedule, not the speed of the machine.
func TestEveryMoveIsWrittenWithinAQuarterSecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWindow(t, t.TempDir(), 6)
		const pace = 10 * time.Millisecond
		for played := 1; played <= 100; played++ {
			w.move(1)
			time.Sleep(pace)
			synctest.Wait()
			saved, err := playtest.Current(w.dir, "")
			require.NoError(t, err)
			require.Less(t, time.Duration(played-saved.Record().Cursor)*pace, 100*time.Millisecond)
		}
	})
}

func TestAMoveAppendsAndTheFileStaysSmall(t *testing.T) {
	w := openWindow(t, t.TempDir(), 6)
	w.move(1) // The first time raises the format.
	w.flush()
	rewrites := 0
	for range 600 {
		before := read(t, w.path())
		w.move(1)
		w.flush()
		after := read(t, w.path())
		if !strings.HasPrefix(after, before) {
			rewrites++
		}
		require.Less(t, len(after), 70<<10)
	}
	assert.Equal(t, 2, rewrites)

	w.Close()
	w.flush()
	assert.Equal(t, 1, strings.Count(read(t, w.path()), "\n"), "a game at rest is one line")
}

// playedFile returns a record with a checkpoint and three journal lines, and the boards that it passed through.
func playedFile(t *testing.T) (w *window, boards []grid.Board) {
	t.Helper()
	w = openWindow(t, t.TempDir(), 4)
	w.flush()
	for range 3 {
		boards = append(boards, w.board())
		require.NoError(t, w.Play(playtest.Legal(w.Snapshot().State)[0], play.Untimed))
		w.flush()
	}
	return w, append(boards, w.board())
}

func copyOf(t *testing.T, w *window) (dir, record string) {
	t.Helper()
	dir = t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(w.dir)))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "spares"))) // They would make up for the damage.
	return dir, filepath.Join(dir, "games", filepath.Base(w.path()))
}

func TestARecordCutShortIsSetAsideAndSalvaged(t *testing.T) {
	original, boards := playedFile(t)
	whole := read(t, original.path())
	for length := 0; length < len(whole); length += 37 {
		cut := whole[:length]
		if strings.HasSuffix(cut, "\n") || whole[length] == '\n' {
			continue // A cut between lines leaves an earlier, whole record.
		}
		dir, path := copyOf(t, original)
		write(t, path, cut)

		w := openWindow(t, dir, 4)

		if lines := strings.Count(cut, "\n"); !strings.Contains(cut, `"moves":"`) {
			require.Equal(t, []saves.EventKind{saves.SetAside}, w.told())
		} else {
			require.Equal(t, []saves.EventKind{saves.Recovered}, w.told())
			require.Equal(t, boards[max(0, lines-1)], w.board())
		}
		require.Equal(t, cut, read(t, w.events[0].Kept))
		require.Equal(t, original.Snapshot().Best, w.Snapshot().Best)
		require.Empty(t, w.restart().told())
	}
}

func TestAGameAtRestThatIsCutShortKeepsTheMovesThatAreLeft(t *testing.T) {
	original := openWindow(t, t.TempDir(), 4)
	original.move(30)
	original.CountHint()
	original.Close()
	original.flush()
	head, _, _ := strings.Cut(read(t, original.path()), `"moves":"`)
	whole := read(t, original.path())
	for _, left := range []int{0, 1, 17, 30} {
		dir, path := copyOf(t, original)
		write(t, path, whole[:len(head)+len(`"moves":"`)+left]+strings.Repeat("\x00", left%2*10))
		w := openWindow(t, dir, 4)
		assert.Equal(t, []saves.EventKind{saves.Recovered}, w.told())
		assert.Equal(t, original.Game().At(left).Board(), w.board())
		again := w.restart()
		assert.Empty(t, again.told())
		assert.Equal(t, 1, again.Record().Hints)
		assert.Equal(t, left, again.Snapshot().Moves)
	}
}

func TestAChangedMoveInAnEditIsPutRight(t *testing.T) {
	original, boards := playedFile(t)
	dir, path := copyOf(t, original)
	lines := strings.SplitAfter(read(t, path), "\n")
	lines[2] = strings.NewReplacer(`"moves":"L"`, `"moves":"R"`, `"moves":"D"`, `"moves":"R"`).
		Replace(lines[2])
	write(t, path, strings.Join(lines, ""))

	w := openWindow(t, dir, 4)

	assert.Equal(t, []saves.EventKind{saves.Recovered}, w.told())
	assert.Equal(t, boards[len(boards)-1], w.board())
}

func TestARecordSavedByAnEditorPlaysOn(t *testing.T) {
	original, _ := playedFile(t)
	clean := read(t, original.path())
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for _, text := range []string{wide, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, `,"`, ",\n  \"")} {
		dir, path := copyOf(t, original)
		write(t, path, text)
		w := openWindow(t, dir, 4)
		assert.Equal(t, original.board(), w.board())
		w.move(1)
		again := w.restart()
		assert.Equal(t, w.board(), again.board())
		assert.Empty(t, again.told())
	}
}

func TestALostOrDamagedIndexIsRebuilt(t *testing.T) {
	original := openWindow(t, t.TempDir(), 4)
	original.move(30)
	old := original.board()
	time.Sleep(2 * time.Millisecond) // Times in records are in milliseconds.
	original.Begin(playtest.Dealt(t, 4, 2))
	original.flush()

	for _, text := range []string{"", `{"format":1,"slo`, "[]", `{"format":1,"slots":{"2048-4x4":{"current":"../x"}}}`, "remove"} {
		dir, _ := copyOf(t, original)
		index := filepath.Join(dir, "index.json")
		write(t, index, text)
		told := []saves.EventKind{saves.SetAside}
		if text == "remove" {
			require.NoError(t, os.Remove(index))
			told = nil
		}
		w := openWindow(t, dir, 4)
		assert.Equal(t, told, w.told())
		assert.Equal(t, original.board(), w.board())
		assert.Equal(t, original.Snapshot().Best, w.Snapshot().Best)
		w.Undo(false)
		assert.Equal(t, old, w.board())
	}
}

func TestFilesFromANewerVersionAreLeftUntouched(t *testing.T) {
	original, _ := playedFile(t)
	const newer = `{"format":4,"slots":7,"moves":[1,2]}`
	for _, name := range []string{"index.json", filepath.Join("games", filepath.Base(original.path()))} {
		dir, _ := copyOf(t, original)
		write(t, filepath.Join(dir, name), newer)

		w := openWindow(t, dir, 4)
		w.move(2)
		again := w.restart()

		assert.Equal(t, []saves.EventKind{saves.Newer}, w.told())
		assert.Equal(t, w.board(), again.board())
		assert.JSONEq(t, newer, read(t, filepath.Join(dir, name)))
	}
}

func TestPlayGoesOnWhileNothingCanBeWritten(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "a file, not a folder")
	write(t, obstacle, "")
	w := openWindow(t, filepath.Join(obstacle, "data"), 4)
	w.move(5)
	old := w.board()
	w.Begin(playtest.Dealt(t, 4, 2))
	require.Error(t, w.store.Flush())
	require.True(t, w.Undo(false))
	assert.Equal(t, old, w.board())

	require.NoError(t, os.Remove(obstacle))
	again := w.restart()

	assert.Equal(t, old, again.board())
	assert.True(t, again.Redo(false))
	assert.Eventually(t, func() bool { return len(w.told()) == 2 }, 10*time.Second, time.Millisecond)
	assert.ElementsMatch(t, []saves.EventKind{saves.NotSaving, saves.SavingAgain}, w.told())
}

func TestTwoWindowsOnOneGameKeepBothLines(t *testing.T) {
	first := openWindow(t, t.TempDir(), 4)
	first.move(5)
	second := first.restart()
	second.flush()

	first.move(40)
	first.flush()
	second.moveOtherwise()
	second.flush()
	first.move(1)
	first.flush()
	second.move(1)

	records := second.records()
	require.Len(t, records, 2)
	assert.Equal(t, first.Record().Moves, records[first.ID()].Moves)
	assert.Equal(t, second.Record().Moves, records[second.ID()].Moves)
	assert.Empty(t, first.told())
	assert.Equal(t, []saves.EventKind{saves.Forked}, second.told())

	third := second.restart()
	assert.Equal(t, second.board(), third.board())
	assert.Equal(t, first.Snapshot().Best, third.Snapshot().Best)
}

func TestAnIdleWindowNoticesAndDisturbsNothing(t *testing.T) {
	idle := openWindow(t, t.TempDir(), 4)
	idle.move(2)
	busy := idle.restart()
	busy.flush()
	assert.False(t, idle.Outdated())

	busy.move(3)
	busy.flush()
	assert.True(t, idle.Outdated())
	assert.False(t, busy.Outdated())

	idle.Close()
	assert.Len(t, idle.records(), 1)
	assert.Equal(t, busy.board(), idle.restart().board())
}

func TestWhatAKillLeftOverIsSwept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		leftOver := filepath.Join(dir, "games", "a.tilewise123")
		foreign := filepath.Join(dir, "games", "notes.txt")
		write(t, leftOver, "{")
		write(t, foreign, "mine")
		old, underWay := filepath.Join(dir, ".~tilewise-a.tmp"), filepath.Join(dir, ".~tilewise-b.tmp")
		for path, age := range map[string]time.Duration{old: time.Hour, underWay: 0} {
			write(t, path, "board:")
			require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
		}
		openWindow(t, dir, 4)
		time.Sleep(time.Second)
		assert.NoFileExists(t, leftOver)
		assert.NoFileExists(t, old)
		assert.FileExists(t, underWay, "the first settings file is being written just then")
		assert.FileExists(t, foreign)
	})
}
