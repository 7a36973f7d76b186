// Package calendar is the screen with the results of the daily games, a month at a time.
package calendar

import (
	"context"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

const weekDays, mostDays = 7, 31

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Library Library
	Now     func() time.Time
	// Play goes on with today's game.
	Play   func()
	Replay func(*play.Game)
}

// Library has the saved games.
type Library interface {
	Table(ctx context.Context, use func(records.Table))
	Read(id play.ID, use func(*play.Game))
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	*kit.Sheet
	needs Needs
	game  *games.Descriptor

	// first is the first day of the month on show.
	today, first records.Date
	results      records.Calendar
	loading      tasks.Latest

	parts []fyne.CanvasObject
	play  *kit.Item
	later *kit.Button
	days  []*day
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{needs: needs}
	s.play = k.NewMenuItem(kit.IconDaily, s.playTitle, s.streak, needs.Play)
	for index := range mostDays {
		s.days = append(s.days, newDay(s, index))
	}
	s.Sheet = k.NewSheet(label("calendar.title"), needs.Navigator.Back)
	s.parts = []fyne.CanvasObject{
		k.NewEvenRow(playHeight, s.play),
		s.newMonthRow(),
		s.newGrid(),
		k.NewParagraph(label("calendar.legend"), kit.Caption),
	}
	return s
}

// Open shows this month of a game.
func (s *Screen) Open(game *games.Descriptor) {
	s.game, s.results, s.today = game, nil, records.DateOf(s.needs.Now())
	s.Rewind()
	s.showMonthOf(s.today)
	s.needs.Navigator.Open(s)
}

// Show reads the results afresh, as a screen above may have deleted a game.
func (s *Screen) Show() {
	s.needs.Library.Table(s.loading.Restart(), func(table records.Table) {
		s.results = table.Calendar(s.game.Kind)
		s.update()
	})
}

// Hide implements screens.Screen.
func (s *Screen) Hide() { s.loading.Stop() }

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	switch command.Action {
	case input.PageUp:
		s.showEarlier()
	case input.PageDown:
		s.later.Press()
	default:
		return s.Sheet.Handle(command)
	}
	return true
}

func (s *Screen) showEarlier() { s.showMonthOf(s.first.Add(-1)) }
func (s *Screen) showLater()   { s.showMonthOf(s.first.Add(mostDays)) }

func (s *Screen) showMonthOf(date records.Date) {
	s.first = records.Date{Year: date.Year, Month: date.Month, Day: 1}
	s.ReplaceParts(s.parts...)
	kit.Offer(s.Sheet, s.play)
	for _, d := range s.days {
		d.Hidden = d.date().Month != s.first.Month
		if !d.Hidden {
			kit.Offer(s.Sheet, d)
		}
	}
	s.update()
}

func (s *Screen) update() {
	s.later.SetEnabled(s.first.Year != s.today.Year || s.first.Month != s.today.Month)
	for _, d := range s.days {
		d.SetEnabled(d.date() == s.today || s.results.Has(d.date()))
	}
	s.View().Refresh()
}

// openDay replays the day's counted game. Today's is played instead, until it is over.
func (s *Screen) openDay(date records.Date) {
	if result := s.results[date]; date != s.today || s.isTodayOver() {
		s.needs.Library.Read(result.ID, s.needs.Replay)
	} else {
		s.needs.Play()
	}
}

func (s *Screen) isTodayOver() bool { return s.results.Has(s.today) && !s.results[s.today].CanGoOn() }

func (s *Screen) playTitle() string {
	switch text := s.needs.Kit.Words; {
	case !s.results.Has(s.today):
		return text.Text("calendar.play")
	case s.isTodayOver():
		return text.Text("calendar.play_again")
	default:
		return text.Text("calendar.resume")
	}
}

func (s *Screen) streak() string {
	return records.StreakLine(s.needs.Kit.Words, s.results.Streak(s.today))
}

func (s *Screen) monthName() string {
	text := s.needs.Kit.Words
	return text.Fill("calendar.month", words.Args{
		"Name":  strings.Fields(text.Text("calendar.months"))[s.first.Month-1],
		"Value": strconv.Itoa(s.first.Year),
	})
}
