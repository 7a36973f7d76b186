package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Widget is the base of a widget that draws with a kit, and that a screen reader can name.
type Widget struct {
	widget.BaseWidget
	Kit  *Kit
	self fyne.Widget
	name func() string
}

// Init makes w the base of self, which a screen reader calls by name.
func (w *Widget) Init(k *Kit, self fyne.Widget, name func() string) {
	w.Kit, w.self, w.name = k, self, name
	w.ExtendBaseWidget(self)
}

// Self returns the widget that w is the base of.
func (w *Widget) Self() fyne.Widget { return w.self }

// AccessibilityLabel implements fyne.Accessible.
func (w *Widget) AccessibilityLabel() string { return w.name() }

// AccessibilityRole implements fyne.Accessible. Screen readers pass over a widget with nothing to say.
func (w *Widget) AccessibilityRole() fyne.AccessibleRole {
	if w.name() == "" {
		return fyne.AccessibleRoleContainer
	}
	return fyne.AccessibleRoleText
}

// Renderer draws a widget by one function, which sets the text, colour and place of each object.
type Renderer struct {
	Widget fyne.Widget
	Parts  []fyne.CanvasObject
	Min    func() fyne.Size
	Draw   func(size fyne.Size)

	drawn bool
}

// Layout implements fyne.WidgetRenderer.
func (r *Renderer) Layout(size fyne.Size) {
	r.drawn = true
	r.Draw(size)
}

// Refresh implements fyne.WidgetRenderer.
func (r *Renderer) Refresh() {
	r.Layout(r.Widget.Size())
	for _, part := range r.Parts {
		switch part.(type) {
		case fyne.Widget, *fyne.Container:
			part.Refresh()
		}
	}
	canvas.Refresh(r.Widget)
}

// MinSize implements fyne.WidgetRenderer.
func (r *Renderer) MinSize() fyne.Size {
	if r.Min == nil {
		return fyne.NewSquareSize(Target)
	}
	return r.Min()
}

// Objects implements fyne.WidgetRenderer. Fyne drops the renderer of a widget that is long out of sight,
// and paints the next one without laying it out.
func (r *Renderer) Objects() []fyne.CanvasObject {
	if size := r.Widget.Size(); !r.drawn && !size.IsZero() {
		r.Layout(size)
	}
	return r.Parts
}

// Destroy implements fyne.WidgetRenderer.
func (*Renderer) Destroy() {}

// Layout is to a container what Renderer is to a widget.
type Layout struct {
	Min  func() fyne.Size
	Draw func(size fyne.Size)
}

// NewGroup returns a container whose parts one function colours and places.
func NewGroup(draw func(size fyne.Size), parts ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &Layout{Draw: draw}, Objects: parts}
}

// NewBlock is NewGroup for a part of a column, whose draw sets the height that it needs at its width.
func NewBlock(draw func(size fyne.Size), height *float32, parts ...fyne.CanvasObject) *fyne.Container {
	least := func() fyne.Size { return fyne.NewSize(Target, *height) }
	return &fyne.Container{Layout: &Layout{Draw: draw, Min: least}, Objects: parts}
}

// Layout implements fyne.Layout.
func (l *Layout) Layout(_ []fyne.CanvasObject, size fyne.Size) { l.Draw(size) }

// MinSize implements fyne.Layout.
func (l *Layout) MinSize([]fyne.CanvasObject) fyne.Size {
	if l.Min == nil {
		return fyne.Size{}
	}
	return l.Min()
}
