package kit

import "fyne.io/fyne/v2"

// SheetTop is the room above a sheet's title.
const SheetTop = 12

// Sheet fills the window with a title, a close button and a Page.
type Sheet struct {
	*Page
	view *fyne.Container
}

// NewSheet returns an empty sheet.
func (k *Kit) NewSheet(title func() string, onClose func()) *Sheet {
	const titleShare = 0.56
	s := &Sheet{Page: k.NewPage()}
	name := k.NewLabel(title, LabelStyle{Share: titleShare})
	closer := k.NewCloseButton(onClose)
	s.view = NewGroup(func(size fyne.Size) {
		x, width := k.ColumnIn(size.Width)
		z := k.Zoom()
		top, row := SheetTop*z, Target*z
		Put(name, x, top, width-row-Gap*z, row)
		Put(closer, x+width-row, top, row, row)
		below := top + row + Gap*z
		Put(s.Page.View(), 0, below, size.Width, size.Height-below)
	}, name, closer, s.Page.View())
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
