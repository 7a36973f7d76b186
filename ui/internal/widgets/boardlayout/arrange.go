package boardlayout

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

// The width of the panel that holds all but the board, at a zoom of 1.
const (
	narrowestPanel = 254
	// UsualPanel is also the width that an aside's text is sized for.
	UsualPanel = 288
)

// plan is one way to use a window.
type plan struct {
	spacing
	// side is the board's.
	side float32
}

func (p Parts) layOut(size fyne.Size) {
	p.Surface.Resize(size)
	frame, z := p.Board.Kit().FrameIn(size), p.Board.Kit().Zoom()
	tall, wide := planTall(frame, z), planWide(frame, z)
	if tall.side >= wide.side {
		p.putTall(frame, tall)
	} else {
		p.putWide(frame, wide)
	}
	at, side := p.Board.Position(), p.Board.Size().Width
	kit.Put(p.toasts.onBoard, at.X, at.Y, side, side/2)
}

func planTall(frame kit.Frame, z float32) plan {
	const (
		// The spacing eases over a span of heights, once the frame is so much taller than it is wide.
		tightSurplus, surplusSpan = 208, 96
		// It also eases in any frame that is high enough.
		tightHeight, heightSpan = 608, 80
	)
	height := frame.Height / z
	byShape := (height - frame.Width/z - tightSurplus) / surplusSpan
	byHeight := (height - tightHeight) / heightSpan
	s := newSpacing(max(byShape, byHeight), z)
	return plan{s, kit.Whole(min(frame.Width, frame.Height-s.head()-s.tool-2*s.gap))}
}

func planWide(frame kit.Frame, z float32) plan {
	const tightHeight, heightSpan, leastPanelShare = 260, 80, 0.38
	leastPanel := min(UsualPanel*z, max(narrowestPanel*z, frame.Width*leastPanelShare))
	side := kit.Whole(min(frame.Height, frame.Width-gutter(frame, z)-leastPanel))
	panel := frame.Width - gutter(frame, z) - side
	byHeight := (frame.Height/z - tightHeight) / heightSpan
	byPanel := (panel/z - narrowestPanel) / (UsualPanel - narrowestPanel)
	return plan{newSpacing(min(byHeight, byPanel), z), side}
}

// gutter is the room between a board and the panel beside it.
func gutter(frame kit.Frame, z float32) float32 {
	const least, most, widthInGutters = 14, 32, 32
	return kit.Whole(min(most*z, max(least, frame.Width/widthInGutters)))
}

// putTall keeps the title at the top, where every other screen has its own, and the tools near the thumb.
func (p Parts) putTall(frame kit.Frame, tall plan) {
	const mostInset = 40
	s, side, z := tall.spacing, tall.side, p.Board.Kit().Zoom()
	width := frame.Width
	if width-side > 2*mostInset*z {
		width = max(side, min(width, UsualPanel*z))
	}
	x, headEnd := frame.X+kit.Whole((frame.Width-width)/2), frame.Y+s.head()
	aroundBoard := (frame.Height - s.head() - side - s.tool) / 2
	p.putAsides(x, frame.Y, width, 0)
	p.putHead(s, x, frame.Y, width, 0)
	kit.Put(p.toasts.inSpare, x, headEnd+s.gap, width, aroundBoard-2*s.gap)
	putLayers(frame.X+(frame.Width-side)/2, headEnd+aroundBoard, side, p.Board, p.Badges, p.Overlay)
	kit.PutRow(p.Tools, x, frame.Bottom()-s.tool, width, s.tool, s.narrowGap())
}

func (p Parts) putWide(frame kit.Frame, wide plan) {
	s, side := wide.spacing, wide.side
	putLayers(frame.X, frame.Y+(frame.Height-side)/2, side, p.Board, p.Badges, p.Overlay)

	height := max(side, s.head()+s.gap+s.tool)
	x, y := frame.X+side+gutter(frame, p.Board.Kit().Zoom()), frame.Y+kit.Whole((frame.Height-height)/2)
	panel, spare := frame.Right()-x, height-s.head()-s.tool-2*s.gap
	growth := cardGrowth(s, spare)
	asidesTop := y + s.head() + growth + s.gap
	p.putAsides(x, asidesTop, panel, spare-growth)
	kit.Put(p.toasts.inSpare, x, asidesTop, panel, spare-growth)
	p.putHead(s, x, y, panel, growth)
	kit.PutRow(p.Tools, x, y+height-s.tool, panel, s.tool, s.narrowGap())
}

// cardGrowth returns the height of a second row of cards, or 0 if that would leave the asides no room.
func cardGrowth(s spacing, spare float32) float32 {
	const fourBarsInRows = 1.7
	if wholeRow := s.card + s.gap; spare-fourBarsInRows*s.row >= wholeRow {
		return wholeRow
	}
	return 0
}
