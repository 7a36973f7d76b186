package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/platform/input"
)

// Selectable is a part of a page that the keyboard can reach.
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

// Page is a column that scrolls, with a selection among its parts.
type Page struct {
	*Selection
	selectables []Selectable
}

// NewPage returns an empty page.
func (k *Kit) NewPage() *Page {
	p := &Page{}
	column := &fyne.Container{Layout: columnLayout{k, k.ColumnIn}}
	p.Selection = &Selection{p, k.newScroller(column), NoSelection}
	return p
}

// SetParts replaces what is in the column, and rewinds the page.
func (p *Page) SetParts(parts ...fyne.CanvasObject) {
	p.scroller.ScrollToTop()
	p.ReplaceParts(parts...)
}

// ReplaceParts is SetParts for a page that stays where it is scrolled to.
func (p *Page) ReplaceParts(parts ...fyne.CanvasObject) {
	p.Select(NoSelection)
	p.selectables = nil
	p.scroller.SetParts(parts...)
	// Parts learn their heights from their width, and the scroller asks for those before it lays them out.
	if content := p.scroller.content; !content.Size().IsZero() {
		content.Layout.Layout(parts, content.Size())
	}
}

// offerer is a Page, or a Sheet.
type offerer interface{ offer(Selectable) }

func (p *Page) offer(selectable Selectable) { p.selectables = append(p.selectables, selectable) }

// Offer lets the keyboard reach some of a page's parts, or things in them. Give them in reading order.
func Offer[T Selectable](page offerer, selectables ...T) {
	for _, selectable := range selectables {
		page.offer(selectable)
	}
}

// Handle moves the selection, or else scrolls, and reports whether the command asks for either.
func (p *Page) Handle(command input.Command) bool {
	return p.Selection.Handle(command) || p.Scroll(command)
}

// Scroll is Handle that leaves the selection alone.
func (p *Page) Scroll(command input.Command) bool { return p.scroller.Handle(command) }

func (p *Page) count() int                    { return len(p.selectables) }
func (p *Page) mark(index int, selected bool) { p.selectables[index].SetSelected(selected) }
func (p *Page) press(index int)               { p.selectables[index].Press() }

// place does not ask the driver, which would not know before the first frame.
func (p *Page) place(index int) fyne.Position {
	object := p.selectables[index].View()
	for _, part := range p.scroller.content.Objects {
		if group, ok := part.(*fyne.Container); ok && slices.Contains(group.Objects, object) {
			return group.Position().Add(object.Position())
		}
	}
	return object.Position()
}

// reveal shows a little of the neighbours too.
func (p *Page) reveal(index int) {
	top := p.place(index).Y
	p.scroller.reveal(top-Target, top+p.selectables[index].View().Size().Height+Target)
}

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
