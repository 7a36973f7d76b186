package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

const flowGap = 8

// flow fills each row with as many equal items as fit, up to a most. Its least height follows from its width.
type flow struct {
	narrowest, height, width float32
	most                     int
}

// NewFlow returns rows of items that are at least so wide, and so high.
func NewFlow(narrowest, height float32, items ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &flow{narrowest: narrowest, height: height, most: math.MaxInt}, Objects: items}
}

// NewPairs returns rows of two items.
func NewPairs(height float32, items ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &flow{height: height, most: 2}, Objects: items}
}

// NewEvenRow returns one row that its items share.
func NewEvenRow(height float32, items ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &flow{height: height, most: len(items)}, Objects: items}
}

func (f *flow) columns() int {
	return min(f.most, max(1, int((f.width+flowGap)/(f.narrowest+flowGap))))
}

func (f *flow) Layout(items []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	pitch := (size.Width + flowGap) / float32(f.columns())
	for i, item := range items {
		Put(item, float32(i%f.columns())*pitch, float32(i/f.columns())*(f.height+flowGap), pitch-flowGap, f.height)
	}
}

func (f *flow) MinSize(items []fyne.CanvasObject) fyne.Size {
	rows := (len(items) + f.columns() - 1) / f.columns()
	return fyne.NewSize(Target, max(0, float32(rows)*(f.height+flowGap)-flowGap))
}

// Lines is a layout that shares its height equally among its objects.
type Lines struct{}

// Layout implements fyne.Layout.
func (Lines) Layout(lines []fyne.CanvasObject, size fyne.Size) {
	height := size.Height / float32(len(lines))
	for i, line := range lines {
		Put(line, 0, float32(i)*height, size.Width, height)
	}
}

// MinSize implements fyne.Layout.
func (Lines) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }
