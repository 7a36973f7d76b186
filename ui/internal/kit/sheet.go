package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
	kit    *Kit
	title  *Line
	close  *Button
	column *fyne.Container
	scroll *container.Scroll
}

// NewSheet returns a sheet of the given parts.
func (k *Kit) NewSheet(title func() string, onClose func(), parts ...fyne.CanvasObject) *Sheet {
	s := &Sheet{
		kit:   k,
		title: k.NewLine(title, LineStyle{Share: 0.56}),
		close: k.NewButton(Round, IconClose, k.Words.Label("close"), onClose),
	}
	s.scroll, s.column = k.NewColumn(parts...)
	s.ExtendBaseWidget(s)
	return s
}

// NewColumn returns a sheet's scrolling column on its own, and the container of its parts.
func (k *Kit) NewColumn(parts ...fyne.CanvasObject) (*container.Scroll, *fyne.Container) {
	column := container.New(columnLayout{k}, parts...)
	return container.NewVScroll(column), column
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
		x, width := s.kit.ColumnIn(size.Width)
		z := s.kit.Zoom()
		top, row, bottom := 12*z, Target*z, (12+Target+8)*z
		Put(s.title, x, top, width-row-8*z, row)
		Put(s.close, x+width-row, top, row, row)
		Put(s.scroll, 0, bottom, size.Width, size.Height-bottom)
	}}
}

// ColumnIn returns where a sheet's column lies in a width.
func (k *Kit) ColumnIn(total float32) (x, width float32) {
	width = min(sheetWidth*k.Zoom(), total-2*sheetMargin)
	return (total - width) / 2, width
}

type columnLayout struct{ kit *Kit }

func (l columnLayout) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	x, width := l.kit.ColumnIn(size.Width)
	var y float32
	for _, part := range parts {
		Put(part, x, y, width, part.Size().Height) // A part learns its height from its width.
		Put(part, x, y, width, part.MinSize().Height)
		y += part.Size().Height + gap*l.kit.Zoom()
	}
}

func (l columnLayout) MinSize(parts []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(Target, gap*l.kit.Zoom())
	for _, part := range parts {
		size.Height += part.MinSize().Height + gap*l.kit.Zoom()
	}
	return size
}

// NewHeading returns the title of a group of parts on a sheet.
func (k *Kit) NewHeading(text func() string) *Paragraph { return k.NewParagraph(text, heading) }
