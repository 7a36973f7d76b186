package kit

import "fyne.io/fyne/v2"

const flowGap = 8

// flow fills each row with as many equal items as fit. Its least height follows from its width.
type flow struct{ narrowest, height, width float32 }

// NewFlow returns rows of items that are at least so wide, and so high.
func NewFlow(narrowest, height float32, items ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &flow{narrowest: narrowest, height: height}, Objects: items}
}

func (f *flow) columns() int { return max(1, int((f.width+flowGap)/(f.narrowest+flowGap))) }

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
