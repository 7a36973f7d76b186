package tutor

import (
	"tilewise/internal/learn/rated"
	"tilewise/internal/records"
	"tilewise/ui/internal/widgets/bound"
)

// Due implements gameview.Tutor.
func (t *Tutor) Due() bound.Source[int] { return t.due }

// FollowDate begins to keep Due.
func (t *Tutor) FollowDate(date bound.Source[records.Date]) {
	t.date = date
	bound.Follow(date, func(records.Date) { t.CountDue() })
}

// CountDue takes those of today's puzzles that are left, and the missed ones that have come back. It reads no game.
func (t *Tutor) CountDue() {
	if t.date == nil {
		return // The first game is still being opened.
	}
	noon := bound.Now(t.date).LocalNoon()
	t.needs.Tasks.Go(t.counting.Restart(), func() func() {
		log := t.Progress()
		due := rated.LeftOn(noon, log) + len(log.Schedule(nil, noon).Returning)
		return func() { t.due.Publish(due) }
	})
}
