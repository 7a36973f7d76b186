package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

const (
	sheetMargin = 16
	// sheetWidth keeps lines short enough to read in a wide window.
	sheetWidth = 640
)

// Sheet is a screen with a title, a close button and a column that scrolls.
type Sheet struct {
	widget.BaseWidget
	title  *Line
	close  *Button
	column *fyne.Container
	scroll *container.Scroll
}

// NewSheet returns a sheet of the given parts.
func (k *Kit) NewSheet(title func() string, onClose func(), parts ...fyne.CanvasObject) *Sheet {
	s := &Sheet{
		title: k.NewLine(title, LineStyle{Share: 0.56}),
		close: k.NewButton(Round, IconClose, k.Words.Label("close"), onClose),
	}
	s.scroll, s.column = NewColumn(parts...)
	s.ExtendBaseWidget(s)
	return s
}

// NewColumn returns a sheet's scrolling column on its own, and the container of its parts.
func NewColumn(parts ...fyne.CanvasObject) (*container.Scroll, *fyne.Container) {
	column := container.New(layout.NewCustomPaddedVBoxLayout(8), parts...)
	return container.NewVScroll(container.New(centred{}, column)), column
}

// ScrollBy moves the column up by a distance, or down by a negative one.
func (s *Sheet) ScrollBy(distance float32) {
	most := max(0, s.scroll.Content.MinSize().Height-s.scroll.Size().Height)
	s.scroll.ScrollToOffset(fyne.NewPos(0, min(most, max(0, s.scroll.Offset.Y+distance))))
}

// Page returns how far Page Down scrolls.
func (s *Sheet) Page() float32 { return s.scroll.Size().Height * 0.9 }

// PlaceOf returns where a part, or an item in a part, lies in the column. The driver would not know before the first frame.
func (s *Sheet) PlaceOf(object fyne.CanvasObject) fyne.Position {
	for _, part := range s.column.Objects {
		if group, ok := part.(*fyne.Container); ok && slices.Contains(group.Objects, object) {
			return group.Position().Add(object.Position())
		}
	}
	return object.Position()
}

// Reveal scrolls something on the sheet into view, with a little of its neighbours.
func (s *Sheet) Reveal(part fyne.CanvasObject) {
	top := s.PlaceOf(part).Y - Target - s.scroll.Offset.Y
	overhang := top + part.Size().Height + 2*Target - s.scroll.Size().Height
	s.ScrollBy(min(top, max(0, overhang)))
}

// CreateRenderer implements fyne.Widget.
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{Widget: s, Parts: []fyne.CanvasObject{s.title, s.close, s.scroll}, Draw: func(size fyne.Size) {
		x, width := ColumnIn(size.Width)
		const top, bottom = 12, 12 + Target + 8
		Put(s.title, x, top, width-Target-8, Target)
		Put(s.close, x+width-Target, top, Target, Target)
		Put(s.scroll, 0, bottom, size.Width, size.Height-bottom)
	}}
}

// ColumnIn returns where a sheet's column lies in a width.
func ColumnIn(total float32) (x, width float32) {
	width = min(sheetWidth, total-2*sheetMargin)
	return (total - width) / 2, width
}

// centred lays out a sheet's column.
type centred struct{}

func (centred) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	x, width := ColumnIn(size.Width)
	column := objects[0]
	Put(column, x, 0, width, column.Size().Height) // The parts learn their heights from their width.
	Put(column, x, 0, width, column.MinSize().Height)
}

func (centred) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(Target, objects[0].MinSize().Height+sheetMargin)
}

// NewHeading returns the title of a group of parts on a sheet.
func (k *Kit) NewHeading(text func() string) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(12, -12, 0, 0), k.NewLine(text, LineStyle{Share: 0.41}))
}
