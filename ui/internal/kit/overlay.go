package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/theme"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/motion"
)

const riseTime = 240 * time.Millisecond

// Choice is a button on an overlay.
type Choice struct {
	Label func() string
	Do    func()
}

// Message is what an overlay says and offers.
type Message struct {
	Title, Detail      func() string
	Primary, Secondary Choice
}

// Overlay is a card over the board. It takes no keys and no swipes, so play goes on under it.
type Overlay struct {
	widget.BaseWidget
	kit     *Kit
	message Message
	wait    time.Duration
	rise    *motion.Track
}

// NewOverlay returns a hidden overlay.
func (k *Kit) NewOverlay() *Overlay {
	o := &Overlay{kit: k}
	o.Hidden = true
	o.ExtendBaseWidget(o)
	o.rise = k.Animator.NewTrack(o.Refresh)
	return o
}

// Open shows a message once the board has had time to settle.
func (o *Overlay) Open(message Message, wait time.Duration) {
	o.message, o.wait = message, wait
	o.Hidden = false
	o.rise.Play(wait + riseTime)
}

// Dismiss uncovers the board, and reports whether the overlay was open.
func (o *Overlay) Dismiss() bool {
	open := o.Visible()
	SetVisible(o, false)
	return open
}

// Tapped dismisses the overlay, for a look at the board under it.
func (o *Overlay) Tapped(*fyne.PointEvent) { o.Dismiss() }

// Confirm presses the primary button, if the overlay is open.
func (o *Overlay) Confirm() {
	if o.Visible() {
		o.message.Primary.Do()
	}
}

func (o *Overlay) risen() float32 {
	if !o.rise.Playing() {
		return 1
	}
	return max(0, float32(o.rise.Elapsed()-o.wait)/float32(riseTime))
}

// say returns a label for a part of whichever message is open.
func (*Overlay) say(part *func() string) func() string {
	return func() string {
		if *part == nil {
			return ""
		}
		return (*part)()
	}
}

// CreateRenderer implements fyne.Widget.
func (o *Overlay) CreateRenderer() fyne.WidgetRenderer {
	k, m := o.kit, &o.message
	scrim, card := &canvas.Rectangle{}, &canvas.Rectangle{}
	title := k.NewLine(o.say(&m.Title), LineStyle{Share: 0.8, Align: fyne.TextAlignCenter})
	detail := k.NewLine(o.say(&m.Detail), LineStyle{Share: 0.68, Align: fyne.TextAlignCenter, Quiet: true})
	buttons := []*Button{
		k.NewButton(Plain, "", o.say(&m.Secondary.Label), func() { m.Secondary.Do() }),
		k.NewButton(Primary, "", o.say(&m.Primary.Label), func() { m.Primary.Do() }),
	}
	parts := []fyne.CanvasObject{scrim, card, title, detail, buttons[0], buttons[1]}
	return &Renderer{Widget: o, Parts: parts, Draw: func(size fyne.Size) {
		look, risen := k.Look(), o.risen()
		scrim.FillColor, scrim.CornerRadius = theme.Fade(look.Background, 0.5*risen), board.Corner(size)
		scrim.Resize(size)
		for _, part := range parts[1:] {
			SetVisible(part, risen > 0)
		}

		unit := max(1, size.Width/400)
		pad, width, height := 16*unit, min(size.Width-16, 288*unit), 158*unit
		x, y := (size.Width-width)/2, (size.Height-height)/2+(1-motion.EaseOut(risen))*20*unit
		card.FillColor, card.CornerRadius = look.Background, 20*unit
		card.StrokeColor, card.StrokeWidth = theme.Mix(look.Background, look.Text, 0.14), 1
		card.Shadow = canvas.Shadow{Color: theme.Shadow, BlurRadius: 20 * unit, Offset: fyne.NewPos(0, 6*unit)}
		Put(card, x, y, width, height)
		Put(title, x+pad, y+pad, width-2*pad, 40*unit)
		Put(detail, x+pad, y+pad+42*unit, width-2*pad, 22*unit)
		PutRow(buttons, x+pad, y+height-pad-Target*unit, width-2*pad, Target*unit, 8*unit)
	}}
}
