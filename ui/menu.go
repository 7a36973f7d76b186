package ui

import (
	"time"

	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/kit"
)

// menuScreen leads to all that is not on the game's own screen.
type menuScreen struct{ picker }

func (w *window) openMenu() {
	m, k, label := &menuScreen{picker{w: w, chosen: -1}}, w.kit, w.kit.Words.Label
	game, streak := w.game.session.Game(), 0
	daily := m.addItem(kit.IconDaily, "menu.daily", func() string {
		if streak == 0 {
			return k.Words.Text("menu.daily_hint")
		}
		return k.Words.Count("menu.streak", streak)
	}, w.playDaily)
	first := m.items(daily,
		m.addItem(kit.IconPlay, "menu.replay", label("menu.replay_hint"), func() { w.openReplay(game, w.closeSheet) }),
		m.addItem(kit.IconSliders, "settings.title", label("menu.settings_hint"), w.openSettings),
		m.addItem(kit.IconHelp, "help.title", label("menu.help_hint"), w.openHelp))
	sharing := m.shareTiles(game)
	m.sheet = k.NewSheet(label("menu.title"), w.closeSheet,
		first,
		k.NewHeading(label("menu.share")), sharing,
		k.NewHeading(label("menu.receive")), m.items(
			m.addItem(kit.IconPaste, "menu.paste", label("menu.paste_hint"), w.paste),
			m.addItem(kit.IconFolder, "menu.import", label("menu.import_hint"), w.importFile)))
	w.show(m)
	w.loadRecords(func(table records.Table) {
		streak = table.Streak(time.Now())
		daily.Refresh()
	})
}

// playDaily begins today's game, unless it is the one in play.
func (w *window) playDaily() {
	daily := records.Daily(time.Now(), w.settings.Player)
	_ = w.store.Flush() // A failure shows as a notice.
	if current, err := w.store.Read(w.store.Shelves().Slots[daily.Record().Rules.Slot()].Current); err == nil &&
		current.Record().Origin == play.Daily && current.Record().Setup == daily.Record().Setup && !current.Record().Over {
		w.goTo(daily.Record().Rules, nil)
	} else {
		w.goTo(daily.Record().Rules, daily)
	}
}
