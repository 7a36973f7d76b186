package gameview

import (
	"tilewise/internal/records"
	"tilewise/internal/saves/session"
	"tilewise/logic/play"
	"tilewise/ui/internal/widgets/bound"
)

// daily follows the game on show, if it is a date's.
type daily struct {
	screen *Screen
	// shown is the latest snapshot, and date its game's or zero.
	shown *session.Snapshot
	date  records.Date
	// hasKept is set once a move in this game has been noted for the streak.
	hasKept bool
}

func newDaily(s *Screen) *daily {
	d := &daily{screen: s, shown: &session.Snapshot{}}
	s.Follow(d.follow)
	return d
}

func (d *daily) follow(latest *session.Snapshot) {
	before := d.shown
	d.shown = latest
	if !latest.Begun.Equal(before.Begun) || latest.Setup != before.Setup {
		d.date, d.hasKept = records.DailyDate(latest.Setup), false
		return
	}
	if d.isDaily() && latest.Before != nil {
		d.noteMove(before)
	}
}

func (d *daily) isDaily() bool { return d.date != records.Date{} && d.shown.Origin != play.Imported }

func (d *daily) isTodays() bool { return d.date == bound.Now(d.screen.Date) }

func (d *daily) noteMove(before *session.Snapshot) {
	if !before.HasMoves {
		records.NoteTry(d.screen.Store, d.shown.Setup, d.shown.Begun)
	}
	if d.isTodays() && !d.hasKept {
		d.hasKept = true
		records.NoteKept(d.screen.Store, d.date, d.shown.Begun)
	}
}
