package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/theme"
	"tilewise/ui/internal/art"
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
	Title, Detail func() string
	// Stars, if there are any, stand above the title.
	Stars              int
	Primary, Secondary Choice
}

// Overlay is a card over the board. Only its buttons take input, so play goes on under it.
type Overlay struct {
	widget.BaseWidget
	kit     *Kit
	message Message
	wait    time.Duration
	rise    *motion.Track
	card    canvas.Rectangle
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

// Covers reports whether the card lies over a place on the overlay.
func (o *Overlay) Covers(at fyne.Position) bool { return Covers(&o.card, at) }

// Shown reports whether the card can be seen, which it cannot while it waits for the board.
func (o *Overlay) Shown() bool { return o.Visible() && o.risen() > 0 }

// Dismiss uncovers the board, and reports whether the overlay was open.
func (o *Overlay) Dismiss() bool {
	open := o.Visible()
	SetVisible(o, false)
	return open
}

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
	scrim, card := &canvas.Rectangle{}, &o.card
	title := k.NewLine(o.say(&m.Title), LineStyle{Share: 0.8, Align: fyne.TextAlignCenter})
	detail := k.NewParagraph(o.say(&m.Detail), ParagraphStyle{size: 15, quiet: true, centred: true, mostLines: 5})
	detail.zoom = func() float32 { return max(1, o.Size().Width/400) }
	stars := k.NewStars(func() int { return m.Stars })
	buttons := []*Button{
		k.NewButton(Plain, "", o.say(&m.Secondary.Label), func() { m.Secondary.Do() }),
		k.NewButton(Primary, "", o.say(&m.Primary.Label), func() { m.Primary.Do() }),
	}
	parts := []fyne.CanvasObject{scrim, card, title, detail, stars, buttons[0], buttons[1]}
	return &Renderer{Widget: o, Parts: parts, Draw: func(size fyne.Size) {
		look, risen := k.Look(), o.risen()
		scrim.FillColor, scrim.CornerRadius = theme.Fade(look.Background, 0.5*risen), art.Corner(size)
		scrim.Resize(size)
		for _, part := range parts[1:] {
			SetVisible(part, risen > 0)
		}

		unit := detail.zoom()
		pad, width := 16*unit, min(max(size.Width-16, 232), 296*unit)
		detailHeight, starsHeight := detail.HeightAt(width-2*pad), float32(min(m.Stars, 1))*48*unit
		height := 136*unit + detailHeight + starsHeight
		x, y := (size.Width-width)/2, (size.Height-height)/2+(1-motion.EaseOut(risen))*20*unit
		card.FillColor, card.CornerRadius = look.Background, 20*unit
		card.StrokeColor, card.StrokeWidth = theme.Mix(look.Background, look.Text, 0.14), 1
		card.Shadow = canvas.Shadow{Color: look.Shadow, BlurRadius: 20 * unit, Offset: fyne.NewPos(0, 6*unit)}
		Put(card, x, y, width, height)
		SetVisible(stars, risen > 0 && m.Stars > 0)
		Put(stars, x+pad, y+pad, width-2*pad, 46*unit)
		Put(title, x+pad, y+pad+starsHeight, width-2*pad, 40*unit)
		Put(detail, x+pad, y+pad+starsHeight+42*unit, width-2*pad, detailHeight)
		PutRow(buttons, x+pad, y+height-pad-Target*unit, width-2*pad, Target*unit, 8*unit)
	}}
}
