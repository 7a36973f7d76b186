package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// List is a column of equal rows, of which only those in view exist. Unlike Fyne's own it never takes the keyboard's focus.
type List struct {
	*container.Scroll
	kit       *Kit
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
func (k *Kit) NewList(rowHeight float32, newRow func() ListRow) *List {
	l := &List{kit: k, rowHeight: rowHeight, newRow: newRow}
	l.column = &fyne.Container{Layout: listLayout{l}}
	l.Scroll = container.NewVScroll(l.column)
	l.OnScrolled = func(fyne.Position) { l.column.Refresh() }
	return l
}

func (l *List) pitch() float32 { return l.rowHeight * l.kit.Zoom() }

// SetCount shows so many items, from the top.
func (l *List) SetCount(count int) {
	l.count, l.Offset = count, fyne.Position{}
	l.Refresh()
}

// Reveal scrolls an item into view, and draws the rows again.
func (l *List) Reveal(index int) {
	top := float32(index) * l.pitch()
	l.ScrollToOffset(fyne.NewPos(0, max(0, min(top, max(l.Offset.Y, top+l.pitch()-l.Size().Height)))))
	l.column.Refresh()
}

// PageRows returns how many rows Page Down passes.
func (l *List) PageRows() int { return max(1, int(l.Size().Height/l.pitch())-1) }

type listLayout struct{ *List }

func (l listLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(Target, float32(l.count)*l.pitch()+sheetMargin)
}

func (l listLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	x, width := l.kit.ColumnIn(size.Width)
	first, inView := int(l.Offset.Y/l.pitch()), int(l.Size().Height/l.pitch())+2
	for len(l.rows) < inView {
		l.rows = append(l.rows, l.newRow())
	}
	l.column.Objects = nil
	for index := first; index < min(l.count, first+inView); index++ {
		// An item keeps its row while it is in view, so that scrolling redraws only the rows that come in.
		row := l.rows[index%len(l.rows)]
		row.SetItem(index)
		Put(row, x, float32(index)*l.pitch(), width, l.pitch()*0.9)
		l.column.Objects = append(l.column.Objects, row)
	}
}
