package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

// Gap is the room between the things on a sheet.
const Gap = 8

// flow fills each row with as many equal items as fit, up to a most. Its least height follows from its width.
type flow struct {
	kit              *Kit
	narrowest, width float32
	height           func() float32
	most             int
}

// NewFlow returns rows of items that are at least so wide, and so high.
func (k *Kit) NewFlow(narrowest, height float32, items ...fyne.CanvasObject) *fyne.Container {
	layout := &flow{kit: k, narrowest: narrowest, height: fixed(height), most: math.MaxInt}
	return &fyne.Container{Layout: layout, Objects: items}
}

// NewEvenRow returns one row that its items share.
func (k *Kit) NewEvenRow(height float32, items ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &flow{kit: k, height: fixed(height), most: len(items)}, Objects: items}
}

// NewTwoColumns returns rows of two items each.
func (k *Kit) NewTwoColumns(height float32, items ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &flow{kit: k, height: fixed(height), most: 2}, Objects: items}
}

func fixed(height float32) func() float32 { return func() float32 { return height } }

func (f *flow) columns() int {
	return min(f.most, max(1, int((f.width/f.kit.Zoom()+Gap)/(f.narrowest+Gap))))
}

func (f *flow) Layout(items []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	z, columns := f.kit.Zoom(), f.columns()
	pitch := (size.Width + Gap*z) / float32(columns)
	for i, item := range items {
		x := float32(i%columns) * pitch
		y := float32(i/columns) * (f.height() + Gap) * z
		Put(item, x, y, pitch-Gap*z, f.height()*z)
	}
	ShareText(items)
}

func (f *flow) MinSize(items []fyne.CanvasObject) fyne.Size {
	rows := (len(items) + f.columns() - 1) / f.columns()
	return fyne.NewSize(Target, max(0, float32(rows)*(f.height()+Gap)-Gap)*f.kit.Zoom())
}
