package editor

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/levels/draft"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
)

// painter turns taps, drags and keys into strokes of the brush. A stroke that begins on a cell which has the
// brush's thing already wipes that off, so one brush both gives and takes.
type painter struct {
	screen  *Screen
	surface *input.Surface
	cursor  grid.Cell
	byKeys  bool
	// stroke is nil between two.
	stroke *stroke
	guard  kit.TapGuard
}

type stroke struct {
	// at is as far as a drag has been painted.
	at                fyne.Position
	wipes, hasChanged bool
}

func newPainter(s *Screen) *painter {
	p := &painter{screen: s}
	begin := func(from fyne.Position, _ grid.Direction) { p.drag(from, from, false) }
	p.surface = s.Kit.NewSurface(begin, p.tap)
	p.surface.LongestSwipe = func() float32 { return 1 }
	s.Kit.OnDrag(p.surface, p.drag)
	return p
}

func (p *painter) reset() { p.cursor, p.byKeys = grid.Cell{}, false }

func (p *painter) tap(at fyne.Position) { p.drag(at, at, true) }

// drag paints all cells on the way, however few places a quick pointer reports.
func (p *painter) drag(from, to fyne.Position, isDropped bool) {
	if p.guard.IsUp(p.screen.Kit) {
		return
	}
	on := p.screen.board
	if p.stroke != nil {
		from = p.stroke.at
	}
	way := to.Subtract(from)
	steps := 1 + int(2*max(way.X, -way.X, way.Y, -way.Y)/max(1, on.CellSide()))
	for step := range steps + 1 {
		along := float32(step) / float32(steps)
		at := from.AddXY(way.X*along, way.Y*along)
		if cell, isOnBoard := on.CellAt(at.Subtract(on.Position())); isOnBoard {
			p.byKeys = false
			p.paint(cell)
		}
	}
	if p.stroke != nil {
		p.stroke.at = to
	}
	if isDropped {
		p.lift()
	}
}

// paint shows the cell at once, and leaves checking and saving to the end of the stroke.
func (p *painter) paint(cell grid.Cell) {
	s, brush := p.screen, p.screen.palette.brush()
	if s.overlay.IsOpen() {
		return
	}
	if p.stroke == nil {
		p.stroke = &stroke{wipes: brush.IsOn(s.history.Now().Board, cell)}
	}
	apply := brush.Paint
	if p.stroke.wipes {
		apply = brush.Wipe
	}
	p.cursor = cell
	if s.history.Change("stroke", func(d *draft.Draft) { apply(&d.Board, cell) }) {
		p.stroke.hasChanged = true
	}
	s.showBoard()
}

// lift ends the stroke, if there is one.
func (p *painter) lift() {
	ended := p.stroke
	p.stroke = nil
	p.screen.history.EndRun()
	if ended != nil && ended.hasChanged {
		p.screen.settle()
	}
}

// steer moves the cursor. The first key only shows where that is.
func (p *painter) steer(dir grid.Direction) {
	cells := p.screen.history.Now().Board
	if next := p.cursor.Toward(dir); p.byKeys && cells.Contains(next) {
		p.cursor = next
	}
	p.byKeys = true
	p.mark()
}

func (p *painter) press() {
	p.byKeys = true
	p.paint(p.cursor)
	p.lift()
}

// clearCell leaves the cell under the cursor to the deal.
func (p *painter) clearCell() {
	p.byKeys = true
	p.screen.change("", func(d *draft.Draft) { draft.Brush{}.Paint(&d.Board, p.cursor) })
	p.mark()
}

// mark keeps the cursor on a board that may have shrunk.
func (p *painter) mark() {
	cells := p.screen.history.Now().Board
	p.cursor = grid.Cell{Row: min(p.cursor.Row, cells.Rows-1), Col: min(p.cursor.Col, cells.Cols-1)}
	if p.byKeys {
		p.screen.board.Mark(board.Rings(p.cursor)...)
	} else {
		p.screen.board.Mark()
	}
}
