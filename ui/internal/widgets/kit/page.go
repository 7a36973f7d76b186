package kit

import (
	"math"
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

// place does not ask the driver, which would not know before the first frame. What is not on the page is at
// a sheet's foot, and so below all the rest.
func (p *Page) place(index int) (at fyne.Position) {
	path := p.pathTo(index)
	if path == nil {
		return fyne.NewPos(p.selectables[index].View().Position().X, math.MaxFloat32)
	}
	for _, object := range path[1:] {
		at = at.Add(object.Position())
	}
	return at
}

func (p *Page) side(index int) side { return sideOf(p.pathTo(index)) }

func (p *Page) pathTo(index int) []fyne.CanvasObject {
	return pathFrom(p.scroller.content, p.selectables[index].View())
}

// pathFrom returns the objects that lead down from one to another, with both of those, or else nil.
func pathFrom(from, to fyne.CanvasObject) []fyne.CanvasObject {
	if from == to {
		return []fyne.CanvasObject{to}
	}
	if group, ok := from.(*fyne.Container); ok {
		for _, child := range group.Objects {
			if rest := pathFrom(child, to); rest != nil {
				return slices.Insert(rest, 0, from)
			}
		}
	}
	return nil
}

// reveal shows a little of the neighbours too.
func (p *Page) reveal(index int) {
	if p.pathTo(index) == nil {
		return
	}
	top := p.place(index).Y
	p.scroller.reveal(top-Target, top+p.selectables[index].View().Size().Height+Target)
}
