package store_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
)

// chain is a data folder at rest, with a game of each length.
type chain struct {
	*window
	paths []string
}

func newChain(t *testing.T, lengths ...int) chain {
	c := chain{window: newMachine(t)}
	for i, moves := range lengths {
		if i > 0 {
			pause()
			c.Begin(playtest.Dealt(t, 4, uint64(i+1)))
		}
		c.move(moves)
		c.paths = append(c.paths, c.path())
	}
	c.quit()
	return c
}

// damaged opens a copy of the folder in which one record has some bytes written over, or with none is cut there.
func (c chain) damaged(game, at int, with string) *window {
	files := &storage.Memory{}
	c.sendTo(files)
	text := get(c.t, files, c.paths[game])
	if copy(text[at:], with); with == "" {
		text = text[:at]
	}
	put(c.t, files, c.paths[game], text)
	return openOn(c.t, files, dataDir, 4)
}

func (c chain) offsetOf(game int, text string) int {
	return bytes.Index(get(c.t, c.files, c.paths[game]), []byte(text)) + len(text)
}

// undoIntoPrevious returns the move at which the game before stands.
func (w *window) undoIntoPrevious() int {
	for range w.Snapshot().Moves + 1 {
		require.True(w.t, w.Undo(false))
	}
	return w.Snapshot().Moves
}

func TestDamageAmongTheMovesLeavesThoseBeforeItAndTheChain(t *testing.T) {
	c := newChain(t, 19, 60)
	moves := c.offsetOf(1, `"moves":"`)
	for sound := 0; sound < 60; sound += playtest.Stride() {
		for _, with := range []string{"XX", "\x00\x00\x00\x00"} {
			w := c.damaged(1, moves+sound, with)
			require.Equal(t, []saves.EventKind{saves.Recovered}, w.told())
			require.Equal(t, c.Game().At(w.Snapshot().Moves).Board(), w.board(), "%q at %d", with, sound)
			require.GreaterOrEqual(t, w.Snapshot().Moves, sound)
			require.Equal(t, c.Snapshot().Best, w.Snapshot().Best)
			require.Equal(t, 19, w.undoIntoPrevious())
			require.Empty(t, w.restart().told())
		}
	}
}

func TestZerosAnywhereInARecordLeaveTheGameBeforeWithinReach(t *testing.T) {
	c := newChain(t, 19, 60)
	start := [2]int{c.offsetOf(1, `"previous`) - 16, c.offsetOf(1, `"start":`)}
	moves := [2]int{c.offsetOf(1, `"moves":"`) - 13, c.offsetOf(1, `"moves":"`) + 60}
	for at := 0; at < len(get(t, c.files, c.paths[1]))-5; at += playtest.Stride() {
		w := c.damaged(1, at, "\x00\x00\x00\x00")
		require.Len(t, w.told(), 1, at)
		if (at < start[0] || at >= start[1]) && (at < moves[0] || at >= moves[1]) {
			require.Equal(t, c.board(), w.board(), "the start and the moves are whole, at %d", at)
		}
		require.Equal(t, 19, w.undoIntoPrevious(), at)
	}
}

func TestDamageToAGameWithGivenTilesNeverLeavesOtherTilesUnderItsMoves(t *testing.T) {
	c := chain{window: newMachine(t)}
	c.move(7)
	pause()
	c.Begin(playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 2), 20)).Branch(20, ""))
	c.move(10)
	c.paths = []string{c.path()}
	c.quit()
	afterTiles, moves := c.offsetOf(0, `"played`), c.offsetOf(0, `"moves":"`)-13
	for at := 1; at < len(get(t, c.files, c.paths[0]))-5; at += playtest.Stride() {
		for _, with := range []string{"\x00\x00\x00\x00", ""} {
			w := c.damaged(0, at, with)
			require.Len(t, w.told(), 1, at)
			if w.told()[0] == saves.Recovered {
				require.Equal(t, c.Game().At(w.Snapshot().Moves).Board(), w.board(), "%q at %d", with, at)
			}
			if with != "" && at >= afterTiles && at < moves {
				require.Equal(t, c.board(), w.board(), "the tiles and the moves are whole, at %d", at)
			}
		}
	}
}

func TestZerosInOneEditCostNoLaterMove(t *testing.T) {
	w := newMachine(t)
	for range 9 {
		w.move(1)
		w.flush()
	}
	c := chain{w, []string{w.path()}}
	assert.Equal(t, w.board(), c.damaged(0, c.offsetOf(0, `"at":4,"moves"`)+20, "\x00\x00\x00\x00").board())
}

func TestUndoStepsOverAGameOfWhichNothingIsLeft(t *testing.T) {
	w := newChain(t, 7, 19, 60).damaged(1, 20, "")
	assert.Equal(t, 7, w.undoIntoPrevious())
	assert.Equal(t, []saves.EventKind{saves.SetAside}, w.told())
}

func TestTheTableSalvagesAndNamesARecordThatIsCutShort(t *testing.T) {
	c := newChain(t, 19, 60)
	w := c.damaged(0, c.offsetOf(0, `"moves":"`)+12, "")
	for range 2 {
		assert.Equal(t, []int{60, 12}, w.table())
		assert.Equal(t, []saves.EventKind{saves.Recovered}, w.told())
	}
	assert.Equal(t, c.paths[0], w.events[0].Path)
}

func TestAWindowHealsTheRecordThatItPlays(t *testing.T) {
	w := newMachine(t)
	w.move(30)
	put(t, w.files, w.path(), slices.Clone(w.saved()[:100]))
	w.catchUp()
	assert.Equal(t, w.board(), w.restart().board())
	assert.Equal(t, 30, w.Snapshot().Moves)
	assert.Len(t, list(t, w.files, filepath.Join(dataDir, "damaged")), 1)
}

func TestASalvagedRecordNeverOverrulesItsWholeCopy(t *testing.T) {
	c := newChain(t, 60)
	w := c.damaged(0, c.offsetOf(0, `"moves":"`)+12, "XX")
	require.Equal(t, 12, w.Snapshot().Moves)
	put(t, w.files, filepath.Join(gamesDir, "whole (1).tilewise"), get(t, c.files, c.paths[0]))
	w.catchUp()
	assert.Equal(t, c.board(), w.board())
}

func TestAWindowWritesItsGameAgainIfTheFileGoesAndNobodyHasDeletedIt(t *testing.T) {
	for name, harm := range map[string]func(w *window){
		"removed": func(w *window) { require.NoError(t, w.files.Remove(w.path())) },
		"set aside by another process": func(w *window) {
			put(t, w.files, w.path(), make([]byte, 100))
			openOn(t, w.files, dataDir, 4).quit()
		},
	} {
		w := newMachine(t)
		w.move(40)
		w.flush()
		harm(w)
		w.quit()
		assert.Equal(t, []int{40}, openOn(t, w.files, dataDir, 4).table(), name)
	}
}

func TestAGameThatAnotherWindowDeletesStaysDeleted(t *testing.T) {
	w := newMachine(t)
	w.move(40)
	other := w.restart()
	other.Close()
	require.NoError(t, other.store.Delete(w.ID()))
	w.catchUp()
	assert.Empty(t, w.table())
	assert.Zero(t, w.Snapshot().Best)
}

func TestAFileThatCannotBeReadIsNoFailureToSaveWhileThereIsNothingToWrite(t *testing.T) {
	files := faulty.Over(&storage.Memory{})
	w := openOn(t, files, dataDir, 4)
	w.move(5)
	put(t, files, w.path(), w.saved())
	isRecord := func(method, path string) bool { return method == "Read" && path == w.path() }
	files.Follow(faulty.Plan{Fault: faulty.Fail, Hits: isRecord})
	w.quit()
	assert.Equal(t, []saves.EventKind{saves.Unreadable}, w.told())
}
