package session

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

func TestUndoAndRedoRunAcrossNewGameAndRestart(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	w.move(10)
	w.Undo(false)
	old := w.board()
	w.Begin(playtest.Dealt(t, 4, 2))
	fresh := w.board()
	w.move(1)
	moved := w.board()

	w = w.restart()
	require.True(t, w.Undo(false))
	require.True(t, w.Undo(false))
	assert.Equal(t, old, w.board())

	w = w.restart()
	assert.Equal(t, old, w.board())
	require.True(t, w.Redo(false))
	assert.Equal(t, fresh, w.board(), "redo retraces undo, and not the move undone before New")
	require.True(t, w.Redo(false))
	assert.Equal(t, moved, w.board())
	assert.False(t, w.Snapshot().CanRedo)
}

func TestAHeldKeyStaysInItsGame(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	w.move(5)
	w.Begin(playtest.Dealt(t, 4, 2))
	start := w.board()
	w.move(3)
	for range 20 {
		w.Undo(true)
	}
	assert.Equal(t, start, w.board())

	w.Undo(false)
	w.Undo(false)
	for range 20 {
		w.Redo(true)
	}
	assert.Equal(t, 5, w.Snapshot().Moves)
}

func TestAGameLeftByUndoStaysARecordIfItHasMoves(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	w.move(5)
	w.Begin(playtest.Dealt(t, 4, 2))
	w.move(3)
	played := w.journal.ID()
	w.Begin(playtest.Dealt(t, 4, 3))
	for range 5 {
		require.True(t, w.Undo(false))
	}
	require.Len(t, w.records(), 3)

	w.move(1)

	assert.False(t, w.Snapshot().CanRedo)
	records := w.records()
	assert.Len(t, records, 2)
	assert.Equal(t, 3, records[played].Cursor)
}

func TestUndoAtGameOverCountsOneGame(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	for !w.Snapshot().Over {
		w.move(1)
	}
	best := w.Snapshot().Score

	w = w.restart()
	for w.Snapshot().Score == best {
		require.True(t, w.Undo(false))
	}
	assert.False(t, w.Snapshot().Over)
	w.moveOtherwise()

	assert.GreaterOrEqual(t, w.restart().Snapshot().Best, best)
	records := w.records()
	require.Len(t, records, 1)
	assert.True(t, records[w.journal.ID()].Kept[0].Over)
}

func TestAMoveRepeatsItsTileAfterARestart(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	w.move(8)
	board, score := w.board(), w.Snapshot().Score
	w.Undo(false)
	w.moveOtherwise()
	w.Undo(false)

	w = w.restart()
	w.move(1)

	assert.Equal(t, board, w.board())
	assert.Equal(t, score, w.Snapshot().Score)
}

func TestEachSizeKeepsItsOwnGameAndBest(t *testing.T) {
	dir := t.TempDir()
	small := openWindow(t, dir, 4)
	small.move(20)
	small.flush()
	large := openWindow(t, dir, 6)
	assert.False(t, large.Snapshot().CanUndo)
	assert.Zero(t, large.Snapshot().Best)
	large.move(300)
	large.flush()

	again := small.restart()
	assert.Equal(t, small.board(), again.board())
	assert.Equal(t, small.Snapshot().Score, again.Snapshot().Best)
}

func TestATypedPositionSetsNoBest(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	w.move(20)
	best := w.Snapshot().Best
	w.Begin(playtest.Typed(t, "4096,4096,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	w.move(1)
	assert.EqualValues(t, 8192, w.Snapshot().Score)
	assert.Equal(t, best, w.restart().Snapshot().Best)
}

func TestTheWinIsAnnouncedOnce(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	w.Begin(playtest.Typed(t, "1024,1024,0,0/512,512,1024,0/0,0,0,0/0,0,0,0"))
	w.move(1)
	assert.True(t, w.Snapshot().JustWon)

	w = w.restart()
	assert.False(t, w.Snapshot().JustWon)
	w.move(1)
	board := w.board()
	require.EqualValues(t, 2048, twenty48.Value(board.At(grid.Cell{Row: 1})))
	assert.True(t, w.Snapshot().Won)
	assert.False(t, w.Snapshot().JustWon)
}

func TestUndoAndRedoAreInversesAndSavesReopenEqual(t *testing.T) {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		random := rand.New(rand.NewPCG(3, uint64(size)))
		w := openWindow(t, t.TempDir(), size)
		for moves := 0; moves < 10_000/playtest.Stride(); {
			was, board := *w.Snapshot(), w.board()
			switch roll := random.IntN(1000); {
			case roll < 2 || was.Over:
				w.Begin(playtest.Dealt(t, size, random.Uint64()))
			case roll < 5:
				again := w.restart()
				require.Equal(t, w.game.Record(), again.game.Record())
				require.Equal(t, was.Best, again.Snapshot().Best)
				w = again
			case roll < 100:
				w.Undo(false)
			case roll < 200:
				depth := 0
				for depth < roll%10 && w.Undo(false) {
					depth++
				}
				for range depth {
					require.True(t, w.Redo(false))
				}
				require.Equal(t, board, w.board())
				require.Equal(t, was.Score, w.Snapshot().Score)
			default:
				legal := playtest.Legal(w.game.State())
				require.NoError(t, w.Play(legal[random.IntN(len(legal))], playtest.Pace))
				moves++
			}
			require.GreaterOrEqual(t, w.Snapshot().Best, was.Best)
			require.Equal(t, w.game.State().Board(), w.board())
		}
	}
}
