package boardlayout

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

const (
	widestPhone, smallBoard = 480, 320
	// The heights that are kept for a tip, and for a toast on the board, at a zoom of 1.
	usualTip, toastRoom = 88, 52
)

// Backdrop is a picture behind a whole screen.
type Backdrop interface {
	fyne.CanvasObject
	// Fill takes its size, and a part that it need not draw.
	Fill(size fyne.Size, corner fyne.Position, hidden fyne.Size)
}

// Tip is a card whose height follows from its width. It may be hidden.
type Tip interface {
	fyne.CanvasObject
	HeightAt(width float32) float32
}

// Scenic lays a game out on a picture. One slim Panel takes the place of the cards, the chooser and the asides,
// so that a tall window gives the board all its width.
type Scenic struct {
	Backdrop Backdrop
	Panel    fyne.CanvasObject
	Tip      Tip
	// Flights cover the whole screen, under the overlay.
	Flights fyne.CanvasObject

	parts Parts
	view  *fyne.Container
	// A toast leaves the panel in sight, as that is the only place with the moves and the goals.
	inSpare, onBoard kit.ToastSpot
}

// New returns a container of all parts.
func (s *Scenic) New(parts Parts) *fyne.Container {
	s.parts = parts
	s.view = kit.NewGroup(s.layOut, slices.Concat(
		[]fyne.CanvasObject{s.Backdrop, parts.Surface, parts.Title},
		parts.Menu,
		[]fyne.CanvasObject{s.Panel, parts.Board},
		parts.Tools,
		[]fyne.CanvasObject{s.Flights, parts.Badges, s.Tip, parts.Overlay},
		[]fyne.CanvasObject{&s.inSpare, &s.onBoard},
	)...)
	return s.view
}

// Rearrange is for another tip, or a board of another shape. A refresh would send the backdrop to the screen again.
func (s *Scenic) Rearrange() { s.layOut(s.view.Size()) }

func (s *Scenic) layOut(size fyne.Size) {
	// A frame with so much more height than the window has width is as roomy as any.
	const tightSurplus, surplusSpan = 290, 240
	k := s.parts.Board.Kit()
	cover(size, s.parts.Surface, s.Flights)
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
	corner, solid := s.parts.Board.Solid()
	s.Backdrop.Fill(size, at.Add(corner), solid)
	depth := toastRoom * z
	if side < smallBoard*z {
		depth = side / 2 // The title of an ending is at the very top there.
	}
	kit.Put(&s.onBoard, max(frame.X, at.X), at.Y, min(frame.Width, side), depth)
}

// putTall has the board in the middle of its room, or as much higher as leaves a tip room under it.
func (s *Scenic) putTall(frame kit.Frame, tall plan) {
	p, z := s.parts, s.parts.Board.Kit().Zoom()
	width := min(frame.Width, max(tall.side, UsualPanel*z))
	x := frame.X + kit.Whole((frame.Width-width)/2)
	headEnd := s.putHead(tall.spacing, x, frame.Y, width, tall.slimPanel())
	tools := frame.Bottom() - tall.tool
	room := tools - headEnd - 2*tall.gap
	// A board with more rows than columns grows down, so as to be as wide as the others.
	height := kit.Whole(max(tall.side, min(room, tall.side*p.Board.Shape())))
	spare := room - height
	top := headEnd + tall.gap + kit.Whole(max(0, min(spare/2, spare-usualTip*z)))
	for _, layer := range []fyne.CanvasObject{p.Board, p.Badges, p.Overlay} {
		kit.Put(layer, kit.Whole(frame.X+(frame.Width-tall.side)/2), top, tall.side, height)
	}
	kit.PutRow(p.Tools, x, tools, width, tall.tool, tall.narrowGap())

	below := top + height + tall.narrowGap()
	forTip := kit.Frame{X: x, Y: below, Width: width, Height: tools - tall.narrowGap() - below}
	kit.Put(&s.inSpare, x, headEnd+tall.gap, width, top-headEnd-2*tall.gap)
	s.putTip(forTip, frame.Y, top)
}

func (s *Scenic) putWide(frame kit.Frame, wide plan) {
	const twoRowsFrom = 240
	p, z := s.parts, s.parts.Board.Kit().Zoom()
	putLayers(frame.X, frame.Y+(frame.Height-wide.side)/2, wide.side, p.Board, p.Badges, p.Overlay)

	panel := wide.slimPanel()
	if frame.Height >= twoRowsFrom*z {
		panel = 2 * newSpacing(0, z).slimPanel()
	}
	needed := wide.row + panel + wide.tool + 2*wide.gap
	height := max(wide.side, needed, min(frame.Height, needed+wide.gap+usualTip*z))
	x, y := frame.X+wide.side+gutter(frame, z), frame.Y+kit.Whole((frame.Height-height)/2)
	width, tools := frame.Right()-x, y+height-wide.tool
	below := s.putHead(wide.spacing, x, y, width, panel) + wide.gap
	kit.PutRow(p.Tools, x, tools, width, wide.tool, wide.narrowGap())

	room := kit.Frame{X: x, Y: below, Width: width, Height: tools - wide.gap - below}
	kit.Put(&s.inSpare, room.X, room.Y, room.Width, room.Height)
	s.putTip(room, y, room.Bottom())
}

// putHead returns where the panel ends.
func (s *Scenic) putHead(gaps spacing, x, y, width, panel float32) (end float32) {
	s.parts.putTitle(gaps, x, y, width)
	y += gaps.row + gaps.gap
	kit.Put(s.Panel, x, y, width, panel)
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
