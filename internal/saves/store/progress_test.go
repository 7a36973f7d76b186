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
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/learning"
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

func TestAFewAnswersAreInOneFileAndItsTwin(t *testing.T) {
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

func TestADamagedProgressFileIsKeptAsideAndCostsNoAnswer(t *testing.T) {
	const answers = 20
	t.Chdir(t.TempDir())
	files := storage.System()
	answer(t, files, numbers(1, answers)...)
	require.Len(t, progressFiles(t, files), 4)
	for round := range 4 {
		texts := progressFiles(t, files)
		path := slices.Sorted(maps.Keys(texts))[round%len(texts)]
		require.NoError(t, files.Replace(path, make([]byte, len(texts[path]))))
		_, told := savedProgress(t, files)
		assert.Empty(t, told, "it may still be arriving")
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))

		log, told := savedProgress(t, files)
		assert.Len(t, log, answers)
		assert.Equal(t, []saves.EventKind{saves.ProgressRepaired}, told)
		aside, _ := files.List(filepath.Join("data", "damaged"))
		assert.Len(t, aside, round+1)
		_, told = savedProgress(t, files)
		assert.Empty(t, told)
	}
}

func numbers(first, last int) (all []int) {
	for number := first; number <= last; number++ {
		all = append(all, number)
	}
	return all
}

// answerAsBefore saves as earlier releases do: all in one new file, with only the fullest of the others as a spare.
func answerAsBefore(t *testing.T, files storage.Files, numbers ...int) {
	t.Helper()
	var all, fullest progress.Log
	before, spare := progressFiles(t, files), ""
	for _, path := range slices.Sorted(maps.Keys(before)) {
		log, err := progress.Decode([]byte(before[path]))
		require.NoError(t, err)
		if all = all.With(log...); len(log) > len(fullest) {
			fullest, spare = log, path
		}
	}
	for _, number := range numbers {
		all = all.With(attempt(number))
	}
	require.NoError(t, files.Replace(filepath.Join(progressDir, learning.NewProgressName()), all.Encode()))
	for path := range before {
		if path != spare {
			require.NoError(t, files.Remove(path))
		}
	}
}

// meter counts the bytes of progress that are written and read.
type meter struct {
	storage.Files
	written, read atomic.Int64
}

func (m *meter) Replace(path string, data []byte) error {
	m.written.Add(int64(len(data)))
	return m.Files.Replace(path, data)
}

func (m *meter) Read(path string, limit int64) ([]byte, error) {
	data, err := m.Files.Read(path, limit)
	m.read.Add(int64(len(data)))
	return data, err
}

// tenYears is ten answers a day.
const tenYears = 36_500

func puzzleAnswer(number int) progress.Attempt {
	at := time.UnixMilli(int64(number) * 1001).UTC()
	return progress.Attempt{At: at, Task: "0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32 up"}
}

// openAfterTenYears opens a folder as an earlier release has left it.
func openAfterTenYears(tb testing.TB, disk storage.Files, dir string) (*store.Store, *meter) {
	tb.Helper()
	var log progress.Log
	for number := range tenYears {
		log = append(log, puzzleAnswer(number+1))
	}
	for name, held := range map[string]progress.Log{"a.json": log[:tenYears-1], "b.json": log} {
		require.NoError(tb, disk.Replace(filepath.Join(dir, "progress", name), held.Encode()))
	}
	files := &meter{Files: disk}
	st := store.Open(files, dir, nil)
	tb.Cleanup(func() { require.NoError(tb, st.Close()) })
	require.Len(tb, st.Progress(), tenYears)
	files.read.Store(0)
	return st, files
}

func TestAnAnswerNeitherWritesNorReadsTheEarlierOnes(t *testing.T) {
	const answers = 300
	st, files := openAfterTenYears(t, &storage.Memory{}, "data")
	for number := tenYears + 1; number <= tenYears+answers; number++ {
		st.Note(puzzleAnswer(number))
		require.NoError(t, st.Flush())
		require.Len(t, st.Progress(), number)
	}
	assert.Less(t, files.written.Load()/answers, int64(5000))
	assert.Zero(t, files.read.Load())
	log, _ := savedProgress(t, files)
	assert.Equal(t, st.Progress(), log)
}

func TestThousandsOfAnswersAreInAFewFiles(t *testing.T) {
	const answers, atOnce = 12_000, 7
	files := &storage.Memory{}
	st := store.Open(files, "data", nil)
	for some := range slices.Chunk(numbers(1, answers), atOnce) {
		var attempts []progress.Attempt
		for _, number := range some {
			attempts = append(attempts, attempt(number))
		}
		st.Note(attempts...)
		require.NoError(t, st.Flush())
		names, _ := files.List(progressDir)
		require.LessOrEqual(t, len(names), 14)
	}
	require.NoError(t, st.Close())
	log, _ := savedProgress(t, files)
	assert.Len(t, log, answers)
}

func TestAnOpenStoreFollowsAnEarlierReleaseInItsFolder(t *testing.T) {
	files := &storage.Memory{}
	st := store.Open(files, "data", nil)
	for number := 1; number <= 100; number++ {
		if number%23 == 0 {
			answerAsBefore(t, files, number)
		} else {
			st.Note(attempt(number))
		}
		require.Len(t, st.Progress(), number)
	}
	require.NoError(t, st.Close())
	for path, text := range progressFiles(t, files) {
		require.NoError(t, files.Remove(path))
		log, _ := savedProgress(t, files)
		assert.Len(t, log, 100, "each answer is in two files")
		require.NoError(t, files.Replace(path, []byte(text)))
	}
}

// BenchmarkAnswer saves one on a disk, after ten years of them, and reads the progress back.
func BenchmarkAnswer(b *testing.B) {
	st, files := openAfterTenYears(b, storage.System(), b.TempDir())
	number := tenYears
	for b.Loop() {
		number++
		st.Note(puzzleAnswer(number))
		require.NoError(b, st.Flush())
		require.Len(b, st.Progress(), number)
	}
	b.ReportMetric(float64(files.written.Load())/float64(b.N), "written-B/op")
}

// BenchmarkProgress reads it when nothing has changed.
func BenchmarkProgress(b *testing.B) {
	st, _ := openAfterTenYears(b, storage.System(), b.TempDir())
	for b.Loop() {
		st.Progress()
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
	// Each step has so many answers that files are both left and taken along.
	const steps, atOnce = 12, 7
	const answers = steps * atOnce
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
		for step := range steps {
			here := random.IntN(2)
			before := progressFiles(t, machines[here])
			save := answer
			if isEarlierRelease := here == 1 && seed%2 == 1; isEarlierRelease {
				save = answerAsBefore
			}
			save(t, machines[here], numbers(step*atOnce+1, (step+1)*atOnce)...)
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
