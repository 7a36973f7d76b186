package gameview

import (
	"strings"

	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/saves/session"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
)

const noBreakSpace = "\u00a0"

// daily follows the game on show, if it is a date's: it notes the try, says what that counts for, and adds the streak
// and the result to its ending.
type daily struct {
	screen *Screen
	// shown is the latest snapshot, and date its game's or zero.
	shown *session.Snapshot
	date  records.Date
	// hasKept is set once a move in this game has been noted for the streak.
	hasKept bool

	// counts and streak are as they were last read.
	counts  bool
	streak  int
	reading tasks.Latest
}

func newDaily(s *Screen) *daily { return &daily{screen: s, shown: &session.Snapshot{}} }

func (d *daily) followDate(records.Date) {
	d.screen.tag.update()
	d.read()
}

func (d *daily) follow(latest *session.Snapshot) {
	before := d.shown
	d.shown = latest
	if !latest.IsOfSameGame(before) {
		d.takeUp()
	} else if d.isDaily() && latest.Before != nil {
		d.noteMove(!before.HasMoves)
	}
}

// takeUp goes by the game's origin, until the other tries have been read.
func (d *daily) takeUp() {
	d.date, d.hasKept = records.DailyDate(d.shown.Setup), false
	d.counts = d.shown.Origin != play.Branch
	d.screen.tag.update()
	d.read()
}

// isDaily is false for a copy of a record from outside, which is no try of the player's.
func (d *daily) isDaily() bool { return d.date != records.Date{} && d.shown.Origin != play.Imported }

func (d *daily) today() records.Date { return bound.Now(d.screen.Date) }

func (d *daily) noteMove(isFirst bool) {
	keeps := d.date == d.today() && !d.hasKept
	if isFirst {
		records.NoteTry(d.screen.Store, d.shown.Setup, d.shown.Begun)
	}
	if keeps {
		d.hasKept = true
		records.NoteKept(d.screen.Store, d.date)
	}
	if isFirst || keeps {
		d.read()
	}
}

func (d *daily) read() {
	d.reading.Stop()
	if !d.isDaily() {
		return
	}
	ctx, st := d.reading.Restart(), d.screen.Store
	shown, date, today := d.shown, d.date, d.today()
	d.screen.Tasks.Go(ctx, func() func() {
		standing := records.LoadToday(ctx, st, today)
		first := standing.Games[shown.Rules.Game]
		if date != today {
			first = records.LoadFirstTry(ctx, st, date, shown.Rules.Game)
		}
		return func() { d.show(first.Counts(shown.Begun, shown.Origin), standing.Streak) }
	})
}

func (d *daily) show(counts bool, streak int) {
	overlay := d.screen.Overlay
	hasOtherButtons := counts != d.counts
	d.counts, d.streak = counts, streak
	d.screen.tag.update()
	if hasOtherButtons && overlay.IsOpen() {
		overlay.Open(d.screen.ending(d.shown), 0)
	}
	overlay.View().Refresh()
}

// label is "" for a first try at today's game, which is what a player takes a daily game to be.
func (d *daily) label() string {
	if !d.isDaily() {
		return ""
	}
	text := d.screen.Kit.Words
	switch isTodays := d.date == d.today(); {
	case isTodays && d.counts:
		return ""
	case isTodays:
		return text.Text("daily.retry")
	case d.counts:
		return text.Fill("daily.of", words.Args{"Value": d.date.Near(d.today(), text)})
	}
	return words.Join(d.date.Near(d.today(), text), text.Text("daily.retry"))
}

// streakLine is "" while there is no streak, and for a game that has no part in it.
func (d *daily) streakLine() string {
	if d.streak == 0 || d.date != d.today() && !d.hasKept {
		return ""
	}
	return records.StreakLine(d.screen.Kit.Words, d.streak)
}

// decorate adds the streak to the ending of a daily game, and to that of its first try a way to pass the result on.
func (d *daily) decorate(ending gamecards.Message) gamecards.Message {
	if !d.isDaily() {
		return ending
	}
	if ending.Advice == nil {
		ending.Advice = d.streakLine
	} else {
		// The coach has the line of advice, so the detail is cut down to make room.
		try := records.Summarise(d.screen.Record())
		ending.Detail = func() string {
			_, result := d.screen.game.DailyResult(try)
			return words.Join(result, strings.ReplaceAll(d.streakLine(), " ", noBreakSpace))
		}
	}
	if d.hasResult() {
		ending.Extra = gamecards.Choice{Label: d.screen.Kit.Words.Label("daily.copy"), Do: d.copyResult}
	}
	return ending
}

// hasResult reports whether the game's ending offers one to copy.
func (d *daily) hasResult() bool { return d.isDaily() && d.counts }

func (d *daily) copyResult() {
	text, try := d.screen.Kit.Words, records.Summarise(d.screen.Record())
	name, result := d.screen.game.DailyResult(try)
	var help string
	if try.Assisted {
		help = text.Text("daily.helped")
	}
	line := words.Join("Tilewise", name, d.date.In(text), result, help, d.streakLine())
	d.screen.Links.CopyResult(line, exchange.Code(d.shown.Setup))
}
