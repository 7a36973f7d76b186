// Package menu has the menu, which leads to all that is not on a game's own screen,
// and the screens that share a game and make a backup.
package menu

import (
	"context"
	"slices"

	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what the menu works with.
type Needs struct {
	screens.Common
	Games   games.List
	Library Library
	Date    bound.Source[records.Date]

	// These are what the menu's items lead to.
	Daily, Calendar, Configure, Help, Share, Backup, Mute, Autoplay func()
	Replay                                                          func(*play.Game)
	Explore                                                         func(play.Rules, grid.State)
}

// Library has the game in play, and the records.
type Library interface {
	InPlay() *play.Game
	Today(ctx context.Context, use func(records.Today))
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	*kit.Sheet
	needs Needs

	items                    []*kit.Item
	daily, explore, autoplay *kit.Item

	game *play.Game
	// streak is as it was last read.
	streak  int
	loading tasks.Latest
}

// New returns a menu that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{needs: needs}
	item := func(icon kit.Icon, name, caption string, onPress func()) *kit.Item {
		return k.NewMenuItem(icon, label(name), label(caption), onPress)
	}
	dailyName := func() string { return k.Words.Text(s.descriptor().DailyName) }
	streak := func() string { return records.StreakLine(k.Words, s.streak) }
	s.daily = k.NewMenuItem(kit.IconDaily, dailyName, streak, needs.Daily)
	s.explore = item(kit.IconExplore, "explore.title", "menu.explore_hint", func() {
		needs.Explore(s.game.Record().Rules, s.game.State())
	})
	s.autoplay = item(kit.IconPlay, "autoplay", "menu.autoplay_hint", needs.Autoplay)
	s.items = []*kit.Item{
		s.daily,
		item(kit.IconCalendar, "calendar.title", "menu.calendar_hint", needs.Calendar),
		item(kit.IconHelp, "help.title", "menu.help_hint", needs.Help),
		item(kit.IconSliders, "settings.title", "menu.settings_hint", needs.Configure),
		item(kit.IconReplay, "menu.replay", "menu.replay_hint", func() { needs.Replay(s.game) }),
		s.explore,
		item(kit.IconShare, "menu.share_or_open", "menu.share_or_open_hint", needs.Share),
		item(kit.IconBackup, "backup.title", "menu.backup_hint", needs.Backup),
		s.autoplay, // It comes and goes, which must not move the others.
	}
	if sound.Supported {
		isOn := func() bool { return needs.Settings.Now().Sound.Heard() > 0 }
		name := k.Either(isOn, "notice.unmuted", "notice.muted")
		caption := k.Either(isOn, "menu.mute_hint", "menu.unmute_hint")
		s.items = append(s.items, k.NewMenuItem(kit.IconSound, name, caption, needs.Mute))
	}
	s.Sheet = k.NewSheet(label("menu.title"), needs.Navigator.Back)
	bound.Follow(needs.Date, func(records.Date) {
		if s.loading.IsRunning() {
			s.readStreak()
		}
	})
	return s
}

// Open shows the menu.
func (s *Screen) Open() {
	s.game = s.needs.Library.InPlay()
	items := slices.DeleteFunc(slices.Clone(s.items), func(item *kit.Item) bool {
		isForCoach := item == s.explore || item == s.autoplay
		return isForCoach && !s.descriptor().HasCoach() || item == s.autoplay && s.game.State().Over()
	})
	s.SetParts(s.needs.Kit.NewMenu(items...))
	kit.Offer(s.Sheet, items...)
	s.needs.Navigator.Open(s)
}

// Show takes the game in play afresh, as a screen above may have deleted it or changed the size.
func (s *Screen) Show() {
	s.game = s.needs.Library.InPlay()
	s.readStreak()
}

func (s *Screen) readStreak() {
	s.needs.Library.Today(s.loading.Restart(), func(today records.Today) {
		s.streak = today.Streak
		s.daily.Refresh()
	})
}

func (s *Screen) descriptor() *games.Descriptor { return s.needs.Games.Of(s.game.Record().Rules.Game) }

// Hide implements screens.Screen.
func (s *Screen) Hide() { s.loading.Stop() }

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	if command.Is(input.Menu) {
		s.needs.Navigator.Back()
		return true
	}
	return s.Sheet.Handle(command)
}
