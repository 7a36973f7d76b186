package boardlayout

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

// The width of the panel that holds all but the board, at scale 1.
const (
	narrowestPanel = 254
	// UsualPanel is also the width that an aside's text is sized for.
	UsualPanel = 288
)

// sideMargins stay wide in a tall window, to keep swipes clear of a phone's own edge gestures.
const sideMargins = 32

// Up to these sizes of the window, only the board grows.
var (
	unscaledTall = fyne.NewSize(420, 720)
	unscaledWide = fyne.NewSize(880, 560)
)

// plan is one way to use a window.
type plan struct {
	spacing
	// side is the board's, and panel is the width beside it.
	side, panel float32
}

func (p Parts) layOut(size fyne.Size) {
	for _, layer := range present([]fyne.CanvasObject{p.Surface, p.Flights}) {
		layer.Resize(size)
	}
	tall, wide := p.planTall(size), p.planWide(size)
	if tall.side >= wide.side {
		p.putTall(size, tall)
	} else {
		p.putWide(size, wide)
	}
}

func scaleFor(size, unscaled fyne.Size) float32 {
	return max(1, min(size.Width/unscaled.Width, size.Height/unscaled.Height))
}

func (p Parts) planTall(size fyne.Size) plan {
	const (
		// The spacing eases over a span of heights, once the window is so much taller than it is wide.
		tightSurplus, surplusSpan = 192, 112
		// It also eases as the window nears its unscaled height, and as it is scaled.
		heightSpan = 80
	)
	height, scale := size.Height, scaleFor(size, unscaledTall)
	byShape := (height - size.Width - tightSurplus) / surplusSpan
	byHeight := max(0, height-unscaledTall.Height+heightSpan) / heightSpan
	s := newSpacing(byShape+scale-1+byHeight, scale)

	across := size.Width - sideMargins*scale
	down := size.Height - 2*s.margin - s.head() - s.tool - 2*s.gap
	return plan{spacing: s, side: min(across, down)}
}

func (p Parts) planWide(size fyne.Size) plan {
	const (
		tightHeight, heightSpan = 280, 80
		heightInMargins         = 20
		leastPanelShare         = 0.36
	)
	scale := scaleFor(size, unscaledWide)
	s := newSpacing((size.Height-tightHeight)/heightSpan, scale)
	s.margin = max(s.margin, kit.Whole(size.Height/heightInMargins))

	besideBoard := size.Width - size.Height - s.margin
	panel := min(UsualPanel*scale, max(narrowestPanel, besideBoard, size.Width*leastPanelShare))
	across := size.Width - 3*s.margin - panel
	down := size.Height - 2*s.margin
	return plan{spacing: s, side: min(down, across), panel: panel}
}

func (p Parts) putTall(size fyne.Size, tall plan) {
	s, side := tall.spacing, kit.Whole(tall.side)
	width := max(side, min(size.Width-sideMargins, UsualPanel))
	spare := size.Height - 2*s.margin - s.head() - side - s.tool - 2*s.gap
	aroundBoard := s.gap + min(spare/2, 2*s.gap)
	x := (size.Width - width) / 2
	y := (size.Height - s.head() - side - s.tool - 2*aroundBoard) / 2
	p.putAsides(x, y, width, 0)
	p.putHead(s, x, y, width, 0)
	y += s.head() + aroundBoard
	putLayers((size.Width-side)/2, y, side, p.Board, p.Badges, p.Overlay)
	kit.PutRow(p.Tools, x, y+side+aroundBoard, width, s.tool, s.narrowGap())
}

func (p Parts) putWide(size fyne.Size, wide plan) {
	s, side := wide.spacing, kit.Whole(wide.side)
	boardLeft := (size.Width - side - s.margin - wide.panel) / 2
	putLayers(boardLeft, (size.Height-side)/2, side, p.Board, p.Badges, p.Overlay)

	height := max(side, s.head()+s.gap+s.tool)
	x := boardLeft + side + s.margin
	y := (size.Height - height) / 2
	spare := height - s.head() - s.tool - 2*s.gap
	growth := cardGrowth(s, spare)
	p.putAsides(x, y+s.head()+growth+s.gap, wide.panel, spare-growth)
	p.putHead(s, x, y, wide.panel, growth)
	kit.PutRow(p.Tools, x, y+height-s.tool, wide.panel, s.tool, s.narrowGap())
}

// cardGrowth returns the height of a second row of cards, or 0 if that would leave the asides no room.
func cardGrowth(s spacing, spare float32) float32 {
	const fourBarsInRows = 1.7
	if wholeRow := s.card + s.gap; spare-fourBarsInRows*s.row >= wholeRow {
		return wholeRow
	}
	return 0
}
