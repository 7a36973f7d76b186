package store_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
)

// midway is a window at move 10, for a fault or a sync tool to meet between two calls. Its game has no
// spare, which would make up for a loss.
type midway struct {
	*window
	disk   *storage.Memory
	faults *faulty.Files
	// older is the record at move 5, and further is that of another machine at move 30.
	older, further []byte
}

var conflictCopy = filepath.Join(gamesDir, "game (conflicted copy).tilewise")

func testMidway(t *testing.T, check func(t *testing.T, m *midway)) {
	synctest.Test(t, func(t *testing.T) {
		m := &midway{disk: &storage.Memory{}}
		m.faults = faulty.Over(m.disk)
		m.window = openOn(t, m.faults, dataDir, 4)
		m.move(5)
		m.older = m.saved()
		m.move(5)
		there := m.twin()
		there.move(20)
		m.further = there.saved()
		time.Sleep(time.Second)
		check(t, m)
	})
}

// arrivesBefore has a sync tool replace the record, just before the first call that is picked.
func (m *midway) arrivesBefore(picks func(method, path string) bool, record []byte) {
	var arrival sync.Once
	m.faults.Follow(faulty.Plan{Hits: func(method, path string) bool {
		if picks(method, path) {
			arrival.Do(func() { assert.NoError(m.t, m.disk.Replace(m.path(), record)) })
		}
		return false
	}})
}

func (m *midway) readsRecord(method, path string) bool { return method == "Read" && path == m.path() }

// onDisk returns the table that a start would show, were the window killed now.
func (m *midway) onDisk() []int {
	files := &storage.Memory{}
	copyRecords(m.t, m.disk, files)
	return openOn(m.t, files, dataDir, 4).table()
}

func TestAReadThatComesUpShortIsNoDamage(t *testing.T) {
	testMidway(t, func(t *testing.T, m *midway) {
		var hasTorn atomic.Bool
		isFirstRead := func(method, path string) bool { return m.readsRecord(method, path) && !hasTorn.Swap(true) }
		m.faults.Follow(faulty.Plan{Fault: faulty.Tear, Hits: isFirstRead})
		assert.Equal(t, []int{10}, m.table())
		assert.Empty(t, m.told())
	})
}

func TestARecordThatArrivesWhileACopyIsTakenInIsNotWrittenOver(t *testing.T) {
	testMidway(t, func(t *testing.T, m *midway) {
		put(t, m.disk, conflictCopy, m.saved())
		require.NoError(t, m.store.Close())
		put(t, m.disk, m.path(), m.older)
		m.arrivesBefore(faulty.Each("Lock"), m.further)
		st := store.Open(m.faults, dataDir, nil)
		st.Refresh()
		require.NoError(t, st.Close())
		assert.Equal(t, []int{30}, m.onDisk())
	})
}

func TestARecordThatCannotBeReadIsNotWrittenOver(t *testing.T) {
	t.Run("by a move", func(t *testing.T) {
		testMidway(t, func(t *testing.T, m *midway) {
			put(t, m.disk, m.path(), m.further)
			m.faults.Follow(faulty.Plan{Fault: faulty.Fail, Hits: m.readsRecord})
			m.moveOtherwise()
			require.Error(t, m.store.Flush())
			m.faults.Follow(faulty.Plan{})
			m.flush()
			assert.Equal(t, []int{30, 11}, m.onDisk())
		})
	})
	t.Run("by a conflict copy", func(t *testing.T) {
		testMidway(t, func(t *testing.T, m *midway) {
			put(t, m.disk, conflictCopy, m.older)
			m.faults.Follow(faulty.Plan{Fault: faulty.Fail, Hits: m.readsRecord})
			m.store.Refresh()
			assert.Equal(t, []int{10}, m.onDisk())
		})
	})
}

func TestAMoveIsWrittenThoughADamagedFileClaimsToHaveIt(t *testing.T) {
	testMidway(t, func(t *testing.T, m *midway) {
		shared := len(m.saved())
		wrongScores := bytes.ReplaceAll(m.further[shared:], []byte(`"score":`), []byte(`"score":9`))
		put(t, m.disk, m.path(), slices.Concat(m.further[:shared], wrongScores))
		m.move(1)
		m.flush()
		assert.Equal(t, []int{11}, m.onDisk())
	})
}

func TestSavingCatchesUpWithNoFurtherMove(t *testing.T) {
	testMidway(t, func(t *testing.T, m *midway) {
		m.faults.Follow(faulty.Plan{Fault: faulty.Fail, Hits: faulty.Each("Append", "Replace")})
		m.move(1)
		time.Sleep(time.Minute)
		m.faults.Follow(faulty.Plan{})
		time.Sleep(3 * time.Second)
		assert.Equal(t, []int{11}, m.onDisk())
		assert.Equal(t, []saves.EventKind{saves.NotSaving, saves.SavingAgain}, m.told())
	})
}

func TestACopyThatLandsRightAfterAWriteIsNotTakenForIt(t *testing.T) {
	testMidway(t, func(t *testing.T, m *midway) {
		var hasWritten atomic.Bool
		followsWrite := func(method, _ string) bool { return hasWritten.Swap(method == "Append") }
		m.arrivesBefore(followsWrite, m.older)
		m.move(1)
		time.Sleep(time.Second)
		require.Equal(t, []int{5}, m.onDisk())
		m.flush()
		assert.Equal(t, []int{11}, m.onDisk())
	})
}

func TestAnIdleWindowCatchesUpThoughItsStoreHasSomethingElseToWrite(t *testing.T) {
	answer := progress.Attempt{At: time.Now(), Task: "a"}
	for name, busy := range map[string]func(m *midway){
		"a best score from elsewhere": func(m *midway) { m.FollowBest() },
		"an answer in Learn":          func(m *midway) { m.store.Note(answer) },
		"a correction of the index":   func(m *midway) { m.store.Refresh() },
	} {
		t.Run(name, func(t *testing.T) {
			testMidway(t, func(t *testing.T, m *midway) {
				m.FollowBest()
				synctest.Wait() // The writer now rests, as it does for a whole second in a hidden tab.
				put(t, m.disk, m.path(), m.further)
				m.faults.Follow(faulty.Plan{Fault: faulty.Busy, Hits: faulty.Each("Lock")})
				busy(m)
				require.True(t, m.store.IsBehind())

				m.resumeIfOutdated()
				m.faults.Follow(faulty.Plan{})
				m.moveOtherwise()
				m.flush()
				assert.Equal(t, []int{31}, m.onDisk())
			})
		})
	}
}

func TestAWindowInPlayLearnsThatItIsNotOutdatedWithoutWaitingForItsWrite(t *testing.T) {
	testMidway(t, func(t *testing.T, m *midway) {
		m.faults.Follow(faulty.Plan{Fault: faulty.Delay, Hits: faulty.Each("Lock")})
		m.move(1)
		synctest.Wait()
		asked := time.Now()
		assert.False(t, m.Outdated())
		assert.Zero(t, time.Since(asked))
	})
}
