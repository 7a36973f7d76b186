package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// readerLabel stands beside a scroller for one thing inside it, where no screen reader would look.
// It draws nothing, takes no input, and asks the thing itself for its label and its place.
type readerLabel struct {
	canvas.Rectangle
	fyne.Accessible
	scroll *container.Scroll
	// path leads from the scroller's content down to the thing.
	path []fyne.CanvasObject
}

// newReaderLabels returns a container that has a label for all that is in a scroller,
// as of its last refresh.
func newReaderLabels(scroll *container.Scroll) *fyne.Container {
	var (
		labels *fyne.Container
		made   []*readerLabel
		visit  func(path []fyne.CanvasObject)
	)
	visit = func(path []fyne.CanvasObject) {
		switch object := path[len(path)-1].(type) {
		case *fyne.Container:
			for _, child := range object.Objects {
				visit(append(slices.Clip(path), child))
			}
		case Spoken:
			if len(made) == len(labels.Objects) {
				made = append(made, &readerLabel{scroll: scroll})
			}
			label := made[len(labels.Objects)]
			label.Accessible, label.path = object, path
			labels.Objects = append(labels.Objects, label)
		}
	}
	labels = NewGroup(func(fyne.Size) {
		labels.Objects = labels.Objects[:0]
		visit([]fyne.CanvasObject{scroll.Content})
	})
	return labels
}

// bounds are cut to the scroller, so that what is out of sight can be read but lies on nothing else.
func (l *readerLabel) bounds() (fyne.Position, fyne.Size) {
	var at fyne.Position
	for _, object := range l.path {
		at = at.Add(object.Position())
	}
	size := l.path[len(l.path)-1].Size()
	inView := func(y float32) float32 { return min(max(0, y), l.scroll.Size().Height) }
	top, bottom := inView(at.Y), inView(at.Y+size.Height)
	return fyne.NewPos(at.X, top), fyne.NewSize(size.Width, bottom-top)
}

func (l *readerLabel) Position() fyne.Position {
	at, _ := l.bounds()
	return at
}

func (l *readerLabel) Size() fyne.Size {
	_, size := l.bounds()
	return size
}

func (l *readerLabel) Visible() bool {
	return !slices.ContainsFunc(l.path, func(object fyne.CanvasObject) bool { return !object.Visible() })
}
