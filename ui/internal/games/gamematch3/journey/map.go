package journey

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games/gamematch3/scenery"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// The measures of the map at a zoom of 1.
const (
	lowestHeader, tallestHeader, widestHeader = 62, 88, 368
	footHeight, footGap, widestFoot           = 52, 4, 440
)

// stageIn says where the map leaves room for its road.
func stageIn(k *kit.Kit, size fyne.Size, place scenery.Place) scenery.Stage {
	const headerShare = 0.15
	frame, z := k.FrameIn(size), k.Zoom()
	header := kit.Whole(min(tallestHeader*z, max(lowestHeader*z, size.Height*headerShare)))
	return scenery.Stage{
		Size:   size,
		Zoom:   z,
		Top:    frame.Y + header,
		Bottom: frame.Bottom() - (footHeight+footGap)*z,
		// A wide window needs its landmark at the right, where the board is not.
		IsMirrored: place%2 == 1 && size.Width < size.Height,
	}
}

// worldMap shows one chapter at a time, with its levels along the road. Every level is open.
type worldMap struct {
	screens.Passive
	*World
	place scenery.Place
	// stand is the level that the map opened at, by its place among all.
	stand int
	// selected is what Enter presses, among the stops and then the modes. It is ringed from the first key on.
	selected int
	byKeys   bool

	view           *fyne.Container
	header         *header
	stops          []*stop
	earlier, later *kit.Button
	modes          []*kit.Button
}

func newWorldMap(w *World) *worldMap {
	k, label := w.Kit, w.Kit.Words.Label
	m := &worldMap{World: w, header: newHeader(k)}
	for i := range chapterLevels {
		m.stops = append(m.stops, newStop(k, func(pressed *stop) {
			m.selected = i
			w.openLevel(pressed.level)
		}))
	}
	m.earlier = k.NewButton(kit.Round, kit.IconLeft, label("chapter.earlier"), func() { m.turn(-1) })
	m.later = k.NewButton(kit.Round, kit.IconRight, label("chapter.later"), func() { m.turn(1) })
	m.modes = []*kit.Button{
		k.NewButton(kit.Tool, kit.IconDaily, label("level.daily"), w.openDaily),
		k.NewButton(kit.Tool, kit.IconEndless, label("level.endless"), w.openEndless),
		k.NewButton(kit.Tool, kit.IconEdit, label("level.own"), w.OpenShelf),
	}
	m.modes[0].Caption, m.modes[2].Caption = label("level.daily_short"), label("level.own_short")
	surface := k.NewSurface(m.swipe, func(fyne.Position) {})
	closer, toasts := k.NewCloseButton(w.Navigator.Back), &kit.ToastSpot{}
	m.view = kit.NewGroup(func(size fyne.Size) {
		w.Backdrop.fillAll(size)
		surface.Resize(size)
		m.layOut(size, closer, toasts)
	}, slices.Concat(
		[]fyne.CanvasObject{w.Backdrop, surface, m.header, closer},
		kit.Views(m.stops),
		[]fyne.CanvasObject{m.earlier},
		kit.Views(m.modes),
		[]fyne.CanvasObject{m.later, toasts},
	)...)
	return m
}

func (m *worldMap) layOut(size fyne.Size, closer, toasts fyne.CanvasObject) {
	frame, stage, z := m.Kit.FrameIn(size), stageIn(m.Kit, size, m.place), m.Kit.Zoom()
	round, gap := kit.Target*z, kit.Gap*z*3/4
	kit.Put(m.header, frame.X, frame.Y, min(widestHeader*z, frame.Width-round-gap), stage.Top-frame.Y)
	kit.Put(closer, frame.Right()-round, frame.Y, round, round)
	kit.Put(toasts, frame.X, stage.Top, frame.Width, stage.Bottom-stage.Top-gap)
	for i, centre := range stage.Stops() {
		side := m.stops[i].side()
		kit.Put(m.stops[i], kit.Whole(centre.X-side/2), kit.Whole(centre.Y-side/2), side, side)
	}
	width := min(frame.Width, widestFoot*z)
	foot := frame.Bottom() - footHeight*z
	x, y := frame.X+kit.Whole((frame.Width-width)/2), foot+(footHeight*z-round)/2
	kit.Put(m.earlier, x, y, round, round)
	kit.PutRow(m.modes, x+round+gap, foot, width-2*(round+gap), footHeight*z, gap)
	kit.Put(m.later, x+width-round, y, round, round)
}

func (m *worldMap) open(stand int) {
	m.stand, m.byKeys = stand, false
	m.place, m.selected = scenery.Place(stand/chapterLevels), stand%chapterLevels
	m.Navigator.Open(m)
}

func (m *worldMap) View() fyne.CanvasObject { return m.view }

// Show brings all in line with the place and the selection.
func (m *worldMap) Show() {
	m.header.chapter = m.progress.chapter(m.place)
	m.Backdrop.show(m.header.chapter, true)
	first := int(m.place) * chapterLevels
	for i, level := range levels.BuiltIn()[first:][:chapterLevels] {
		m.stops[i].level, m.stops[i].stars, m.stops[i].isStand = level, m.progress[first+i], first+i == m.stand
	}
	m.earlier.SetEnabled(m.place > 0)
	m.later.SetEnabled(m.place < scenery.Places-1)
	m.mark()
}

func (m *worldMap) selectables() (all []kit.Selectable) {
	for _, stop := range m.stops {
		all = append(all, stop)
	}
	for _, mode := range m.modes {
		all = append(all, mode)
	}
	return all
}

func (m *worldMap) mark() {
	for i, selectable := range m.selectables() {
		selectable.SetSelected(m.byKeys && i == m.selected)
	}
}

// turn goes to another chapter, and reports whether there is one.
func (m *worldMap) turn(by scenery.Place) bool {
	if m.place+by < 0 || m.place+by >= scenery.Places {
		return false
	}
	m.place += by
	m.Show()
	m.view.Refresh()
	return true
}

// swipe pulls the road along: what lies ahead comes from the right, or from over the horizon.
func (m *worldMap) swipe(_ fyne.Position, dir grid.Direction) {
	if dir == grid.Left || dir == grid.Down {
		m.turn(1)
	} else {
		m.turn(-1)
	}
}

// way returns 1 for onward and -1 for back. Up is onward. Left and Right go by where the road runs.
func (m *worldMap) way(dir grid.Direction) int {
	toward := grid.Cell{}.Toward(dir)
	if toward.Col == 0 || m.selected >= chapterLevels {
		return int(toward.Col - toward.Row)
	}
	from := min(m.selected, chapterLevels-2)
	if runsLeft := m.stops[from+1].Position().X < m.stops[from].Position().X; runsLeft {
		return -int(toward.Col)
	}
	return int(toward.Col)
}

// walk follows the road, from one chapter into the next.
func (m *worldMap) walk(by int) {
	switch to := m.selected + by; {
	case m.selected >= chapterLevels:
		m.selected = min(to, chapterLevels+len(m.modes)-1)
	case to >= 0 && to < chapterLevels:
		m.selected = to
	case m.turn(scenery.Place(by)):
		m.selected = (to + chapterLevels) % chapterLevels
	}
}

func (m *worldMap) Handle(command input.Command) bool {
	count := chapterLevels + len(m.modes)
	switch {
	case command.Is(input.Levels):
		m.Navigator.Back()
		return true
	case command.Is(input.Confirm):
		m.selectables()[m.selected].Press()
		return true
	case command.Action == input.Move:
		m.walk(m.way(command.Dir))
	case command.Action == input.PageUp:
		m.turn(-1)
	case command.Action == input.PageDown:
		m.turn(1)
	case command.Action == input.Next: // The arrows have the road, so Tab goes straight to the buttons.
		m.selected = max(chapterLevels, m.selected+1) % count
	case command.Action == input.Previous:
		m.selected = (m.selected + count - 1) % count
	default:
		return false
	}
	m.byKeys = true
	m.mark()
	return true
}
