package progress

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/play"
)

const task = "0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32 up"

var zone = time.FixedZone("", -8*3600)

func at(day, hour int) time.Time { return time.Date(2027, 3, day, hour, 0, 0, 0, zone) }

func tried(day, hour int, isSolved bool) Attempt {
	return Attempt{At: at(day, hour).UTC(), Task: task, Solved: isSolved}
}

func TestAMissedPuzzleComesBackAfterADayThenThreeThenAWeek(t *testing.T) {
	missed := Log{tried(1, 22, false)}
	for name, c := range map[string]struct {
		log Log
		// due is the first day on which it is, or 0 for never.
		due int
	}{
		"found at once":          {Log{tried(1, 22, true)}, 0},
		"missed":                 {missed, 2},
		"solved once":            {missed.With(tried(2, 8, true)), 5},
		"solved late":            {missed.With(tried(10, 8, true)), 13},
		"solved twice":           {missed.With(tried(2, 8, true), tried(5, 8, true)), 12},
		"learned":                {missed.With(tried(2, 8, true), tried(5, 8, true), tried(12, 8, true)), 0},
		"missed again":           {missed.With(tried(2, 8, true), tried(5, 8, false)), 6},
		"solved before its time": {missed.With(tried(1, 23, true)), 2},
		"solved on two machines": {missed.With(tried(2, 8, true), tried(2, 9, true)), 5},
	} {
		if c.due == 0 {
			assert.Zero(t, c.log.Schedule(nil, at(300, 0)), name)
			continue
		}
		assert.Zero(t, c.log.Schedule(nil, at(c.due-1, 23)), name)
		assert.Len(t, c.log.Schedule(nil, at(c.due, 0)).Returning, 1, name)
	}
}

func TestAFreshPuzzleIsDueOnceAndALessonsNever(t *testing.T) {
	fresh, err := puzzle.Parse(task)
	require.NoError(t, err)
	recent := []puzzle.Puzzle{fresh, fresh}
	inLesson := Log{{At: at(1, 1), Lesson: "hold", Task: task}}
	assert.Equal(t, Schedule{Fresh: recent[:1]}, inLesson.Schedule(recent, at(9, 0)))
	assert.Empty(t, Log{tried(1, 1, true)}.Schedule(recent, at(9, 0)).Due().Puzzles)
	assert.Len(t, Log{tried(1, 1, false)}.Schedule(recent, at(9, 0)).Due().Puzzles, 1)
}

func sample(t *testing.T) ([]byte, Log) {
	t.Helper()
	text, err := os.ReadFile("testdata/format-1.json")
	require.NoError(t, err)
	log, err := Decode(text)
	require.NoError(t, err)
	return text, log
}

// The sample must open in every later version.
func TestAFileOfFormat1OpensHoweverItIsLaidOut(t *testing.T) {
	text, log := sample(t)
	require.Len(t, log, 3)
	isSolvedInHold := func(a Attempt) bool { return a.Solved && a.Lesson == "hold" && a.Task == task }
	assert.True(t, slices.ContainsFunc(log, isSolvedInHold))
	assert.Equal(t, string(text), string(log.Encode()))

	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, text, "", "\t"))
	again, err := Decode(bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")))
	require.NoError(t, err)
	assert.Equal(t, log, again)
}

func TestAFileThatIsCutAnywhereIsKnownToBeAndKeepsItsWholeAttempts(t *testing.T) {
	text, whole := sample(t)
	for length := range len(text) - 1 {
		log, err := Decode(text[:length])
		require.Error(t, err, length)
		assert.ElementsMatch(t, whole[:min(len(whole), bytes.Count(text[:length], []byte("}")))], log)
	}
}

func TestALaterFormatIsNotRead(t *testing.T) {
	_, err := Decode([]byte(`{"attempts": {"now": "an object"}, "format": 2}`))
	assert.ErrorIs(t, err, play.ErrNewer)
}
