package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

const (
	controlWidth = 264
	// leastLabel is the room that a label needs to stand beside its control.
	leastLabel = 170
	rowPad     = 6
)

// Keys takes the keys of a widget that has the focus.
type Keys interface {
	KeyDown(event *fyne.KeyEvent)
	KeyUp(event *fyne.KeyEvent)
	TypedKey(event *fyne.KeyEvent)
}

// Row is a labelled control on a sheet. The control stands beside the label if
// there is room and it is of the usual height, and below it otherwise.
type Row struct {
	widget.BaseWidget
	kit         *Kit
	label, hint *Paragraph
	control     fyne.CanvasObject
	ringed      bool
	height      float32
}

// tall is a control whose height follows from its width.
type tall interface{ HeightAt(width float32) float32 }

// NewRow returns a row that does not take the focus. Its hint may be empty.
func (k *Kit) NewRow(label, hint func() string, control fyne.CanvasObject) *Row {
	r := &Row{}
	r.init(k, label, hint, control)
	r.ExtendBaseWidget(r)
	return r
}

func (r *Row) init(k *Kit, label, hint func() string, control fyne.CanvasObject) {
	r.kit, r.control = k, control
	r.label, r.hint = k.NewParagraph(label, strong), k.NewParagraph(hint, Caption)
}

// CreateRenderer implements fyne.Widget.
func (r *Row) CreateRenderer() fyne.WidgetRenderer {
	ring := &canvas.Rectangle{}
	return &Renderer{
		Widget: r, Parts: []fyne.CanvasObject{ring, r.label, r.hint, r.control},
		Min: func() fyne.Size { return fyne.NewSize(Target, r.height) },
		Draw: func(size fyne.Size) {
			r.layOut(size.Width)
			z := r.kit.Zoom()
			ring.Hidden, ring.StrokeColor, ring.StrokeWidth, ring.CornerRadius = !r.ringed, r.kit.Look().Accent, 2*z, 16*z
			Put(ring, -10*z, 0, size.Width+20*z, r.height)
		},
	}
}

func (r *Row) layOut(width float32) {
	z := r.kit.Zoom()
	pad, height, textWidth := rowPad*z, Target*z, width
	grows, isTall := r.control.(tall)
	beside := !isTall && width >= (controlWidth+leastLabel)*z
	if beside {
		textWidth -= (controlWidth + 16) * z
	} else if isTall {
		height = grows.HeightAt(width)
	}
	labelHeight, hintHeight := r.label.HeightAt(textWidth), r.hint.HeightAt(textWidth)
	textHeight, top := labelHeight+hintHeight, pad
	if beside {
		r.height = max(height, textHeight) + 2*pad
		top = (r.height - textHeight) / 2
		Put(r.control, width-controlWidth*z, (r.height-height)/2, controlWidth*z, height)
	} else {
		r.height = textHeight + height + 3*pad + 2
		Put(r.control, 0, textHeight+2*pad, width, height)
	}
	Put(r.label, 0, top, textWidth, labelHeight)
	Put(r.hint, 0, top+labelHeight, textWidth, hintHeight)
}

// Steps is a control that the left and right keys change.
type Steps interface {
	fyne.CanvasObject
	Step(by int)
}

// FocusRow is a row that Tab and the arrows stop at. A tap does not focus it, which on a phone would open the keyboard.
type FocusRow struct {
	Row
	Keys
	Control Steps
	// OnFocus is called when the row gains the focus.
	OnFocus func()
}

// NewFocusRow returns a row that passes its keys to keys.
func (k *Kit) NewFocusRow(label, hint func() string, control Steps, keys Keys) *FocusRow {
	r := &FocusRow{Keys: keys, Control: control}
	r.init(k, label, hint, control)
	r.ExtendBaseWidget(r)
	return r
}

// FocusGained implements fyne.Focusable.
func (r *FocusRow) FocusGained() {
	r.ringed = true
	r.Refresh()
	r.OnFocus()
}

// FocusLost implements fyne.Focusable.
func (r *FocusRow) FocusLost() {
	r.ringed = false
	r.Refresh()
}

// TypedRune implements fyne.Focusable.
func (*FocusRow) TypedRune(rune) {}
