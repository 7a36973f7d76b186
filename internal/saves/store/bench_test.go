package store_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

const longGame = 120_000

// shortened returns the first n moves of a game as a game of its own.
func shortened(b *testing.B, game *play.Game, n int) *play.Game {
	b.Helper()
	short, err := play.New(game.Record().Setup, "")
	require.NoError(b, err)
	for _, m := range game.Record().Moves[:n] {
		_, err := short.Play(m)
		require.NoError(b, err)
	}
	return short
}

// BenchmarkMove reports what a move costs the caller's thread late in a long game, against early in a new one.
func BenchmarkMove(b *testing.B) {
	const burst = 100
	long := playtest.Long(b, longGame+burst)
	moves := long.Record().Moves
	timeBurst := func(from int, next grid.Moves) time.Duration {
		st := store.Open(storage.System(), b.TempDir(), nil)
		s := session.Start(st, shortened(b, long, from))
		require.NoError(b, st.Flush())
		begun := time.Now()
		for _, m := range next {
			if err := s.Play(m, playtest.Pace); err != nil {
				b.Fatal(err)
			}
		}
		spent := time.Since(begun)
		require.NoError(b, st.Close())
		return spent
	}
	var early, late time.Duration
	for b.Loop() {
		early += timeBurst(0, moves[:burst])
		late += timeBurst(longGame, moves[longGame:])
	}
	b.ReportMetric(float64(late)/float64(b.N*burst), "ns/op")
	b.ReportMetric(float64(late)/float64(early), "long/new")
}

// BenchmarkOpen reports the time to resume a long game, against one a tenth as long.
func BenchmarkOpen(b *testing.B) {
	long := playtest.Long(b, longGame)
	opener := func(moves int) func() time.Duration {
		st := store.Open(storage.System(), b.TempDir(), nil)
		b.Cleanup(func() { require.NoError(b, st.Close()) })
		session.Start(st, shortened(b, long, moves)).Close()
		return func() time.Duration {
			require.NoError(b, st.Flush())
			begun := time.Now()
			s := session.Resume(st, playtest.Dealt(b, 6, 1))
			spent := time.Since(begun)
			require.Equal(b, moves, s.Snapshot().Moves)
			s.Close()
			return spent
		}
	}
	openShort, openLong := opener(longGame/10), opener(longGame)
	var short, tenfold time.Duration
	for b.Loop() {
		short += openShort()
		tenfold += openLong()
	}
	b.ReportMetric(float64(tenfold)/float64(b.N), "ns/op")
	b.ReportMetric(float64(tenfold)/float64(short), "long/tenth")
}

// BenchmarkLostIndex reports the time to resume play among 20,000 records with no index, against with one, and
// the time that the rebuilding then takes in the background.
func BenchmarkLostIndex(b *testing.B) {
	dir := b.TempDir()
	playtest.Fill(b, dir, 20_000)
	start := func() (toPlay, toRebuild time.Duration) {
		begun := time.Now()
		st := store.Open(storage.System(), dir, nil)
		session.Resume(st, playtest.Dealt(b, 4, 1))
		toPlay = time.Since(begun)
		st.Refresh()
		require.NoError(b, st.Close())
		return toPlay, time.Since(begun) - toPlay
	}
	var lost, kept, rebuilding time.Duration
	for b.Loop() {
		toPlay, toRebuild := start()
		lost, rebuilding = lost+toPlay, rebuilding+toRebuild
		toPlay, _ = start()
		kept += toPlay
		require.NoError(b, os.Remove(filepath.Join(dir, "index.json")))
	}
	b.ReportMetric(float64(lost)/float64(b.N), "ns/op")
	b.ReportMetric(float64(lost)/float64(kept), "lost/kept")
	b.ReportMetric(rebuilding.Seconds()/float64(b.N), "s/rebuild")
}
