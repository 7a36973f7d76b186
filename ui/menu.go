package ui

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// menuScreen leads to all that is not on the game's own screen.
type menuScreen struct{ picker }

func (w *window) openMenu() {
	m, k, label := &menuScreen{picker{w: w, chosen: -1}}, w.kit, w.kit.Words.Label
	game, streak := w.game.session.Game(), 0
	item := func(title string, caption func() string, do func()) *tile {
		return m.add(label(title), 16, m.caption(caption), do)
	}
	row := func(tiles ...fyne.CanvasObject) fyne.CanvasObject { return kit.NewPairs(62, tiles...) }
	daily := item("menu.daily", func() string {
		if streak == 0 {
			return k.Words.Text("menu.daily_hint")
		}
		return k.Words.Fill("menu.streak", words.Args{"Count": strconv.Itoa(streak)})
	}, w.playDaily)
	first := row(daily,
		item("menu.replay", label("menu.replay_hint"), func() { w.openReplay(game, w.closeSheet) }),
		item("settings.title", label("menu.settings_hint"), w.openSettings),
		item("help.title", label("menu.help_hint"), w.openHelp))
	sharing := m.shareTiles(game)
	m.sheet = k.NewSheet(label("menu.title"), w.closeSheet,
		first,
		k.NewHeading(label("menu.share")), sharing,
		k.NewHeading(label("menu.receive")), row(
			item("menu.paste", label("menu.paste_hint"), w.paste),
			item("menu.import", label("menu.import_hint"), w.importFile)))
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
