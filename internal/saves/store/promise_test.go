package store_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// line is some moves of the game that a seed deals.
type line struct {
	seed  uint64
	moves grid.Moves
	times play.Times
}

func lineOf(record *play.Record) line {
	return line{record.Seed, slices.Clone(record.Moves), slices.Clone(record.Times)}
}

func (l line) startsWith(other line) bool {
	return l.seed == other.seed && len(l.moves) >= len(other.moves) &&
		slices.Equal(l.moves[:len(other.moves)], other.moves)
}

func (l line) hasTimesOf(other line) bool {
	for move, took := range other.times.First(len(other.moves)) {
		if took != play.Untimed && l.times.At(move) != took {
			return false
		}
	}
	return true
}

// promises are the lines that must not be lost.
type promises []line

// play makes a move. One that replaces moves which were undone ends the promise of those.
func (p *promises) play(w *window, preference int) {
	replaced := lineOf(w.Record())
	legal := playtest.Legal(w.Snapshot().State)
	if len(legal) == 0 {
		return
	}
	require.NoError(w.t, w.Play(legal[preference%len(legal)], playtest.Pace))
	record := w.Record()
	played := lineOf(record)
	for i, promised := range *p {
		if replaced.startsWith(promised) && !played.startsWith(promised) {
			(*p)[i].moves = promised.moves[:record.Cursor-1]
		}
	}
}

// linesIn replays each record in a data folder, after a store has taken in what it finds there. It returns
// the line of each, and those that they have kept.
func linesIn(t *testing.T, files storage.Files) (lines, kept []line) {
	t.Helper()
	st := store.Look(files, dataDir, nil)
	st.Scan(t.Context(), func(record *play.Record, _ store.Notes) {
		game, err := st.Read(record.ID)
		require.NoError(t, err)
		if len(game.Record().Moves) == 0 {
			return
		}
		current := lineOf(game.Record())
		lines = append(lines, current)
		for _, earlier := range slices.Backward(game.Record().Kept) {
			current.moves = slices.Concat(current.moves[:earlier.At], earlier.Moves)
			current.times = game.Along(current.moves).Record().Times
			kept = append(kept, current)
		}
	})
	require.NoError(t, st.Close())
	return lines, kept
}

func (p promises) require(t *testing.T, files storage.Files) {
	t.Helper()
	lines, kept := linesIn(t, files)
	lines = append(lines, kept...)
	for _, promised := range p {
		isKept := func(saved line) bool { return saved.startsWith(promised) && saved.hasTimesOf(promised) }
		require.True(t, len(promised.moves) == 0 || slices.ContainsFunc(lines, isKept),
			"%d moves of game %d are gone", len(promised.moves), promised.seed)
	}
}
