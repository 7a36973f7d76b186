package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// List is a column of equal rows, of which only those in view exist. Unlike Fyne's own it never takes the keyboard's focus.
type List struct {
	*container.Scroll
	rowHeight float32
	count     int
	newRow    func() ListRow
	rows      []ListRow
	column    *fyne.Container
}

// ListRow is a row that can show any item.
type ListRow interface {
	fyne.CanvasObject
	SetItem(index int)
}

// NewList returns an empty list.
func NewList(rowHeight float32, newRow func() ListRow) *List {
	l := &List{rowHeight: rowHeight, newRow: newRow}
	l.column = &fyne.Container{Layout: (*listLayout)(l)}
	l.Scroll = container.NewVScroll(l.column)
	l.OnScrolled = func(fyne.Position) { l.column.Refresh() }
	return l
}

// SetCount shows so many items, from the top.
func (l *List) SetCount(count int) {
	l.count, l.Offset = count, fyne.Position{}
	l.Refresh()
}

// Reveal scrolls an item into view, and draws the rows again.
func (l *List) Reveal(index int) {
	top := float32(index) * l.rowHeight
	l.ScrollToOffset(fyne.NewPos(0, max(0, min(top, max(l.Offset.Y, top+l.rowHeight-l.Size().Height)))))
	l.column.Refresh()
}

// PageRows returns how many rows Page Down passes.
func (l *List) PageRows() int { return max(1, int(l.Size().Height/l.rowHeight)-1) }

type listLayout List

func (l *listLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(Target, float32(l.count)*l.rowHeight+sheetMargin)
}

func (l *listLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	x, width := ColumnIn(size.Width)
	first, inView := int(l.Offset.Y/l.rowHeight), int(l.Size().Height/l.rowHeight)+2
	for len(l.rows) < inView {
		l.rows = append(l.rows, l.newRow())
	}
	l.column.Objects = nil
	for index := first; index < min(l.count, first+inView); index++ {
		// An item keeps its row while it is in view, so that scrolling redraws only the rows that come in.
		row := l.rows[index%len(l.rows)]
		row.SetItem(index)
		Put(row, x, float32(index)*l.rowHeight, width, l.rowHeight-6)
		l.column.Objects = append(l.column.Objects, row)
	}
}
