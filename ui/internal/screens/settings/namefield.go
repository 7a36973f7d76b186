package settings

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tilewise/config"
	"tilewise/internal/base/device"
	"tilewise/internal/base/words"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/form"
)

// screenKeys go to the screen, as they mean nothing in one line of text.
var screenKeys = []fyne.KeyName{
	fyne.KeyEscape, mobile.KeyBack, fyne.KeyF1, fyne.KeyF2, fyne.KeyF11,
	fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown,
}

// nameField edits the player's name, which changes as it is typed. It implements form.Control.
type nameField struct {
	widget.Entry
	form     form.Form
	keyboard *input.Keyboard
	view     *fyne.Container
	onFocus  func()
	focused  bool
	// isPressed puts off onFocus. That may scroll the field from under the pointer, whose release would then
	// take the focus away.
	isPressed bool
}

func newNameField(f form.Form, keyboard *input.Keyboard) *nameField {
	field := &nameField{form: f, keyboard: keyboard}
	field.ExtendBaseWidget(field)
	field.Text = f.Settings.Now().Player
	field.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	field.OnChanged = field.change
	field.view = container.NewStack(
		keyboard.NewTabStop(input.Previous),
		field,
		keyboard.NewTabStop(input.Next),
	)
	return field
}

func (n *nameField) change(text string) {
	name := fmt.Sprintf("%.*s", config.MaxPlayerName, words.Plain(text))
	if name != text {
		n.SetText(name)
		return
	}
	n.form.Kit.Gesture(func() { n.form.Settings.Change(config.KeyPlayer, name) })
}

func (n *nameField) View() fyne.CanvasObject { return n.view }
func (n *nameField) Step(int)                { n.SetSelected(true) }

// SetSelected takes the focus for as long as the field's row is selected.
func (n *nameField) SetSelected(selected bool) {
	switch {
	case selected == n.focused:
	case selected:
		n.keyboard.Canvas().Focus(n)
	default:
		n.keyboard.Canvas().Unfocus()
	}
}

// CreateRenderer lays the field out. Fyne's own does so only at a change of size, and would be blank
// once the settings had been out of sight for long enough to lose their renderers.
func (n *nameField) CreateRenderer() fyne.WidgetRenderer {
	renderer := n.Entry.CreateRenderer()
	renderer.Layout(n.Size())
	return renderer
}

// Refresh takes up a name that was changed in the file.
func (n *nameField) Refresh() {
	if !n.focused {
		n.Text = n.form.Settings.Now().Player
	}
	n.Entry.Refresh()
}

func (n *nameField) FocusGained() {
	n.focused = true
	n.Entry.FocusGained()
	if !n.isPressed {
		n.onFocus()
	}
}

func (n *nameField) MouseDown(event *desktop.MouseEvent) {
	n.isPressed = true
	n.Entry.MouseDown(event)
}

func (n *nameField) MouseUp(event *desktop.MouseEvent) {
	n.isPressed = false
	n.Entry.MouseUp(event)
	if n.focused {
		n.onFocus()
	}
}

func (n *nameField) FocusLost() {
	n.focused, n.isPressed = false, false
	n.Entry.FocusLost()
}

func (n *nameField) KeyDown(event *fyne.KeyEvent) {
	n.keyboard.KeyDown(event)
	n.Entry.KeyDown(event)
}

func (n *nameField) TypedKey(event *fyne.KeyEvent) {
	isEnter := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
	switch {
	case slices.Contains(screenKeys, event.Name):
		n.keyboard.TypedKey(event)
	case isEnter && device.IsPhone:
		n.keyboard.Canvas().Unfocus()
	case isEnter:
		n.keyboard.Canvas().FocusNext()
	default:
		n.Entry.TypedKey(event)
	}
}

func (n *nameField) AccessibilityLabel() string {
	return n.form.Kit.Words.Text("settings.player") + ": " + n.Text
}

func (*nameField) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
