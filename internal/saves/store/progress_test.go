package store_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
)

var progressDir = filepath.Join("data", "progress")

func attempt(number int) progress.Attempt {
	return progress.Attempt{At: time.Unix(int64(number), 0).UTC(), Task: strconv.Itoa(number)}
}

func answer(t *testing.T, files storage.Files, numbers ...int) {
	t.Helper()
	st := store.Open(files, "data", nil)
	for _, number := range numbers {
		st.Note(attempt(number))
		require.NoError(t, st.Flush())
	}
	require.NoError(t, st.Close())
}

func savedProgress(t *testing.T, files storage.Files) (log progress.Log, told []saves.EventKind) {
	t.Helper()
	st := store.Open(files, "data", func(event saves.Event) { told = append(told, event.Kind) })
	log = st.Progress()
	require.NoError(t, st.Close())
	return log, told
}

// progressFiles returns their texts by their paths.
func progressFiles(t *testing.T, files storage.Files) map[string]string {
	t.Helper()
	names, err := files.List(progressDir)
	require.NoError(t, err)
	texts := map[string]string{}
	for _, name := range names {
		text, err := files.Read(filepath.Join(progressDir, name), recordfile.MaxSize)
		require.NoError(t, err)
		texts[filepath.Join(progressDir, name)] = string(text)
	}
	return texts
}

func TestProgressKeepsOneFileAndOneSpare(t *testing.T) {
	files := &storage.Memory{}
	answer(t, files, 1, 2, 3, 4, 5)
	before := progressFiles(t, files)
	assert.Len(t, before, 2)
	log, told := savedProgress(t, files)
	assert.Len(t, log, 5)
	assert.Empty(t, told)
	assert.Equal(t, before, progressFiles(t, files), "a look writes nothing")
}

func TestNoAnswerThatWasReportedSavedIsLostToAFaultAtAnyCall(t *testing.T) {
	sit := func(plan faulty.Plan) (calls int) {
		synctest.Test(t, func(t *testing.T) {
			disk := &storage.Memory{}
			answer(t, disk, 1, 2)
			files := faulty.Over(disk)
			files.Follow(plan)
			st, saved := store.Open(files, "data", nil), 2
			for number := 3; number <= 5; number++ {
				st.Note(attempt(number))
				if st.Flush() == nil {
					saved = number
				}
			}
			if st.Close() == nil {
				saved = 5
			}
			calls = files.Calls()
			assert.True(t, saved == 5 || plan.PowerCut, "%+v: saving never caught up", plan)
			assert.Equal(t, saved < 5, len(st.Unsaved()) > 0, "%+v", plan)
			log, _ := savedProgress(t, disk)
			assert.GreaterOrEqual(t, len(log), saved, "%+v", plan)
		})
		return calls
	}
	for call := range sit(faulty.Plan{}) {
		for _, fault := range []faulty.Fault{faulty.Fail, faulty.Busy, faulty.Tear, faulty.Delay} {
			sit(faulty.Plan{Fault: fault, At: call + 1})
		}
		sit(faulty.Plan{Fault: faulty.Tear, At: call + 1, PowerCut: true})
	}
}

func TestADamagedProgressFileIsKeptAsideAndCostsAtMostItsLastAnswer(t *testing.T) {
	for lost := range 2 {
		t.Chdir(t.TempDir())
		files := storage.System()
		answer(t, files, 1, 2, 3)
		for path, text := range progressFiles(t, files) {
			if strings.Count(text, "task") != 2+lost {
				continue
			}
			require.NoError(t, files.Replace(path, make([]byte, len(text))))
			_, told := savedProgress(t, files)
			assert.Empty(t, told, "it may still be arriving")
			require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
		}
		log, told := savedProgress(t, files)
		assert.Len(t, log, 3-lost)
		assert.Equal(t, []saves.EventKind{saves.ProgressRepaired}, told)
		aside, _ := files.List(filepath.Join("data", "damaged"))
		assert.Len(t, aside, 1)
		_, told = savedProgress(t, files)
		assert.Empty(t, told)
	}
}

func TestProgressFromANewerVersionIsLeftUntouched(t *testing.T) {
	const newer = `{"format":2}`
	files, path := &storage.Memory{}, filepath.Join(progressDir, "later.json")
	require.NoError(t, files.Replace(path, []byte(newer)))
	answer(t, files, 1, 2, 3)
	log, told := savedProgress(t, files)
	assert.Len(t, log, 3)
	assert.Equal(t, []saves.EventKind{saves.Newer}, told)
	assert.Equal(t, newer, progressFiles(t, files)[path])
}

// change is a file that a sync tool has yet to write, or with no text to delete.
type change struct {
	to         storage.Files
	path, text string
}

func (c change) deliver() {
	if c.text == "" {
		_ = c.to.Remove(c.path)
	} else {
		_ = c.to.Replace(c.path, []byte(c.text))
	}
}

func TestTwoMachinesLoseNoAnswerInWhateverOrderTheirFilesArrive(t *testing.T) {
	const answers = 12
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 1))
		machines := []storage.Files{&storage.Memory{}, &storage.Memory{}}
		var underWay []change
		deliver := func(count int) {
			random.Shuffle(len(underWay), reflect.Swapper(underWay))
			for _, c := range underWay[:count] {
				c.deliver()
			}
			underWay = underWay[count:]
		}
		for number := range answers {
			here := random.IntN(2)
			before := progressFiles(t, machines[here])
			answer(t, machines[here], number+1)
			after := progressFiles(t, machines[here])
			// Names are random, so only an order by the texts makes a seed repeat its run.
			both := maps.Clone(before)
			maps.Copy(both, after)
			byText := func(a, b string) int { return cmp.Compare(both[a], both[b]) }
			for _, path := range slices.SortedFunc(maps.Keys(both), byText) {
				if before[path] != after[path] {
					underWay = append(underWay, change{machines[1-here], path, after[path]})
				}
			}
			deliver(random.IntN(len(underWay) + 1))
		}
		deliver(len(underWay))
		for _, files := range machines {
			log, told := savedProgress(t, files)
			require.Len(t, log, answers, "seed %d", seed)
			require.Empty(t, told)
		}
	}
}
