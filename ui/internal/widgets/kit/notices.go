package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const (
	noticePad = 12
	// noticeInset is the room around the button, and before the text's own pad.
	noticeInset  = 4
	noticeBorder = 2
)

// Action is a notice's button. The zero value is none.
type Action struct {
	Icon  Icon
	Label func() string
	Do    func()
}

type notice struct {
	topic  string
	text   func() string
	action Action
}

// Notices is a banner that shows the latest notice until it is dismissed, and then the one before.
type Notices struct {
	view     *fyne.Container
	kit      *Kit
	open     []notice
	text     *Paragraph
	button   *Button
	onChange func()
}

// NewNotices returns a hidden banner, which calls onChange when it may need another height.
func (k *Kit) NewNotices(onChange func()) *Notices {
	n := &Notices{kit: k, onChange: onChange}
	n.text = k.NewParagraph(n.Text, Body)
	card := &canvas.Rectangle{}
	dismiss := k.NewButton(Round, IconClose, k.Words.Label("dismiss"), func() { n.Dismiss() })
	n.button = k.NewButton(Round, IconCheck, n.actionLabel, n.act)
	n.view = NewGroup(func(size fyne.Size) { n.draw(card, dismiss, size) }, card, n.text, n.button, dismiss)
	n.view.Hidden = true
	return n
}

// View returns the banner.
func (n *Notices) View() fyne.CanvasObject { return n.view }

// Text returns the notice on show, or "".
func (n *Notices) Text() string {
	if len(n.open) == 0 {
		return ""
	}
	return n.open[len(n.open)-1].text()
}

func (n *Notices) action() Action {
	if len(n.open) == 0 {
		return Action{}
	}
	return n.open[len(n.open)-1].action
}

func (n *Notices) actionLabel() string {
	if label := n.action().Label; label != nil {
		return label()
	}
	return ""
}

func (n *Notices) act() {
	if do := n.action().Do; do != nil {
		n.Dismiss()
		do()
	}
}

// Post shows a notice, in place of any other on its topic.
func (n *Notices) Post(topic string, text func() string, action Action) {
	n.set(append(n.without(topic), notice{topic, text, action}))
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
	n.open = open
	SetVisible(n.view, len(open) > 0)
	n.button.Icon = n.action().Icon
	SetVisible(n.button, n.action().Do != nil)
	n.onChange()
	n.view.Refresh()
}

// HeightAt returns the height that the banner needs at a width.
func (n *Notices) HeightAt(width float32) float32 {
	z := n.kit.Zoom()
	return max((Target+2*noticeInset)*z, n.text.HeightAt(n.textWidth(width))+2*noticePad*z)
}

func (n *Notices) textWidth(width float32) float32 {
	if n.button.Visible() {
		width -= (Target + noticeInset) * n.kit.Zoom()
	}
	return width - (2*noticePad+Target)*n.kit.Zoom()
}

func (n *Notices) draw(card *canvas.Rectangle, dismiss *Button, size fyne.Size) {
	look, z := n.kit.Look(), n.kit.Zoom()
	PutRounded(card, look.Card, faceRadius*z, fyne.Position{}, size)
	card.StrokeColor, card.StrokeWidth = look.Accent, noticeBorder*z
	width := n.textWidth(size.Width)
	height := n.text.HeightAt(width)
	Put(n.text, (noticePad+noticeInset)*z, (size.Height-height)/2, width, height)
	side := Target * z
	Put(dismiss, size.Width-side-noticeInset*z, (size.Height-side)/2, side, side)
	Put(n.button, size.Width-2*(side+noticeInset*z), (size.Height-side)/2, side, side)
}
