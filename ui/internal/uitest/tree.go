package uitest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

// slack forgives the rounding of a layout.
const slack = 0.01

// Placed is a visible object with its place in the window.
type Placed struct {
	fyne.CanvasObject
	At fyne.Position
	// scroller is the one that clips it, or nil.
	scroller fyne.CanvasObject
}

// Scrolls reports whether it lies in a scroller, and so may be out of sight.
func (p Placed) Scrolls() bool { return p.scroller != nil }

// End returns the bottom right corner.
func (p Placed) End() fyne.Position { return p.At.Add(p.Size()) }

// Centre returns the middle.
func (p Placed) Centre() fyne.Position { return p.At.AddXY(p.Size().Width/2, p.Size().Height/2) }

// Covers reports whether the object lies over a place.
func (p Placed) Covers(at fyne.Position) bool {
	across := p.At.X-slack <= at.X && at.X <= p.End().X+slack
	down := p.At.Y-slack <= at.Y && at.Y <= p.End().Y+slack
	return across && down
}

// Holds reports whether another object lies wholly inside this one.
func (p Placed) Holds(other Placed) bool { return p.Covers(other.At) && p.Covers(other.End()) }

// Overlaps reports whether two objects share more than an edge.
func (p Placed) Overlaps(other Placed) bool {
	across := other.At.X < p.End().X-slack && p.At.X < other.End().X-slack
	down := other.At.Y < p.End().Y-slack && p.At.Y < other.End().Y-slack
	return across && down
}

// Label returns what the object has for a screen reader, whether or not one would find it.
func (p Placed) Label() string {
	named, isNamed := p.CanvasObject.(fyne.Accessible)
	if !isNamed || named.AccessibilityRole() == fyne.AccessibleRoleContainer {
		return ""
	}
	return named.AccessibilityLabel()
}

// Children returns what is visible directly inside the object, as the painter finds it.
func (p Placed) Children() (children []Placed) {
	var objects []fyne.CanvasObject
	switch object := p.CanvasObject.(type) {
	case *fyne.Container:
		objects = object.Objects
	case fyne.Widget:
		objects = test.WidgetRenderer(object).Objects()
	}
	scroller := p.scroller
	if _, isScroll := p.CanvasObject.(*container.Scroll); isScroll {
		scroller = p.CanvasObject
	}
	for _, object := range objects {
		if object.Visible() {
			children = append(children, Placed{object, p.At.Add(object.Position()), scroller})
		}
	}
	return children
}

// Tree returns the object and all that is visible in it, from the back to the front.
func (p Placed) Tree() []Placed {
	all := []Placed{p}
	for _, child := range p.Children() {
		all = append(all, child.Tree()...)
	}
	return all
}

// Text returns what the object spells out itself, or "".
func (p Placed) Text() string {
	if text, isText := p.CanvasObject.(*canvas.Text); isText {
		return text.Text
	}
	return ""
}

// Texts returns each text that is drawn inside the object.
func (p Placed) Texts() []Placed {
	return slices.DeleteFunc(p.Tree(), func(part Placed) bool { return part.Text() == "" })
}

// Spoken returns what a screen reader finds. It walks as the strictest of Fyne's three bridges does:
// into containers alone, never into a widget, and past nothing that is hidden or has no role.
func (p Placed) Spoken() (spoken []Placed) {
	if _, hasRole := p.CanvasObject.(fyne.Accessible); !hasRole || !p.Visible() {
		return nil
	}
	if p.Label() != "" {
		spoken = append(spoken, p)
	}
	if _, isContainer := p.CanvasObject.(*fyne.Container); isContainer {
		for _, child := range p.Children() {
			spoken = append(spoken, child.Spoken()...)
		}
	}
	return spoken
}
