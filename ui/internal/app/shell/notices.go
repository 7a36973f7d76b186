package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

const (
	noticePad = 12
	// noticeInset is the room around the button, and before the text's own pad.
	noticeInset  = 4
	noticeBorder = 2
)

// Action is a notice's button. The zero value is none.
type Action struct {
	Icon  kit.Icon
	Label func() string
	Do    func()
}

type notice struct {
	topic  screens.Topic
	text   func() string
	action Action
}

// Notify implements screens.Notifier.
func (w *Window) Notify(topic screens.Topic, text func() string) { w.Offer(topic, text, Action{}) }

// Offer is Notify for a notice with a button, which closes it too.
func (w *Window) Offer(topic screens.Topic, text func() string, action Action) {
	w.toast.Hide()
	w.notices.set(append(w.notices.without(topic), notice{topic, text, action}))
}

// Withdraw implements screens.Notifier.
func (w *Window) Withdraw(topic screens.Topic) {
	if rest := w.notices.without(topic); len(rest) != len(w.notices.open) {
		w.notices.set(rest)
	}
}

// banner shows the latest notice until it is dismissed, and then the one before.
type banner struct {
	view     *fyne.Container
	kit      *kit.Kit
	open     []notice
	text     *kit.Paragraph
	button   *kit.Button
	onChange func()
}

// newBanner returns a hidden banner, which calls onChange when it may need another height.
func newBanner(k *kit.Kit, onChange func()) *banner {
	b := &banner{kit: k, onChange: onChange}
	b.text = k.NewParagraph(func() string { return b.shown().text() }, kit.Body)
	card := &canvas.Rectangle{}
	dismiss := k.NewButton(kit.Round, kit.IconClose, k.Words.Label("dismiss"), func() { b.Dismiss() })
	b.button = k.NewButton(kit.Round, kit.IconCheck, b.actionLabel, b.act)
	b.view = kit.NewGroup(
		func(size fyne.Size) { b.draw(card, dismiss, size) },
		card,
		b.text,
		b.button,
		dismiss,
	)
	b.view.Hidden = true
	return b
}

// shown returns the notice on show, or an empty one.
func (b *banner) shown() notice {
	if len(b.open) == 0 {
		return notice{text: kit.Fixed("")}
	}
	return b.open[len(b.open)-1]
}

func (b *banner) actionLabel() string {
	if label := b.shown().action.Label; label != nil {
		return label()
	}
	return ""
}

func (b *banner) act() {
	if do := b.shown().action.Do; do != nil {
		b.Dismiss()
		do()
	}
}

// Dismiss closes the notice on show, and reports whether there was one.
func (b *banner) Dismiss() bool {
	if len(b.open) == 0 {
		return false
	}
	b.set(b.open[:len(b.open)-1])
	return true
}

func (b *banner) without(topic screens.Topic) []notice {
	return slices.DeleteFunc(slices.Clone(b.open), func(open notice) bool { return open.topic == topic })
}

func (b *banner) set(open []notice) {
	b.open = open
	kit.SetVisible(b.view, len(open) > 0)
	b.button.Icon = b.shown().action.Icon
	kit.SetVisible(b.button, b.shown().action.Do != nil)
	b.onChange()
	b.view.Refresh()
}

// HeightAt returns the height that the banner needs at a width.
func (b *banner) HeightAt(width float32) float32 {
	z := b.kit.Zoom()
	return max((kit.Target+2*noticeInset)*z, b.text.HeightAt(b.textWidth(width))+2*noticePad*z)
}

func (b *banner) textWidth(width float32) float32 {
	if b.button.Visible() {
		width -= (kit.Target + noticeInset) * b.kit.Zoom()
	}
	return width - (2*noticePad+kit.Target)*b.kit.Zoom()
}

func (b *banner) draw(card *canvas.Rectangle, dismiss *kit.Button, size fyne.Size) {
	look, z := b.kit.Look(), b.kit.Zoom()
	kit.PutRounded(card, look.Card, kit.CardRadius*z, fyne.Position{}, size)
	card.StrokeColor, card.StrokeWidth = look.Accent, noticeBorder*z
	width := b.textWidth(size.Width)
	height := b.text.HeightAt(width)
	kit.Put(b.text, (noticePad+noticeInset)*z, (size.Height-height)/2, width, height)
	side := kit.Target * z
	kit.Put(dismiss, size.Width-side-noticeInset*z, (size.Height-side)/2, side, side)
	kit.Put(b.button, size.Width-2*(side+noticeInset*z), (size.Height-side)/2, side, side)
}
