package boardlayout

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

// Study is a screen that says things about its board. Unlike a game's, it gives about half of its room to
// its notes. The optional parts may be nil.
type Study struct {
	Kit *kit.Kit
	// Surface lies under all the rest.
	Surface fyne.CanvasObject

	// Title and Subtitle share the first row with the round buttons of Menu.
	Title, Subtitle func() string
	Menu            []fyne.CanvasObject
	// The next row has a Chart, a Chooser or a low row of Dots, or is left out. The optional Notes take the room
	// that is left.
	Chart, Chooser, Dots, Notes fyne.CanvasObject
	// The optional BoardShare takes the place of UsualShare.
	BoardShare func() float32
	// The optional Cards have a row under the chart, and Flights cover the whole screen.
	Cards, Flights fyne.CanvasObject

	// The optional Badges and Overlay lie on Board.
	Board, Badges, Overlay fyne.CanvasObject

	// With no Tools, the board gets their room.
	Tools   []fyne.CanvasObject
	Actions []Share

	title, subtitle *kit.Label
	toasts          *kit.ToastSpot
}

// The board's shares of a tall window's height, beside notes and beside a list.
const (
	UsualShare      float32 = 0.64
	ShareBesideList float32 = 0.44
)

// The measures of a study, at a zoom of 1.
const (
	lowestChart, tallestChart, dotsHeight = 62, 170, 20
	// smallestBoard is what the chart must leave of a board, or be left out.
	smallestBoard = 180
	narrowestWide = 440
	// The board shares a wide window's width with the notes.
	wideBoardShare             = 0.51
	chartShare, wideChartShare = 0.2, 0.27
)

var (
	titleStyle    = kit.LabelStyle{Share: 0.8}
	subtitleStyle = kit.LabelStyle{Share: 0.72, Quiet: true}
)

// NewStudy returns a container of the parts.
func NewStudy(p Study) *fyne.Container {
	p.title, p.subtitle = p.Kit.NewLabel(p.Title, titleStyle), p.Kit.NewLabel(p.Subtitle, subtitleStyle)
	p.toasts = &kit.ToastSpot{}
	objects := slices.Concat(
		[]fyne.CanvasObject{p.Surface, p.title, p.subtitle},
		p.Menu,
		[]fyne.CanvasObject{p.Chart, p.Chooser, p.Dots, p.Board, p.Cards},
		p.Tools,
		[]fyne.CanvasObject{p.Notes},
		partsOf(p.Actions),
		[]fyne.CanvasObject{p.Flights, p.Badges, p.Overlay, p.toasts},
	)
	return kit.NewGroup(p.layOut, present(objects)...)
}

func (p Study) layOut(size fyne.Size) {
	// The spacing eases over a span of the window's shorter side, and stays closer than a game's.
	const tightSide, sideSpan, mostEase = 320, 640, 0.5
	cover(size, p.Surface, p.Flights)
	frame, z := p.Kit.FrameIn(size), p.Kit.Zoom()
	s := newSpacing(min(mostEase, (min(size.Width, size.Height)/z-tightSide)/sideSpan), z)
	isWide := size.Width >= max(narrowestWide, size.Height)
	if p.Chart != nil {
		hasRoom := isWide || p.tallSide(frame, s) >= smallestBoard
		kit.SetVisible(p.Chart, hasRoom)
		if !hasRoom {
			p.Chart = nil
		}
	}
	if isWide {
		p.putWide(frame, s, kit.Whole(p.wideSide(frame, s)))
	} else {
		p.putTall(frame, s, kit.Whole(p.tallSide(frame, s)))
	}
}

// headHeight returns that of the row under the title, out of the height that it shares with the notes.
func (p Study) headHeight(s spacing, free, share float32) float32 {
	switch {
	case p.Chooser != nil:
		return s.row
	case p.Dots != nil:
		return kit.Whole(dotsHeight * p.Kit.Zoom())
	case p.Chart == nil:
		return -s.gap // It takes back the gap above it too.
	}
	z := p.Kit.Zoom()
	return kit.Whole(min(tallestChart*z, max(lowestChart*z, free*share)))
}

// tallFree is the height for the head, the board and the notes.
func (p Study) tallFree(frame kit.Frame, s spacing) float32 {
	rows := 2*s.row + p.toolRoom(s, s.gap) + p.cardRoom(s)
	return frame.Height - rows - 2*s.gap - 2*s.overhang()
}

// cardRoom is the height of the cards, with a gap.
func (p Study) cardRoom(s spacing) float32 {
	if p.Cards == nil {
		return 0
	}
	return s.slimPanel() + s.gap
}

// toolRoom is the height of the tools, with a gap.
func (p Study) toolRoom(s spacing, gap float32) float32 {
	if p.Tools == nil {
		return 0
	}
	return s.tool + gap
}

func (p Study) tallSide(frame kit.Frame, s spacing) float32 {
	free := p.tallFree(frame, s)
	down := free - p.headHeight(s, free, chartShare)
	switch {
	case p.BoardShare != nil:
		down = max(down*p.BoardShare(), min(down*UsualShare, smallestBoard))
	case p.Notes != nil:
		down *= UsualShare
	}
	return min(down, frame.Width)
}

func (p Study) putTall(frame kit.Frame, s spacing, side float32) {
	x, y, width := frame.X, frame.Y, frame.Width
	free := p.tallFree(frame, s)
	head := p.headHeight(s, free, chartShare)
	p.putHead(s, x, y, width, head)
	y += s.row + s.gap + head + p.cardRoom(s) + s.overhang()

	spare := free - head - side
	if p.Notes == nil {
		y += spare / 2
	}
	putLayers(x+(width-side)/2, y, side, p.Board, p.Badges, p.Overlay)
	y += side + s.overhang()

	bottom := frame.Bottom() - s.row
	kit.Put(p.toasts, x, frame.Y, width, bottom-frame.Y-p.toolRoom(s, s.gap)-s.gap)
	p.putNotes(x, y, width, spare)
	kit.PutRow(p.Tools, x, bottom-s.gap-s.tool, width, s.tool, s.narrowGap())
	putShares(p.Actions, s, x, bottom, width, s.row)
}

func (p Study) wideSide(frame kit.Frame, s spacing) float32 {
	across := frame.Width - gutter(frame, p.Kit.Zoom())
	return min(frame.Height-p.toolRoom(s, s.overhang()), across*wideBoardShare)
}

func (p Study) putWide(frame kit.Frame, s spacing, side float32) {
	left, top := frame.X, frame.Y
	right := left + side + gutter(frame, p.Kit.Zoom())
	panel, bottom := frame.Right()-right, frame.Bottom()-s.tool
	putLayers(left, top+(frame.Height-p.toolRoom(s, s.overhang())-side)/2, side, p.Board, p.Badges, p.Overlay)

	free := bottom - top - s.row - 3*s.gap - p.cardRoom(s)
	head := p.headHeight(s, free, wideChartShare)
	if p.Notes == nil {
		head = free + s.gap
	}
	p.putHead(s, right, top, panel, head)
	p.putNotes(right, top+s.row+head+2*s.gap, panel, free-head)
	kit.Put(p.toasts, right, top, panel, bottom-top-s.gap-p.cardRoom(s))

	// Under a small board the tools push the actions aside, so as to stay wide enough for a finger.
	tools := max(side, float32(len(p.Tools))*(kit.Target+s.narrowGap())-s.narrowGap())
	actions := max(right, left+tools+s.narrowGap())
	kit.PutRow(p.Tools, left, bottom, tools, s.tool, s.narrowGap())
	putShares(p.Actions, s, actions, bottom, frame.Right()-actions, s.tool)
}

func (p Study) putHead(s spacing, x, y, width, height float32) {
	const titleShare = 0.58
	room := putMenu(p.Menu, s, x, y, width)
	kit.Put(p.title, x, y, room, s.row*titleShare)
	kit.Put(p.subtitle, x, y+s.row*titleShare, room, s.row*(1-titleShare))
	for _, head := range present([]fyne.CanvasObject{p.Chart, p.Chooser, p.Dots}) {
		kit.Put(head, x, y+s.row+s.gap, width, height)
	}
	if p.Cards != nil {
		kit.Put(p.Cards, x, y+s.row+height+2*s.gap, width, s.slimPanel())
	}
}

func (p Study) putNotes(x, y, width, height float32) {
	if p.Notes != nil {
		kit.Put(p.Notes, x, y, width+kit.ScrollBarRoom, max(0, height))
	}
}
