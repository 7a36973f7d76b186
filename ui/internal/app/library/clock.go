package library

import (
	"context"
	"time"

	"tilewise/internal/records"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/bound"
)

// longestWait is how late a new date may be seen. A timer stands still while the machine sleeps, and knows nothing
// of a clock that is set.
const longestWait = 5 * time.Minute

// Clock keeps today's date. It is for the window's thread.
type Clock struct {
	// Date is the one on the player's own calendar.
	Date *bound.Value[records.Date]
	// Now tells the time. A test may replace it, and then calls Check.
	Now func() time.Time

	timer *time.Timer
}

func newClock(runner *tasks.Runner) *Clock {
	c := &Clock{Date: bound.New[records.Date](), Now: time.Now}
	c.timer = time.AfterFunc(longestWait, func() { runner.Post(runner.Context(), c.Check) })
	context.AfterFunc(runner.Context(), func() { c.timer.Stop() })
	c.Check()
	return c
}

// Check brings the date up to date at once.
func (c *Clock) Check() {
	now := c.Now()
	date := records.DateOf(now)
	c.timer.Reset(min(longestWait, untilMidnight(now)))
	if date != bound.Now(c.Date) {
		c.Date.Publish(date)
	}
}

// untilMidnight goes by the time on the wall, as in some zones a day may have no midnight.
func untilMidnight(now time.Time) time.Duration {
	hour, minute, second := now.Clock()
	secondsGone := (hour*60+minute)*60 + second
	return 24*time.Hour - time.Duration(secondsGone)*time.Second
}

// Today is Check, and returns the date.
func (c *Clock) Today() records.Date {
	c.Check()
	return bound.Now(c.Date)
}
