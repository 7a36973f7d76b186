package form

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tilewise/internal/base/device"
	"tilewise/internal/base/words"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/kit"
)

// screenKeys go to the screen, as they mean nothing in one line of text.
var screenKeys = []fyne.KeyName{
	fyne.KeyEscape, mobile.KeyBack, fyne.KeyF1, fyne.KeyF2, fyne.KeyF11,
	fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown,
}

// Line is the text that a Field edits.
type Line struct {
	// Name is what a screen reader calls it.
	Name func() string
	// Most is its length in characters.
	Most int
	Get  func() string
	// Set is called as it is typed.
	Set func(string)
}

// Field edits a line of text. It implements Control.
type Field struct {
	widget.Entry
	// OnFocus must be set. The optional OnEnter takes the place of going to the next control.
	OnFocus, OnEnter func()

	kit      *kit.Kit
	line     Line
	keyboard *input.Keyboard
	view     *fyne.Container
	focused  bool
	// isPressed puts off OnFocus. That may scroll the field from under the pointer, whose release would then
	// take the focus away.
	isPressed bool
}

// NewField returns one that passes the keys which it has no use for to the keyboard.
func NewField(k *kit.Kit, keyboard *input.Keyboard, line Line) *Field {
	field := &Field{kit: k, line: line, keyboard: keyboard}
	field.ExtendBaseWidget(field)
	field.Text = line.Get()
	field.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	field.OnChanged = field.change
	field.view = container.NewStack(
		keyboard.NewTabStop(input.Previous),
		field,
		keyboard.NewTabStop(input.Next),
	)
	return field
}

func (n *Field) change(text string) {
	name := fmt.Sprintf("%.*s", n.line.Most, words.Plain(text))
	if name != text {
		n.SetText(name)
		return
	}
	n.kit.Gesture(func() { n.line.Set(name) })
}

// View implements Control.
func (n *Field) View() fyne.CanvasObject { return n.view }

// Step implements Control.
func (n *Field) Step(int) { n.SetSelected(true) }

// Press implements kit.Selectable.
func (n *Field) Press() { n.SetSelected(true) }

// SetSelected takes the focus for as long as the field's row is selected.
func (n *Field) SetSelected(selected bool) {
	switch {
	case selected == n.focused:
	case selected:
		n.keyboard.Canvas().Focus(n)
	default:
		n.keyboard.Canvas().Unfocus()
	}
}

// CreateRenderer lays the field out. Fyne's own does so only at a change of size, and would be blank
// once its screen had been out of sight for long enough to lose its renderers.
func (n *Field) CreateRenderer() fyne.WidgetRenderer {
	renderer := n.Entry.CreateRenderer()
	renderer.Layout(n.Size())
	return renderer
}

// Refresh takes up a text that was changed elsewhere.
func (n *Field) Refresh() {
	if !n.focused {
		n.Text = n.line.Get()
	}
	kit.NoteText(n.Text)
	n.Entry.Refresh()
}

// FocusGained implements fyne.Focusable.
func (n *Field) FocusGained() {
	n.focused = true
	n.kit.TranslateFyne()
	n.Entry.FocusGained()
	if !n.isPressed {
		n.OnFocus()
	}
}

// MouseDown implements desktop.Mouseable.
func (n *Field) MouseDown(event *desktop.MouseEvent) {
	n.isPressed = true
	n.Entry.MouseDown(event)
}

// MouseUp implements desktop.Mouseable.
func (n *Field) MouseUp(event *desktop.MouseEvent) {
	n.isPressed = false
	n.Entry.MouseUp(event)
	if n.focused {
		n.OnFocus()
	}
}

// FocusLost implements fyne.Focusable.
func (n *Field) FocusLost() {
	n.focused, n.isPressed = false, false
	n.Entry.FocusLost()
}

// KeyDown implements desktop.Keyable.
func (n *Field) KeyDown(event *fyne.KeyEvent) {
	n.keyboard.KeyDown(event)
	n.Entry.KeyDown(event)
}

// TypedKey implements fyne.Focusable.
func (n *Field) TypedKey(event *fyne.KeyEvent) {
	isEnter := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
	switch {
	case slices.Contains(screenKeys, event.Name):
		n.keyboard.TypedKey(event)
	case isEnter && n.OnEnter != nil:
		n.kit.Gesture(n.OnEnter)
	case isEnter && device.IsPhone:
		n.keyboard.Canvas().Unfocus()
	case isEnter:
		n.keyboard.Canvas().FocusNext()
	default:
		n.Entry.TypedKey(event)
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (n *Field) AccessibilityLabel() string {
	return n.line.Name() + ": " + n.Text
}

// AccessibilityRole implements fyne.Accessible.
func (*Field) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
