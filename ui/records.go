package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
)

// match3Tab follows the tabs of the three sizes.
const match3Tab = twenty48.MaxSize - twenty48.MinSize + 1

// recordsScreen shows the table of games for a size or for match-3, or its statistics.
type recordsScreen struct {
	w *window
	// all is every game, once loaded, and table those of the tab.
	all, table records.Table
	loaded     bool
	// apartFrom is the item that heads the games that stand apart. It is past the end if there are none.
	apartFrom int
	tab       int
	// chosen is the item that Enter opens, or -1.
	chosen int

	content     *fyne.Container
	list        *kit.List
	statistics  *statistics
	tabs, views *kit.Switch
	empty       *kit.Line
	showsStats  bool
}

func (w *window) openRecords() { w.show(newRecordsScreen(w, w.game.latest().Rules)) }

// loadRecords reads the table on another goroutine, and hands it over unless the screen has changed by then.
func (w *window) loadRecords(use func(records.Table)) {
	ctx, st := w.screenContext, w.store
	go func() {
		_ = st.Flush() // A failure shows as a notice.
		table := records.Load(ctx, st.Dir())
		w.do(func() {
			if ctx.Err() == nil {
				use(table)
			}
		})
	}()
}

func newRecordsScreen(w *window, showing play.Rules) *recordsScreen {
	k, label := w.kit, w.kit.Words.Label
	s := &recordsScreen{w: w, tab: showing.Size - twenty48.MinSize, statistics: newStatistics(k)}
	if showing.Game == play.Match3 {
		s.tab = match3Tab
	}
	s.list = k.NewList(62, func() kit.ListRow { return newRecordRow(s) })
	s.tabs = k.NewSwitch(append(sizeLabels(), label("match3")), func() int { return s.tab }, func(tab int) {
		s.tab = tab
		s.fill()
	})
	s.views = k.NewSwitch([]func() string{label("records.games"), label("records.statistics")},
		func() int { return slices.Index([]bool{false, true}, s.showsStats) },
		func(view int) {
			s.showsStats = view == 1
			s.fill()
		})
	s.empty = k.NewLine(func() string {
		if s.loaded {
			return k.Words.Text("records.none")
		}
		return k.Words.Text("records.loading")
	}, kit.LineStyle{Share: 0.32, Align: fyne.TextAlignCenter, Quiet: true})
	s.content = &fyne.Container{Layout: s, Objects: []fyne.CanvasObject{
		k.NewButton(kit.Round, kit.IconClose, label("close"), w.closeSheet), s.views, s.tabs, s.list.Scroll, s.statistics.Scroll, s.empty,
	}}
	s.fill()
	return s
}

func (s *recordsScreen) view() fyne.CanvasObject { return s.content }

func (s *recordsScreen) enter() {
	s.w.loadRecords(func(all records.Table) {
		offset, chosen := s.list.Offset, s.chosen
		s.all, s.loaded = all, true
		s.fill()
		s.chosen = min(chosen, s.items()-1)
		s.list.ScrollToOffset(offset)
		s.list.Refresh()
	})
}

func (s *recordsScreen) fill() {
	if s.table = s.all.Of(play.Match3, ""); s.tab != match3Tab {
		s.table = s.all.Of(play.Twenty48, play.SizeSlot(twenty48.MinSize+s.tab))
	}
	if s.apartFrom = slices.IndexFunc(s.table, func(e records.Entry) bool { return e.Apart }); s.apartFrom < 0 {
		s.apartFrom = len(s.table)
	}
	s.chosen = -1
	s.list.SetCount(s.items())
	stats := s.table.Stats()
	s.statistics.show(stats, s.tab != match3Tab)
	s.empty.Hidden = s.showsStats && stats.Games > 0 || !s.showsStats && len(s.table) > 0
	kit.SetVisible(s.list, !s.showsStats)
	kit.SetVisible(s.statistics, s.showsStats && stats.Games > 0)
	s.content.Refresh()
}

func (s *recordsScreen) items() int { return len(s.table) + min(1, len(s.table)-s.apartFrom) }

// entry returns nil for the heading.
func (s *recordsScreen) entry(item int) *records.Entry {
	switch {
	case item < 0 || item >= s.items() || item == s.apartFrom:
		return nil
	case item > s.apartFrom:
		return &s.table[item-1]
	}
	return &s.table[item]
}

func (s *recordsScreen) open(item int) {
	entry := s.entry(item)
	if entry == nil {
		return
	}
	game, err := s.w.store.Read(entry.ID)
	if err != nil {
		s.w.fail(err)
		return
	}
	s.w.openReplay(game.Along(game.BestLine()), func() { s.w.show(s) })
}

func (s *recordsScreen) handle(command input.Command) {
	way := grid.Cell{}.Toward(command.Dir)
	rows := map[input.Action]int{input.Move: int(way.Row), input.PageUp: -s.list.PageRows(), input.PageDown: s.list.PageRows()}[command.Action]
	switch {
	case command.Action == input.Move && way.Col != 0:
		s.tabs.Step(int(way.Col))
	case rows != 0 && s.showsStats:
		s.statistics.ScrollToOffset(s.statistics.Offset.AddXY(0, float32(rows)*kit.Target))
	case rows != 0 && s.items() > 0:
		if s.chosen = min(s.items()-1, max(0, s.chosen+rows)); s.chosen == s.apartFrom {
			s.chosen += map[bool]int{true: 1, false: -1}[rows > 0 || s.chosen == 0]
		}
		s.list.Reveal(s.chosen)
	case command.Held:
	case command.Action == input.Hint:
		s.views.Step(1)
	case command.Action == input.Confirm && !s.showsStats:
		s.open(s.chosen)
	}
}

func (*recordsScreen) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout puts the two switches in one row where that fits, as a wide window is often a short one.
func (s *recordsScreen) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	z := s.w.kit.Zoom()
	top, gap, row, views := 12*z, 8*z, kit.Target*z, 184*z
	x, width := s.w.kit.ColumnIn(size.Width)
	kit.Put(parts[0], x+width-row, top, row, row)
	kit.Put(s.views, x, top, views, row)
	y := top + row + gap
	if beside := width - views - row - 2*gap; beside >= 4*row+24 {
		kit.Put(s.tabs, x+views+gap, top, beside, row)
	} else {
		kit.Put(s.tabs, x, y, width, row)
		y += row + gap
	}
	kit.Put(s.list, 0, y, size.Width, size.Height-y)
	kit.Put(s.statistics, 0, y, size.Width, size.Height-y)
	kit.Put(s.empty, x, y+row, width, row)
}
