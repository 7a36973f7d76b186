package shell

import (
	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// The measures of the arrows, at a zoom of 1.
const (
	arrowGap, widestArrow, arrowBeside = 6, 96, 56
	// A window has room for two rows of arrows once it is so much higher than it is wide.
	tallSurplus = 330
	// It has room for them at its side once it is so much wider than it is high.
	wideSurplus = 420
)

var arrowIcons = [...]kit.Icon{
	grid.Up: kit.IconUp, grid.Down: kit.IconDown, grid.Left: kit.IconLeft, grid.Right: kit.IconRight,
}

// arrowShape says where each arrow lies.
type arrowShape struct {
	rows, columns float32
	cells         [4]grid.Cell
}

var (
	arrowsInARow = arrowShape{rows: 1, columns: 4, cells: [4]grid.Cell{
		grid.Left: {Col: 0}, grid.Up: {Col: 1}, grid.Down: {Col: 2}, grid.Right: {Col: 3},
	}}
	arrowsAsKeys = arrowShape{rows: 2, columns: 3, cells: [4]grid.Cell{
		grid.Up: {Col: 1}, grid.Left: {Row: 1}, grid.Down: {Row: 1, Col: 1}, grid.Right: {Row: 1, Col: 2},
	}}
)

// arrows are the four arrow keys as buttons, for a player who cannot swipe or type.
type arrows struct {
	kit   *kit.Kit
	view  *fyne.Container
	shape arrowShape
	// isWanted is the setting, and isOfUse says that the screen on show takes them too.
	isWanted, isOfUse bool
}

func newArrows(k *kit.Kit, press func(input.Command)) *arrows {
	a := &arrows{kit: k, shape: arrowsInARow}
	var buttons []fyne.CanvasObject
	for i, icon := range arrowIcons {
		dir := grid.Direction(i)
		move := func() { press(input.Command{Action: input.Move, Dir: dir}) }
		buttons = append(
			buttons,
			k.NewButton(kit.Round, icon, k.Words.Label("direction."+dir.String()), move),
		)
	}
	a.view = kit.NewGroup(a.layOut, buttons...)
	a.view.Hidden = true
	return a
}

// follow takes note of the screen on show, and reports whether the arrows come or go with it.
func (a *arrows) follow(top screens.Screen) bool {
	steered, isSteered := top.(screens.Steered)
	wasOfUse := a.isOfUse
	a.isOfUse = a.isWanted && isSteered && steered.SlidesTiles()
	return a.isOfUse != wasOfUse
}

// put places the arrows in a window, and returns the room that is left for a screen. They give way if a notice
// has left the screen no height to spare.
func (a *arrows) put(window fyne.Size, noticeHeight float32) fyne.Size {
	room := a.place(window)
	takesHeight := room.Height < window.Height
	isCramped := noticeHeight > 0 && takesHeight && room.Height-noticeHeight < leastScreenHeight
	isShown := a.isOfUse && !isCramped
	kit.SetVisible(a.view, isShown)
	if !isShown {
		return window
	}
	return room
}

func (a *arrows) place(window fyne.Size) (room fyne.Size) {
	z, frame := a.kit.Zoom(), a.kit.FrameIn(window)
	isWide, isTall := window.Width-window.Height >= wideSurplus*z, window.Height-window.Width >= tallSurplus*z
	a.shape = arrowsInARow
	if isWide || isTall {
		a.shape = arrowsAsKeys
	}
	if isWide {
		size := a.sizeWith(arrowBeside, arrowBeside)
		x := window.Width - frame.Y - size.Width
		kit.Put(a.view, x, frame.Bottom()-size.Height, size.Width, size.Height)
		return fyne.NewSize(x, window.Height)
	}
	size := a.sizeWith(widestArrow, kit.Target)
	size.Width = min(size.Width, frame.Width)
	y := frame.Bottom() - size.Height
	kit.Put(a.view, kit.Whole((window.Width-size.Width)/2), y, size.Width, size.Height)
	return fyne.NewSize(window.Width, y)
}

func (a *arrows) sizeWith(arrowWidth, arrowHeight float32) fyne.Size {
	width := a.shape.columns*(arrowWidth+arrowGap) - arrowGap
	height := a.shape.rows*(arrowHeight+arrowGap) - arrowGap
	return fyne.NewSize(width*a.kit.Zoom(), height*a.kit.Zoom())
}

func (a *arrows) layOut(size fyne.Size) {
	gap := arrowGap * a.kit.Zoom()
	across, down := (size.Width+gap)/a.shape.columns, (size.Height+gap)/a.shape.rows
	for dir, button := range a.view.Objects {
		cell := a.shape.cells[dir]
		kit.Put(button, float32(cell.Col)*across, float32(cell.Row)*down, across-gap, down-gap)
	}
}

// SetArrows says whether the screens of 2048 have four arrows to tap.
func (w *Window) SetArrows(isWanted bool) {
	w.arrows.isWanted = isWanted
	w.followArrows()
}

func (w *Window) followArrows() {
	if w.arrows.follow(w.Top()) {
		w.layOut(w.root.Size())
		w.arrows.view.Refresh()
	}
}
