package boardlayout

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

// Tip is a card whose height follows from its width. It may be hidden.
type Tip interface {
	fyne.CanvasObject
	HeightAt(width float32) float32
}

// Scenic lays a game out on a picture. One slim Panel takes the place of the cards, the chooser and the asides,
// so that a tall window gives the board all its width.
type Scenic struct {
	Backdrop, Panel fyne.CanvasObject
	Tip             Tip
	// Flights cover the whole screen, under the overlay.
	Flights fyne.CanvasObject

	parts Parts
	view  *fyne.Container
}

// New returns a container of all parts.
func (s *Scenic) New(parts Parts) *fyne.Container {
	parts.toasts = newToastSpots()
	s.parts = parts
	s.view = kit.NewGroup(s.layOut, slices.Concat(
		[]fyne.CanvasObject{s.Backdrop, parts.Surface, parts.Title},
		parts.Menu,
		[]fyne.CanvasObject{s.Panel, parts.Board},
		parts.Tools,
		[]fyne.CanvasObject{s.Flights, parts.Badges, s.Tip, parts.Overlay},
		parts.toasts.inOrder(),
	)...)
	return s.view
}

// PlaceTip is for a tip that has come, gone or changed. A refresh would send the backdrop to the screen again.
func (s *Scenic) PlaceTip() { s.layOut(s.view.Size()) }

func (s *Scenic) layOut(size fyne.Size) {
	// A frame with so much more height than the window has width is as roomy as any.
	const tightSurplus, surplusSpan = 290, 240
	k := s.parts.Board.Kit()
	cover(size, s.Backdrop, s.parts.Surface, s.Flights)
	frame, z := k.FrameIn(size), k.Zoom()
	gaps := newSpacing(((frame.Height-size.Width)/z-tightSurplus)/surplusSpan, z)
	// Only the board of a phone goes out to the window's edges.
	width := frame.Width
	if z == 1 && size.Width <= widestPhone {
		width = size.Width
	}
	tall := plan{gaps, kit.Whole(min(width, frame.Height-gaps.row-gaps.slimPanel()-gaps.tool-3*gaps.gap))}
	if wide := planWide(frame, z); tall.side >= wide.side {
		s.putTall(frame, tall)
	} else {
		s.putWide(frame, wide)
	}
	at, side := s.parts.Board.Position(), s.parts.Board.Size().Width
	kit.Put(s.parts.toasts.onBoard, max(frame.X, at.X), at.Y, min(frame.Width, side), side/2)
}

const widestPhone = 480

// putTall has the board in the middle of its room, or as much higher as leaves a tip room under it.
func (s *Scenic) putTall(frame kit.Frame, tall plan) {
	const usualTip = 88
	p, z := s.parts, s.parts.Board.Kit().Zoom()
	width := min(frame.Width, max(tall.side, UsualPanel*z))
	x := frame.X + kit.Whole((frame.Width-width)/2)
	headEnd := s.putHead(tall.spacing, x, frame.Y, width, tall.slimPanel())
	tools := frame.Bottom() - tall.tool
	spare := tools - headEnd - tall.side - 2*tall.gap
	top := headEnd + tall.gap + kit.Whole(max(0, min(spare/2, spare-usualTip*z)))
	putLayers(frame.X+(frame.Width-tall.side)/2, top, tall.side, p.Board, p.Badges, p.Overlay)
	kit.PutRow(p.Tools, x, tools, width, tall.tool, tall.narrowGap())

	below := top + tall.side + tall.narrowGap()
	room := kit.Frame{X: x, Y: below, Width: width, Height: tools - tall.narrowGap() - below}
	kit.Put(p.toasts.inSpare, x, headEnd+tall.gap, width, top-headEnd-2*tall.gap)
	s.putTip(room, frame.Y, top)
}

func (s *Scenic) putWide(frame kit.Frame, wide plan) {
	const twoRowsFrom = 340
	p, z := s.parts, s.parts.Board.Kit().Zoom()
	putLayers(frame.X, frame.Y+(frame.Height-wide.side)/2, wide.side, p.Board, p.Badges, p.Overlay)

	panel := wide.slimPanel()
	if frame.Height >= twoRowsFrom*z || frame.Width < 2*wide.side {
		panel = 2 * newSpacing(0, z).slimPanel()
	}
	height := max(wide.side, wide.row+panel+wide.tool+2*wide.gap)
	x, y := frame.X+wide.side+gutter(frame, z), frame.Y+kit.Whole((frame.Height-height)/2)
	width, tools := frame.Right()-x, y+height-wide.tool
	below := s.putHead(wide.spacing, x, y, width, panel) + wide.gap
	kit.PutRow(p.Tools, x, tools, width, wide.tool, wide.narrowGap())

	room := kit.Frame{X: x, Y: below, Width: width, Height: tools - wide.gap - below}
	kit.Put(p.toasts.inSpare, room.X, room.Y, room.Width, room.Height)
	s.putTip(room, y, room.Bottom())
}

// putHead returns where the panel ends.
func (s *Scenic) putHead(gaps spacing, x, y, width, panel float32) (end float32) {
	s.parts.putTitle(gaps, x, y, width)
	y += gaps.row + gaps.gap
	kit.Put(s.Panel, x, y, width, panel)
	kit.Put(s.parts.toasts.onCards, x, y, width, panel)
	return y + panel
}

// putTip has a tip that is too high for its room lie over the head, which ends at headEnd. It then hides the
// controls that it reaches. Only one that is too high for both lies on the board.
func (s *Scenic) putTip(room kit.Frame, headTop, headEnd float32) {
	height, top := s.Tip.HeightAt(room.Width), room.Y
	if height > room.Height {
		top = max(headTop, headEnd-height)
	}
	kit.Put(s.Tip, room.X, top, room.Width, height)
	for _, control := range append([]fyne.CanvasObject{s.parts.Title}, s.parts.Menu...) {
		isCovered := s.Tip.Visible() && top < control.Position().Y+control.Size().Height
		kit.SetVisible(control, !isCovered)
	}
}
