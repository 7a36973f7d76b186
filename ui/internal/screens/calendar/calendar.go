// Package calendar is the screen with the results of the daily games, a month at a time.
package calendar

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

const weekDays, mostDays = 7, 31

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Library Library
	Date    bound.Source[records.Date]
	// Play goes on with today's game.
	Play   func()
	Replay func(*play.Game)
}

// Library has the saved games.
type Library interface {
	Table(ctx context.Context, use func(records.Table))
	Today(ctx context.Context, use func(records.Today))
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
	standing     records.Today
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
	bound.Follow(needs.Date, func(records.Date) {
		if s.loading.IsRunning() {
			s.Show()
		}
	})
	return s
}

// Open shows this month of a game.
func (s *Screen) Open(game *games.Descriptor) {
	s.game, s.results, s.standing = game, nil, records.Today{}
	s.today = bound.Now(s.needs.Date)
	s.Rewind()
	s.showMonthOf(s.today)
	s.needs.Navigator.Open(s)
}

// Show reads the results afresh, as a screen above may have deleted a game.
func (s *Screen) Show() {
	s.followDate()
	ctx := s.loading.Restart()
	s.needs.Library.Today(ctx, func(today records.Today) {
		s.standing = today
		s.update()
	})
	s.needs.Library.Table(ctx, func(table records.Table) {
		s.results = table.Calendar(s.game.Kind)
		s.update()
	})
}

// followDate turns to a new month, unless the player is looking at an earlier one.
func (s *Screen) followDate() {
	today := bound.Now(s.needs.Date)
	if today == s.today {
		return
	}
	turns := s.showsThisMonth()
	s.today, s.standing = today, records.Today{}
	if turns && !s.showsThisMonth() {
		s.showMonthOf(today)
	}
	s.update()
}

func (s *Screen) showsThisMonth() bool {
	return s.first.Year == s.today.Year && s.first.Month == s.today.Month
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
	s.later.SetEnabled(!s.showsThisMonth())
	for _, d := range s.days {
		d.SetEnabled(d.date() == s.today || s.results.Has(d.date()))
	}
	s.View().Refresh()
}

// openDay replays the day's counted game. Today's is played instead, until it is over.
func (s *Screen) openDay(date records.Date) {
	result, wasPlayed := s.results[date]
	if wasPlayed && (date != s.today || !result.CanGoOn()) {
		s.needs.Library.Read(result.ID, s.needs.Replay)
	} else {
		s.needs.Play()
	}
}

var playTitles = map[records.Standing]string{
	records.NotBegun: "calendar.play",
	records.Open:     "calendar.resume",
	records.Over:     "calendar.play_again",
}

func (s *Screen) playTitle() string {
	return s.needs.Kit.Words.Text(playTitles[s.standing.Games[s.game.Kind].Standing])
}

func (s *Screen) streak() string { return records.StreakLine(s.needs.Kit.Words, s.standing.Streak) }

func (s *Screen) monthName() string {
	text := s.needs.Kit.Words
	return text.Fill("calendar.month", words.Args{
		"Name":  strings.Fields(text.Text("calendar.months"))[s.first.Month-1],
		"Value": strconv.Itoa(s.first.Year),
	})
}
