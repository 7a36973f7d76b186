package backup

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
)

// BenchmarkBackup reports the time to back up 10,000 games, to merge them into an empty folder and to do that
// again, each against reading their records.
func BenchmarkBackup(b *testing.B) {
	dir, source := b.TempDir(), config.NewSource(filepath.Join(b.TempDir(), config.FileName), nil)
	playtest.Fill(b, dir, 10_000)
	timed := func(dir string, use func(*store.Store)) float64 {
		begun, st := time.Now(), store.Open(storage.System(), dir, nil)
		use(st)
		require.NoError(b, st.Close())
		return time.Since(begun).Seconds()
	}
	for b.Loop() {
		var data []byte
		reading := timed(dir, func(st *store.Store) { records.Load(b.Context(), st) })
		writing := timed(dir, func(st *store.Store) {
			var err error
			data, _, err = Write(b.Context(), st, source)
			require.NoError(b, err)
		})
		merge := func(st *store.Store) {
			opened, err := Open(data)
			require.NoError(b, err)
			_, err = opened.MergeInto(b.Context(), Home{Games: st.NewBatch(), Config: source})
			require.NoError(b, err)
		}
		empty := b.TempDir()
		b.ReportMetric(reading, "s/read")
		b.ReportMetric(writing/reading, "write/read")
		b.ReportMetric(timed(empty, merge)/reading, "merge/read")
		b.ReportMetric(timed(empty, merge)/reading, "again/read")
		b.ReportMetric(float64(len(data))/(1<<20), "MB")
	}
}
