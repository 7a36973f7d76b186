package uitest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"
)

// View looks at what a canvas shows.
type View struct {
	TB     testing.TB
	Canvas fyne.Canvas
}

// Root returns all that is on the canvas.
func (v View) Root() Placed { return Placed{CanvasObject: v.Canvas.Content()} }

// Visible returns all that is drawn, from the back to the front.
func (v View) Visible() []Placed { return v.Root().Tree() }

// Find returns the place of an object that must be on show.
func (v View) Find(object fyne.CanvasObject) Placed {
	v.TB.Helper()
	all := v.Visible()
	i := slices.IndexFunc(all, func(p Placed) bool { return p.CanvasObject == object })
	require.GreaterOrEqual(v.TB, i, 0, "%T is not on show", object)
	return all[i]
}

// First returns the hindmost object of a type, of which one must be on show.
func First[T fyne.CanvasObject](v View) (first T) {
	v.TB.Helper()
	for _, p := range v.Visible() {
		if found, isOne := p.CanvasObject.(T); isOne {
			return found
		}
	}
	require.FailNow(v.TB, "not on show", "%T", first)
	return first
}

// Said returns all that a screen reader would say.
func (v View) Said() (labels []string) {
	for _, p := range v.Root().Spoken() {
		labels = append(labels, p.Label())
	}
	return labels
}

// Says reports whether a text is part of what a screen reader would say.
func (v View) Says(part string) bool { return strings.Contains(strings.Join(v.Said(), "\n"), part) }

// Control returns the uppermost control with a label, which may go on after a comma.
func (v View) Control(label string) Placed {
	v.TB.Helper()
	for _, p := range slices.Backward(v.Visible()) {
		_, tappable := p.CanvasObject.(fyne.Tappable)
		if tappable && (p.Label() == label || strings.HasPrefix(p.Label(), label+", ")) {
			return p
		}
	}
	require.FailNow(v.TB, "no such control", "%q is not among %q", label, v.Said())
	return Placed{}
}

// Key types keys as the driver does: on the widget that has the focus, or else on the canvas.
func (v View) Key(name fyne.KeyName) {
	event := &fyne.KeyEvent{Name: name}
	switch focused := v.Canvas.Focused(); {
	case name == fyne.KeyTab:
		v.Canvas.FocusNext()
	case focused != nil:
		focused.TypedKey(event)
	default:
		v.Canvas.OnTypedKey()(event)
	}
}

// DrawnTexts returns all that is written, also what a screen reader would not say.
func (v View) DrawnTexts() (texts []string) {
	for _, text := range v.Root().Texts() {
		texts = append(texts, text.Text())
	}
	return texts
}
