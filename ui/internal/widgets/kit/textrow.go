package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// captioned is a control whose text shrinks to fit it.
type captioned interface {
	fyne.CanvasObject
	// largestText returns the size that the control has room for, or 0 if it shows no text.
	largestText() float32
	shared() *sharedText
}

// sharedText gives the controls in a row the size of text that fits them all.
type sharedText struct {
	row []captioned
	// drawn is the size that the control was last drawn with.
	drawn float32
}

func (s *sharedText) shared() *sharedText { return s }

// ShareText gives the buttons among some objects, which have been laid out in a row, one size of text.
func ShareText[T fyne.CanvasObject](objects []T) {
	var row []captioned
	for _, object := range objects {
		row = append(row, captionedIn(object)...)
	}
	join(row)
	redraw(row, sizeFor(row))
}

func join(row []captioned) {
	for _, control := range row {
		control.shared().row = row
	}
}

func captionedIn(object fyne.CanvasObject) (found []captioned) {
	switch object := object.(type) {
	case *Button:
		found = append(found, object)
	case *segment:
		found = append(found, object)
	case *fyne.Container:
		for _, child := range object.Objects {
			found = append(found, captionedIn(child)...)
		}
	}
	return found
}

// textSizeOf is for a control that is being drawn. Its caption may have changed, so the others follow.
func textSizeOf(control captioned) float32 {
	row := control.shared().row
	if !slices.Contains(row, control) {
		return control.largestText()
	}
	size := sizeFor(row)
	control.shared().drawn = size
	redraw(row, size)
	return size
}

func sizeFor(row []captioned) (size float32) {
	for _, control := range row {
		if own := control.largestText(); own > 0 && (size == 0 || own < size) {
			size = own
		}
	}
	return size
}

func redraw(row []captioned, size float32) {
	for _, control := range row {
		if control.shared().drawn != size {
			control.shared().drawn = size
			control.Refresh()
		}
	}
}
