package kit

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/platform/input"
)

// ListRow is a row that can show any item, or the heading.
type ListRow interface {
	fyne.CanvasObject
	Bind(item int, selected bool)
}

// Heading is what a row is bound to when it shows the list's heading.
const Heading = -2

// List is a column of equal rows, of which only those in view exist. Fyne's own takes the focus at a
// click, tints the margins beside a row, and makes new rows at each refresh, which it then holds.
type List struct {
	*Selection
	kit       *Kit
	rowHeight float32
	newRow    func() ListRow
	onPress   func(item int)
	rows      []ListRow
	// span returns where the rows lie across its width.
	span func(total float32) (x, width float32)
	// items is how many there are, and headed the first that stands under the heading.
	items, headed int
}

// NewList returns an empty list, which calls onPress with the item that Enter picks.
func (k *Kit) NewList(rowHeight float32, newRow func() ListRow, onPress func(item int)) *List {
	l := &List{kit: k, rowHeight: rowHeight, newRow: newRow, onPress: onPress, span: k.ColumnIn}
	content := &fyne.Container{Layout: &Layout{Draw: l.draw, Min: l.contentSize}}
	l.Selection = &Selection{l, k.newScroller(content), NoSelection}
	l.scroller.scroll.OnScrolled = func(fyne.Position) { l.scroller.view.Refresh() }
	return l
}

// NotesRowHeight leaves a row's face as high as a finger needs.
const NotesRowHeight = 49

// NewNotesList is NewList for the panel beside a board, which has the keys. Its rows are as wide as notes are.
func (k *Kit) NewNotesList(newRow func() ListRow) *List {
	l := k.NewList(NotesRowHeight, newRow, nil)
	l.span = notesSpan
	return l
}

// Reveal brings an item into view, if the list is on show.
func (l *List) Reveal(item int) {
	if item >= 0 && l.rowsInView() > 0 {
		l.reveal(item)
	}
}

// SetItems shows so many items, with a heading before the one at headed, if there is such a one.
// The list stays where it is.
func (l *List) SetItems(items, headed int) {
	l.items, l.headed = items, headed
	l.index = min(l.index, items-1)
}

// Handle moves the selection, and reports whether the command asks for that.
func (l *List) Handle(command input.Command) bool {
	page := max(1, l.rowsInView()-1)
	switch command.Action {
	case input.PageUp:
		l.skip(-page)
	case input.PageDown:
		l.skip(page)
	default:
		return l.Selection.Handle(command)
	}
	return true
}

func (l *List) pitch() float32  { return l.rowHeight * l.kit.Zoom() }
func (l *List) rowsInView() int { return max(0, int(l.scroller.scroll.Size().Height/l.pitch())) }
func (l *List) rowCount() int   { return l.rowOf(l.items-1) + 1 }

func (l *List) rowOf(item int) int {
	if item >= l.headed {
		return item + 1
	}
	return item
}

func (l *List) itemOn(row int) int {
	switch {
	case row == l.headed:
		return Heading
	case row > l.headed:
		return row - 1
	}
	return row
}

func (l *List) contentSize() fyne.Size {
	return fyne.NewSize(Target, float32(l.rowCount())*l.pitch()+2*Gap*l.kit.Zoom())
}

func (l *List) draw(size fyne.Size) {
	const faceShare, cutRows = 0.9, 2
	x, width := l.span(size.Width)
	first := int(l.scroller.scroll.Offset.Y / l.pitch())
	needed := l.rowsInView() + cutRows
	for len(l.rows) < needed {
		l.rows = append(l.rows, l.newRow())
	}
	content := l.scroller.content
	content.Objects = nil
	for index := first; index < min(l.rowCount(), first+needed); index++ {
		// An item keeps its row while it is in view, so that the pointer stays on the same one.
		row, item := l.rows[index%len(l.rows)], l.itemOn(index)
		row.Bind(item, item == l.index)
		Put(row, x, float32(index)*l.pitch(), width, l.pitch()*faceShare)
		content.Objects = append(content.Objects, row)
	}
}

func (l *List) count() int                   { return l.items }
func (l *List) press(item int)               { l.onPress(item) }
func (l *List) place(item int) fyne.Position { return fyne.NewPos(0, float32(l.rowOf(item))*l.pitch()) }

func (*List) side(int) side { return neitherSide }

// mark has nothing to do, as each row learns whether it is selected when it is drawn.
func (*List) mark(int, bool) {}

func (l *List) reveal(item int) {
	top := l.place(item).Y
	l.scroller.reveal(top, top+l.pitch())
	l.scroller.view.Refresh()
}
