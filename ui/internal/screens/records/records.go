// Package records is the screen with the tables of saved games, and their statistics.
package records

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// The views of a table, in the order of their switch.
const (
	gamesView = iota
	statisticsView
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Games   games.List
	Library Library
	Replay  func(*play.Game)
	Lesson  func(taught *lesson.Lesson, home *puzzle.Home)
}

// Library has the saved games.
type Library interface {
	Table(ctx context.Context, use func(records.Table))
	Read(id play.ID, use func(*play.Game))
}

// tab is one of a game's tables.
type tab struct {
	games.Table
	game *games.Descriptor
}

// Screen implements screens.Screen.
type Screen struct {
	needs Needs
	tabs  []tab
	// tab and view are the ones on show. order and filter are indices of records.Orders and records.Filters.
	tab, view, order, filter int

	// all is every game, once loaded, and table those that the list has.
	all, table records.Table
	loaded     bool
	loading    tasks.Latest

	content               *fyne.Container
	closer                *kit.Button
	tabSwitch, viewSwitch *kit.Switch
	sorter, filterer      *kit.Button
	slots                 *slotChooser
	list                  *kit.List
	statistics            *statistics
	empty                 *kit.Paragraph
	toasts                kit.ToastSpot
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{needs: needs}
	s.statistics = newStatistics(k, s.openLesson)
	var tabNames []func() string
	for _, game := range needs.Games {
		for _, table := range game.Records.Tables(k.Words) {
			s.tabs = append(s.tabs, tab{table, game})
			tabNames = append(tabNames, table.Name)
		}
	}
	s.tabSwitch = s.newSwitch(tabNames, &s.tab)
	s.viewSwitch = s.newSwitch([]func() string{label("records.games"), label("records.statistics")}, &s.view)
	s.closer = k.NewCloseButton(needs.Navigator.Back)
	s.list = k.NewList(rowHeight, func() kit.ListRow { return newRow(s) }, s.openGame)
	s.sorter = newCycle(s, "sort.", records.Orders, &s.order)
	s.filterer = newCycle(s, "filter.", records.Filters, &s.filter)
	s.slots = newSlotChooser(k, s.fillFromTop)
	s.empty = k.NewParagraph(s.whyEmpty, kit.ParagraphStyle{Size: 14, Quiet: true, Centred: true})
	s.content = kit.NewGroup(s.layOut, s.closer, s.viewSwitch.View(), s.tabSwitch.View(),
		s.slots.View(), s.sorter, s.filterer, s.list.View(), s.statistics.page.View(), s.empty, &s.toasts)
	return s
}

// newCycle returns a button that names one of some choices, and goes on to the next.
func newCycle[Choice ~string](s *Screen, prefix string, choices []Choice, chosen *int) *kit.Button {
	k := s.needs.Kit
	name := func() string { return k.Words.Text(prefix + string(choices[*chosen])) }
	return k.NewButton(kit.Plain, "", name, func() {
		*chosen = (*chosen + 1) % len(choices)
		s.fillFromTop()
	})
}

func (s *Screen) whyEmpty() string {
	switch text := s.needs.Kit.Words; {
	case !s.loaded:
		return text.Text("records.loading")
	case s.view == statisticsView:
		return text.Text("records.no_statistics")
	case records.Filters[s.filter] != records.All:
		return text.Text("records.no_match")
	default:
		return text.Text("records.none")
	}
}

func (s *Screen) newSwitch(names []func() string, chosen *int) *kit.Switch {
	return s.needs.Kit.NewSwitch(names, func() int { return *chosen }, func(index int) {
		*chosen = index
		s.fillFromTop()
	})
}

// Open shows the table that games of some rules stand in.
func (s *Screen) Open(rules play.Rules) { s.open(rules.Slot(), gamesView) }

// OpenStatistics shows those of a slot's table, or for "" of the first.
func (s *Screen) OpenStatistics(slot play.Slot) { s.open(slot, statisticsView) }

// open keeps the order, but drops the filter, which could hide the game that has just come in.
func (s *Screen) open(slot play.Slot, view int) {
	kind, _ := slot.Split()
	s.tab = max(0, slices.IndexFunc(s.tabs, func(t tab) bool {
		return t.game.Kind == kind && (t.Slot == "" || t.Slot == slot)
	}))
	s.view, s.filter, s.slots.wanted = view, 0, ""
	s.fillFromTop()
	s.needs.Navigator.Open(s)
}

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.content }

// Show reads the table afresh, as a screen above may have reviewed a game or deleted it.
func (s *Screen) Show() {
	s.needs.Library.Table(s.loading.Restart(), func(all records.Table) {
		s.all, s.loaded = all, true
		s.fill()
	})
}

// Hide implements screens.Screen.
func (s *Screen) Hide() { s.loading.Stop() }

// Close implements screens.Screen.
func (s *Screen) Close() {
	s.all, s.table, s.loaded = nil, nil, false
	s.list.SetItems(0, 0)
}

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case command.Is(input.Records):
		s.needs.Navigator.Back()
	case command.Moves(grid.Left):
		s.tabSwitch.Step(-1)
	case command.Moves(grid.Right):
		s.tabSwitch.Step(1)
	case command.Is(input.Hint):
		s.viewSwitch.Step(1)
	case command.Action == input.Faster:
		s.slots.Step(1)
	case command.Action == input.Slower:
		s.slots.Step(-1)
	case s.view == statisticsView:
		return s.statistics.handle(command)
	case command.Is(input.Sort):
		s.sorter.Press()
	case command.Is(input.Filter):
		s.filterer.Press()
	default:
		return s.list.Handle(command)
	}
	return true
}

func (s *Screen) fillFromTop() {
	s.list.Rewind()
	s.statistics.page.Rewind()
	s.fill()
}

func (s *Screen) fill() {
	shown := s.tabs[s.tab]
	inTab := s.slots.narrow(s.all.Of(shown.game.Kind, shown.Slot), &shown.game.Records)
	s.table = inTab.Only(records.Filters[s.filter])
	s.table.Sort(records.Orders[s.order])
	ranked := slices.IndexFunc(s.table, func(entry records.Entry) bool { return entry.Apart })
	if ranked < 0 || !s.isRanked() {
		ranked = len(s.table)
	}
	s.list.SetItems(len(s.table), ranked)
	stats := inTab.Stats()
	s.statistics.show(stats, shown.game)

	kit.SetVisible(s.sorter, s.view == gamesView && len(inTab) > 0)
	kit.SetVisible(s.filterer, s.sorter.Visible())
	showsList := s.view == gamesView && len(s.table) > 0
	showsStatistics := s.view == statisticsView && stats.Games > 0
	kit.SetVisible(s.list.View(), showsList)
	kit.SetVisible(s.statistics.page.View(), showsStatistics)
	kit.SetVisible(s.empty, !showsList && !showsStatistics)
	s.content.Refresh()
}

// entry returns nil for the heading, and for an item that the table no longer has.
func (s *Screen) entry(item int) (*records.Entry, *games.Records) {
	if item < 0 || item >= len(s.table) {
		return nil, nil
	}
	return &s.table[item], &s.tabs[s.tab].game.Records
}

func (s *Screen) openLesson(taught *lesson.Lesson) { s.needs.Lesson(taught, s.all.Recent().Home()) }

func (s *Screen) isRanked() bool { return records.Orders[s.order] == records.ByScore }

func (s *Screen) openGame(item int) {
	if entry, _ := s.entry(item); entry != nil {
		s.needs.Library.Read(entry.ID, s.needs.Replay)
	}
}

// layOut puts the two switches in one row where that fits, as a wide window is often a short one.
func (s *Screen) layOut(size fyne.Size) {
	const viewsWidth, tabsMargin = 184, 24
	z := s.needs.Kit.Zoom()
	gap, row, views := kit.Gap*z, kit.Target*z, viewsWidth*z
	frame := s.needs.Kit.FrameIn(size)
	x, top, width := frame.X, frame.Y, frame.Width
	kit.Put(s.closer, x+width-row, top, row, row)
	kit.Put(s.viewSwitch.View(), x, top, views, row)
	y := top + row + gap
	apart := 3 * gap // Else the two would read as one.
	roomBeside := width - views - apart - row - gap
	if roomBeside >= float32(len(s.tabs))*row+tabsMargin {
		kit.Put(s.tabSwitch.View(), x+views+apart, top, roomBeside, row)
	} else {
		kit.Put(s.tabSwitch.View(), x, y, width, row)
		y += row + gap
	}
	kit.ShareText([]fyne.CanvasObject{s.viewSwitch.View(), s.tabSwitch.View()})
	kit.Put(s.slots.View(), x, y, width, row)
	if s.slots.View().Visible() {
		y += row + gap
	}
	kit.PutRow([]*kit.Button{s.sorter, s.filterer}, x, y, width, row, gap)
	if s.sorter.Visible() {
		y += row + gap
	}
	kit.Put(s.list.View(), 0, y, size.Width, size.Height-y)
	kit.Put(s.statistics.page.View(), 0, y, size.Width, size.Height-y)
	kit.Put(&s.toasts, x, y, width, frame.Bottom()-y)
	kit.Put(s.empty, x, y+row, width, s.empty.HeightAt(width))
}
