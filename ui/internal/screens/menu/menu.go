// Package menu has the menu, which leads to all that is not on a game's own screen,
// and the part of it that a replay shows alone, to share its game.
package menu

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/tasks"
)

// Needs is what the menu works with.
type Needs struct {
	Kit       *kit.Kit
	Navigator screen.Navigator
	Games     games.List
	Library   Library
	Exporter  Exporter
	Links     Links
}

// Library has the game in play, and the records.
type Library interface {
	InPlay() *play.Game
	Table(ctx context.Context, use func(records.Table))
}

// Links are what the menu's items lead to.
type Links struct {
	Daily, Calendar, Settings, Help, Paste, OpenFile func()
	Replay                                           func(*play.Game)
	Explore                                          func(play.Rules, grid.State)
}

// Screen implements screen.Screen.
type Screen struct {
	screen.Passive
	needs          Needs
	sheet          *kit.Sheet
	sharing        *sharing
	daily, explore *kit.Item

	streak  int
	loading tasks.Latest
}

// New returns a menu that is not open yet.
func New(needs Needs) *Screen {
	k, label, links := needs.Kit, needs.Kit.Words.Label, needs.Links
	s := &Screen{needs: needs, sharing: newSharing(k, needs.Exporter)}
	s.daily = k.NewMenuItem(kit.IconDaily, label("menu.daily"), s.dailyCaption, links.Daily)
	replay := func() { links.Replay(s.sharing.game) }
	s.explore = k.NewMenuItem(kit.IconExplore, label("explore.title"), label("menu.explore_hint"), func() {
		links.Explore(s.sharing.game.Record().Rules, s.sharing.game.State())
	})
	first := []*kit.Item{
		s.daily,
		k.NewMenuItem(kit.IconCalendar, label("calendar.title"), label("menu.calendar_hint"), links.Calendar),
		k.NewMenuItem(kit.IconPlay, label("menu.replay"), label("menu.replay_hint"), replay),
		s.explore,
		k.NewMenuItem(kit.IconSliders, label("settings.title"), label("menu.settings_hint"), links.Settings),
		k.NewMenuItem(kit.IconHelp, label("help.title"), label("menu.help_hint"), links.Help),
	}
	receiving := []*kit.Item{
		k.NewMenuItem(kit.IconPaste, label("menu.paste"), label("menu.paste_hint"), links.Paste),
		k.NewMenuItem(kit.IconFolder, label("menu.import"), label("menu.import_hint"), links.OpenFile),
	}
	s.sheet = k.NewSheet(label("menu.title"), needs.Navigator.Back)
	s.sheet.SetParts(
		k.NewMenu(first...),
		k.NewHeading(label("menu.share")),
		k.NewMenu(s.sharing.items...),
		k.NewHeading(label("menu.receive")),
		k.NewMenu(receiving...),
	)
	kit.Offer(s.sheet, first...)
	kit.Offer(s.sheet, s.sharing.items...)
	kit.Offer(s.sheet, receiving...)
	return s
}

// Open shows the menu.
func (s *Screen) Open() {
	s.sheet.Rewind()
	s.needs.Navigator.Open(s)
}

// Show takes the game in play afresh, as a screen above may have deleted it or changed the size.
func (s *Screen) Show() {
	s.sharing.offer(s.needs.Library.InPlay())
	s.explore.SetEnabled(s.needs.Games.Of(s.sharing.game.Record().Rules.Game).HasCoach)
	s.needs.Library.Table(s.loading.Restart(), func(table records.Table) {
		s.streak = table.Calendar(s.sharing.game.Record().Rules.Game).Streak(records.DateOf(time.Now()))
		s.daily.Refresh()
	})
}

// Hide implements screen.Screen.
func (s *Screen) Hide() { s.loading.Stop() }

// View implements screen.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.sheet.View() }

// Handle implements screen.Screen.
func (s *Screen) Handle(command input.Command) bool {
	if command.Is(input.Menu) {
		s.needs.Navigator.Back()
		return true
	}
	return s.sheet.Handle(command)
}

func (s *Screen) dailyCaption() string { return s.needs.Kit.Words.Streak(s.streak) }
