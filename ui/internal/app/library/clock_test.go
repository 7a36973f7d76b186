package library

import (
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/records"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/bound"
)

// runClock makes the test's goroutine the window's thread. What it returns lets time pass, and counts the wakes.
func runClock(t *testing.T) (clock *Clock, pass func(time.Duration) (wakes int)) {
	posted := make(chan func(), 1)
	runner := tasks.NewRunner(func(action func()) { posted <- action })
	t.Cleanup(runner.Stop)
	return newClock(runner), func(span time.Duration) (wakes int) {
		for end := time.After(span); ; wakes++ {
			select {
			case action := <-posted:
				action()
			case <-end:
				return wakes
			}
		}
	}
}

func TestTheDateChangesAtMidnight(t *testing.T) {
	test.NewTempApp(t)
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(97 * time.Second)
		clock, pass := runClock(t)
		today := records.DateOf(time.Now())
		midnight := time.Date(today.Year, today.Month, today.Day+1, 0, 0, 0, 0, time.Local)
		wakes := pass(time.Until(midnight) - time.Second)
		assert.Equal(t, today, bound.Now(clock.Date))
		assert.LessOrEqual(t, wakes, 24*12)
		pass(2 * time.Second)
		assert.Equal(t, today.Add(1), bound.Now(clock.Date))
	})
}

func TestTheDateCatchesUpAfterTheMachineHasSlept(t *testing.T) {
	test.NewTempApp(t)
	synctest.Test(t, func(t *testing.T) {
		clock, pass := runClock(t)
		clock.Now = func() time.Time { return time.Now().AddDate(0, 0, 3) }
		pass(longestWait + time.Second)
		assert.Equal(t, records.DateOf(clock.Now()), bound.Now(clock.Date))
	})
}
