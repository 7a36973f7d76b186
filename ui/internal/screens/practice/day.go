package practice

import (
	"tilewise/internal/base/words"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/rated"
	"tilewise/internal/records"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
)

// OpenDay asks those of a date's puzzles that are left. With none left, it shows their result.
func (s *Screen) OpenDay(date records.Date) {
	s.needs.Tasks.Await(func() func() {
		d := &day{screen: s, date: date, results: rated.ResultOn(date.Noon(), s.needs.Tutor.Progress())}
		return func() {
			d.isOver = d.results.Count(puzzle.Open) == 0
			s.open(d.newRound())
			if d.isOver {
				d.sumUp()
			}
		}
	})
}

// day is a sitting at a date's puzzles.
type day struct {
	screen  *Screen
	date    records.Date
	results puzzle.Results
	// isOver is true once the result has been shown. The puzzles are then asked again, for nothing.
	isOver bool
	streak int
}

func (d *day) today() records.Date { return bound.Now(d.screen.needs.Date) }

func (d *day) newRound() *round {
	s := d.screen
	r := &round{
		title:      d.title,
		caption:    s.position,
		end:        d.end,
		results:    d.results,
		fourChance: lesson.FourChance,
	}
	for i, daily := range rated.OfDate(d.date.Noon()) {
		q := &question{screen: s, shown: daily.Turned(daily.Home.Symmetry()), index: i, ask: "practice.how"}
		switch {
		case d.isOver:
			q.remark = "practice.for_fun"
		case d.results[i] != puzzle.Open:
			continue
		default:
			q.onFirstTry = func(isFound bool) { d.count(i, daily.Task, isFound) }
		}
		r.steps = append(r.steps, q)
	}
	return r
}

// count lets tomorrow's puzzles keep their date too. A friend further east may have sent the link, and they cannot
// be answered again on the day.
func (d *day) count(index int, task string, isFound bool) {
	tutor := d.screen.needs.Tutor
	d.results[index] = puzzle.ResultOf(isFound)
	tutor.Note(rated.DayLesson(d.date.Noon()), task, isFound)
	if d.date == d.today() || d.date == d.today().Add(1) {
		tutor.Keep(d.date)
	}
}

func (d *day) outlook() string {
	switch text := d.screen.needs.Kit.Words; d.date {
	case d.today():
		return text.Text("practice.tomorrow")
	case d.today().Add(1):
		return text.Text("practice.early")
	default:
		return text.Text("practice.other_day")
	}
}

func (d *day) title() string {
	text := d.screen.needs.Kit.Words
	if d.date == d.today() {
		return text.Text("practice.today")
	}
	return text.Fill("practice.of_date", words.Args{"Value": d.date.Near(d.today(), text)})
}

func (d *day) end() {
	d.sumUp()
	if !d.isOver && d.screen.round.wentWell() {
		d.screen.celebrate()
	}
	d.isOver = true
}

func (d *day) sumUp() {
	s, text := d.screen, d.screen.needs.Kit.Words
	s.sumUp(gamecards.Message{
		Title:     text.Filled("practice.score", s.round.score()),
		Detail:    d.outlook,
		Advice:    d.streakLine,
		IsGood:    s.round.wentWell(),
		Primary:   s.leave(),
		Secondary: s.choice("practice.look", func() { s.start(d.newRound()) }),
		Extra:     s.choice("daily.copy", d.copyResult),
	})
	s.needs.Today(s.stage.timers.Restart(), func(today records.Today) {
		d.streak = today.Streak
		s.overlay.View().Refresh()
	})
}

// streakLine is "" for a date that has no part in the streak.
func (d *day) streakLine() string {
	if d.streak == 0 || d.date != d.today() {
		return ""
	}
	return records.StreakLine(d.screen.needs.Kit.Words, d.streak)
}

// copyResult names no move, so it spoils nothing.
func (d *day) copyResult() {
	text := d.screen.needs.Kit.Words
	score := text.Fill("practice.score", d.screen.round.score())
	line := words.Join(
		"Tilewise",
		text.Text("practice.title"),
		d.date.In(text),
		d.results.Emoji(),
		score,
		d.streakLine(),
	)
	d.screen.needs.CopyResult(line, d.date)
}
