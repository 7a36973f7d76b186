package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tilewise/internal/base/device"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
)

const (
	// pageShare leaves a little of the page before in view.
	pageShare = 0.9
	// ScrollBarRoom keeps the bar of some notes off their cards.
	ScrollBarRoom = 8
)

// Scroller is Fyne's own, with keys, and with labels for a screen reader beside it.
type Scroller struct {
	view    *fyne.Container
	scroll  *container.Scroll
	content *fyne.Container
}

func (k *Kit) newScroller(content *fyne.Container) *Scroller {
	s := &Scroller{scroll: container.NewVScroll(content), content: content}
	s.view = container.NewStack(s.scroll, newReaderLabels(s.scroll))
	if device.IsBrowser {
		s.view.Objects = slices.Insert(s.view.Objects, 0, fyne.CanvasObject(newGrip(s, k.Animator)))
	}
	return s
}

// NewNotes returns a scrolling column for the panel beside a board, whose parts take all its width
// but ScrollBarRoom.
func (k *Kit) NewNotes() *Scroller {
	return k.newScroller(&fyne.Container{Layout: columnLayout{k, notesSpan}})
}

func notesSpan(total float32) (x, width float32) { return 0, total - ScrollBarRoom }

// View returns the scroller.
func (s *Scroller) View() fyne.CanvasObject { return s.view }

// SetParts replaces what is in the column, which stays where it is.
func (s *Scroller) SetParts(parts ...fyne.CanvasObject) { s.content.Objects = parts }

// ScrollToTop shows the start.
func (s *Scroller) ScrollToTop() { s.scroll.Offset = fyne.Position{} }

// Handle scrolls by the arrows and the page keys, and reports whether the command is one of those.
func (s *Scroller) Handle(command input.Command) bool {
	switch {
	case command.Action == input.PageUp:
		s.turnPage(-1)
	case command.Action == input.PageDown:
		s.turnPage(1)
	case command.Moves(grid.Up):
		s.scrollBy(-Target)
	case command.Moves(grid.Down):
		s.scrollBy(Target)
	default:
		return false
	}
	return true
}

// HandlePaging scrolls by Tab and the page keys, beside a board that has the arrows.
func (s *Scroller) HandlePaging(command input.Command) bool {
	switch command.Action {
	case input.Next, input.PageDown:
		s.turnPage(1)
	case input.Previous, input.PageUp:
		s.turnPage(-1)
	default:
		return false
	}
	return true
}

func (s *Scroller) turnPage(way float32) { s.scrollBy(way * s.scroll.Size().Height * pageShare) }

func (s *Scroller) scrollBy(distance float32) {
	most := max(0, s.content.MinSize().Height-s.scroll.Size().Height)
	s.scroll.ScrollToOffset(fyne.NewPos(0, min(most, max(0, s.scroll.Offset.Y+distance))))
}

// Reveal brings a part into view, or as much of its start as fits.
func (s *Scroller) Reveal(part fyne.CanvasObject) {
	s.reveal(part.Position().Y, part.Position().Y+part.Size().Height)
}

// reveal scrolls no further than it takes to bring a stretch of the content into view.
func (s *Scroller) reveal(top, bottom float32) {
	offset := s.scroll.Offset.Y
	overhang := bottom - offset - s.scroll.Size().Height
	s.scrollBy(min(top-offset, max(0, overhang)))
}

// columnLayout leaves no room for a part that is hidden.
type columnLayout struct {
	kit  *Kit
	span func(total float32) (x, width float32)
}

func (l columnLayout) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	x, width := l.span(size.Width)
	var y float32
	for _, part := range parts {
		if !part.Visible() {
			continue
		}
		Put(part, x, y, width, part.Size().Height) // A part learns its height from its width.
		Put(part, x, y, width, part.MinSize().Height)
		y += part.Size().Height + Gap*l.kit.Zoom()
	}
}

func (l columnLayout) MinSize(parts []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(Target, Gap*l.kit.Zoom())
	for _, part := range parts {
		if part.Visible() {
			size.Height += part.MinSize().Height + Gap*l.kit.Zoom()
		}
	}
	return size
}
