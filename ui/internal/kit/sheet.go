package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/input"
)

// The measures of the row at the top of a sheet.
const (
	SheetTop = 12
	// SheetGap parts that row's controls, and the row from what is under it.
	SheetGap = gap
)

// Selectable is a part of a sheet that the keyboard can reach.
type Selectable interface {
	View() fyne.CanvasObject
	SetSelected(selected bool)
	Press()
}

// Views returns the objects of some selectables.
func Views[T Selectable](selectables []T) []fyne.CanvasObject {
	views := make([]fyne.CanvasObject, len(selectables))
	for i, selectable := range selectables {
		views[i] = selectable.View()
	}
	return views
}

// Sheet fills the window with a title, a close button and a column that scrolls.
type Sheet struct {
	*Selection
	view        *fyne.Container
	column      *Scroller
	selectables []Selectable
}

// NewSheet returns an empty sheet.
func (k *Kit) NewSheet(title func() string, onClose func()) *Sheet {
	const titleShare = 0.56
	s := &Sheet{column: k.NewColumn()}
	s.Selection = newSelection(s)
	name := k.NewLabel(title, LabelStyle{Share: titleShare})
	closer := k.NewCloseButton(onClose)
	s.view = NewGroup(func(size fyne.Size) {
		x, width := k.ColumnIn(size.Width)
		z := k.Zoom()
		top, row := SheetTop*z, Target*z
		Put(name, x, top, width-row-SheetGap*z, row)
		Put(closer, x+width-row, top, row, row)
		below := top + row + SheetGap*z
		Put(s.column.View(), 0, below, size.Width, size.Height-below)
	}, name, closer, s.column.View())
	return s
}

// NewCloseButton returns the button that leaves a screen.
func (k *Kit) NewCloseButton(onClose func()) *Button {
	return k.NewButton(Round, IconClose, k.Words.Label("close"), onClose)
}

// NewHeading returns the title of a group of parts on a sheet.
func (k *Kit) NewHeading(text func() string) *Paragraph { return k.NewParagraph(text, heading) }

// View returns the sheet.
func (s *Sheet) View() fyne.CanvasObject { return s.view }

// SetParts replaces what is in the column, and rewinds the sheet.
func (s *Sheet) SetParts(parts ...fyne.CanvasObject) {
	s.Rewind()
	s.selectables = nil
	s.column.SetParts(parts...)
}

// Offer lets the keyboard reach some of a sheet's parts, or things in them. Give them in reading order.
func Offer[T Selectable](s *Sheet, selectables ...T) {
	for _, selectable := range selectables {
		s.selectables = append(s.selectables, selectable)
	}
}

// Rewind shows the top of the sheet, with nothing selected.
func (s *Sheet) Rewind() {
	s.Select(NoSelection)
	s.column.ScrollToTop()
}

// Handle moves the selection, or else scrolls, and reports whether the command asks for either.
func (s *Sheet) Handle(command input.Command) bool {
	return s.Selection.Handle(command) || s.column.Handle(command)
}

func (s *Sheet) count() int                    { return len(s.selectables) }
func (s *Sheet) mark(index int, selected bool) { s.selectables[index].SetSelected(selected) }
func (s *Sheet) press(index int)               { s.selectables[index].Press() }

// place does not ask the driver, which would not know before the first frame.
func (s *Sheet) place(index int) fyne.Position {
	object := s.selectables[index].View()
	for _, part := range s.column.content.Objects {
		if group, ok := part.(*fyne.Container); ok && slices.Contains(group.Objects, object) {
			return group.Position().Add(object.Position())
		}
	}
	return object.Position()
}

// reveal shows a little of the neighbours too.
func (s *Sheet) reveal(index int) {
	top := s.place(index).Y
	s.column.reveal(top-Target, top+s.selectables[index].View().Size().Height+Target)
}
