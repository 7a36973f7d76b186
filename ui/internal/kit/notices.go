package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

const noticePad = 12

type notice struct {
	topic string
	text  func() string
}

// Notices is a banner that shows the latest notice until it is dismissed, and then the one before.
type Notices struct {
	widget.BaseWidget
	kit      *Kit
	open     []notice
	text     *Paragraph
	onChange func()
}

// NewNotices returns a hidden banner, which calls onChange when it may need another height.
func (k *Kit) NewNotices(onChange func()) *Notices {
	n := &Notices{kit: k, onChange: onChange}
	n.text = k.NewParagraph(n.Text, Body)
	n.Hidden = true
	n.ExtendBaseWidget(n)
	return n
}

// Text returns the notice on show, or "".
func (n *Notices) Text() string {
	if len(n.open) == 0 {
		return ""
	}
	return n.open[len(n.open)-1].text()
}

// Post shows a notice, in place of any other on its topic.
func (n *Notices) Post(topic string, text func() string) {
	n.set(append(n.without(topic), notice{topic, text}))
}

// Withdraw takes back the notice on a topic, if there is one.
func (n *Notices) Withdraw(topic string) {
	if rest := n.without(topic); len(rest) != len(n.open) {
		n.set(rest)
	}
}

// Dismiss closes the notice on show, and reports whether there was one.
func (n *Notices) Dismiss() bool {
	if len(n.open) == 0 {
		return false
	}
	n.set(n.open[:len(n.open)-1])
	return true
}

func (n *Notices) without(topic string) []notice {
	return slices.DeleteFunc(slices.Clone(n.open), func(open notice) bool { return open.topic == topic })
}

func (n *Notices) set(open []notice) {
	n.open, n.Hidden = open, len(open) == 0
	n.Refresh()
	n.onChange()
}

// HeightAt returns the height that the banner needs at a width.
func (n *Notices) HeightAt(width float32) float32 {
	z := n.kit.Zoom()
	return max((Target+8)*z, n.text.HeightAt(n.textWidth(width))+2*noticePad*z)
}

func (n *Notices) textWidth(width float32) float32 { return width - (noticePad+Target+12)*n.kit.Zoom() }

// CreateRenderer implements fyne.Widget.
func (n *Notices) CreateRenderer() fyne.WidgetRenderer {
	card := &canvas.Rectangle{}
	dismiss := n.kit.NewButton(Round, IconClose, n.kit.Words.Label("dismiss"), func() { n.Dismiss() })
	return &Renderer{Widget: n, Parts: []fyne.CanvasObject{card, n.text, dismiss}, Draw: func(size fyne.Size) {
		z, width := n.kit.Zoom(), n.textWidth(size.Width)
		card.FillColor, card.StrokeColor, card.StrokeWidth, card.CornerRadius = n.kit.Look().Card, n.kit.Look().Accent, 2*z, 14*z
		card.Resize(size)
		height := n.text.HeightAt(width)
		Put(n.text, (noticePad+4)*z, (size.Height-height)/2, width, height)
		Put(dismiss, size.Width-(Target+4)*z, (size.Height-Target*z)/2, Target*z, Target*z)
	}}
}
