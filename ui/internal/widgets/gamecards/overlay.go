package gamecards

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

const (
	riseTime = 240 * time.Millisecond
	starTime = 380 * time.Millisecond
)

// StarDelay returns the time from when an overlay begins to rise until a star comes. The first is number 1.
func StarDelay(number int) time.Duration { return riseTime + time.Duration(number-1)*starTime }

// The measures of an overlay on a board up to usualBoard wide. They grow with a larger one.
const (
	usualBoard                = 400
	overlayPad, overlayRadius = 16, 20
	overlayRise               = 20
	narrowestCard, widestCard = 196, 296
	starsHeight, titleHeight  = 46, 40
	overlayGap, adviceHeight  = 2, 28
	// bareCardHeight holds the title, the buttons and the room around them.
	bareCardHeight = 136
)

var (
	overlayTitle  = kit.LabelStyle{Share: 0.8, Align: fyne.TextAlignCenter}
	overlayAdvice = kit.LabelStyle{Share: 0.54, Align: fyne.TextAlignCenter}
	overlayDetail = kit.ParagraphStyle{Size: 15, Quiet: true, Centred: true, MostLines: 5}
)

// Choice is a button on an overlay.
type Choice struct {
	Label func() string
	Do    func()
}

// Message is what an overlay says and offers.
type Message struct {
	Title, Detail func() string
	// The optional Advice has one line under those, so the buttons stay put when it changes.
	Advice func() string
	// Stars, if there are any, stand above the title, and come one by one.
	Stars              int
	Primary, Secondary Choice
}

// Overlay is a card over the board. Only its buttons take input, so play goes on under it.
type Overlay struct {
	kit     *kit.Kit
	message Message
	wait    time.Duration
	rise    *motion.Track

	view, card    *fyne.Container
	scrim, face   canvas.Rectangle
	title, advice *kit.Label
	detail        *kit.Paragraph
	stars         *Stars
	buttons       []*kit.Button
}

// NewOverlay returns a hidden overlay.
func NewOverlay(k *kit.Kit) *Overlay {
	silent := Choice{Label: kit.Fixed("")}
	o := &Overlay{kit: k}
	o.message = Message{Title: silent.Label, Detail: silent.Label, Primary: silent, Secondary: silent}
	o.title = k.NewLabel(func() string { return o.message.Title() }, overlayTitle)
	o.detail = k.NewParagraph(func() string { return o.message.Detail() }, overlayDetail)
	o.advice = k.NewLabel(o.adviceLine, overlayAdvice)
	o.detail.Zoom = o.unit
	o.stars = NewStars(k, func() int { return o.message.Stars })
	o.stars.arrived = o.starsArrived
	o.buttons = []*kit.Button{
		o.newButton(kit.Plain, &o.message.Secondary),
		o.newButton(kit.Primary, &o.message.Primary),
	}
	o.card = &fyne.Container{
		Objects: []fyne.CanvasObject{
			&o.face,
			o.title,
			o.detail,
			o.advice,
			o.stars,
			o.buttons[0],
			o.buttons[1],
		},
	}
	o.view = kit.NewGroup(o.draw, &o.scrim, o.card)
	o.view.Hidden = true
	o.rise = k.Animator.NewTrack(o.drawFrame)
	return o
}

func (o *Overlay) adviceLine() string {
	if o.message.Advice == nil {
		return ""
	}
	return o.message.Advice()
}

func (o *Overlay) newButton(style kit.ButtonStyle, choice *Choice) *kit.Button {
	label := func() string { return choice.Label() }
	return o.kit.NewButton(style, "", label, func() { o.choose(*choice) })
}

// choose passes over a tap that waited for its turn while the overlay closed.
func (o *Overlay) choose(choice Choice) {
	if o.IsOpen() {
		choice.Do()
	}
}

// View returns the overlay, which should cover the board.
func (o *Overlay) View() fyne.CanvasObject { return o.view }

// Open shows a message once the board has had time to settle.
func (o *Overlay) Open(message Message, wait time.Duration) {
	o.message, o.wait = message, wait
	o.view.Show()
	o.rise.Play(wait + StarDelay(message.Stars+1))
	o.view.Refresh()
}

// drawFrame draws nothing while the card still waits for the board.
func (o *Overlay) drawFrame() {
	if o.risen() > 0 {
		o.view.Refresh()
	}
}

// IsArriving reports whether there is a message that is not yet all on show.
func (o *Overlay) IsArriving() bool { return o.IsOpen() && o.rise.Playing() }

// Skip shows all of the message at once, if there is one.
func (o *Overlay) Skip() {
	if o.IsArriving() {
		o.rise.Play(0)
	}
}

// IsOpen reports whether there is a message, even one that still waits for the board.
func (o *Overlay) IsOpen() bool { return o.view.Visible() }

// Shown reports whether the card can be seen.
func (o *Overlay) Shown() bool { return o.IsOpen() && o.risen() > 0 }

// Covers reports whether the card lies over a place on the overlay's parent.
func (o *Overlay) Covers(at fyne.Position) bool {
	return kit.Covers(&o.face, at.Subtract(o.view.Position()))
}

// Dismiss uncovers the board, and reports whether the overlay was open.
func (o *Overlay) Dismiss() bool {
	open := o.IsOpen()
	o.view.Hide()
	return open
}

// Confirm presses the primary button, if the overlay is open.
func (o *Overlay) Confirm() { o.choose(o.message.Primary) }

func (o *Overlay) risen() float32 {
	if !o.rise.Playing() {
		return 1
	}
	return min(1, max(0, float32(o.rise.Elapsed()-o.wait)/float32(riseTime)))
}

func (o *Overlay) starsArrived() float32 {
	if !o.rise.Playing() {
		return MostStars
	}
	return float32(o.rise.Elapsed()-o.wait-riseTime) / float32(starTime)
}

func (o *Overlay) unit() float32 { return max(1, o.view.Size().Width/usualBoard) }

func (o *Overlay) draw(size fyne.Size) {
	if !o.IsOpen() {
		return
	}
	const scrimOpacity = 0.5
	risen, unit := o.risen(), o.unit()
	scrim := theme.Fade(o.kit.Look().Background, scrimOpacity*risen)
	kit.PutRounded(&o.scrim, scrim, art.Corner(size), fyne.Position{}, size)
	o.card.Hidden, o.scrim.Hidden = risen == 0, risen == 0
	o.card.Resize(size)
	o.stars.Hidden = o.message.Stars == 0

	pad := overlayPad * unit
	width := min(max(size.Width-overlayPad, narrowestCard), widestCard*unit)
	inner := width - 2*pad
	detailHeight := o.detail.HeightAt(inner)
	var starsRoom float32
	if o.stars.Visible() {
		starsRoom = (starsHeight + overlayGap) * unit
	}
	var adviceRoom float32
	if o.advice.Hidden = o.adviceLine() == ""; !o.advice.Hidden {
		adviceRoom = adviceHeight * unit
	}
	height := bareCardHeight*unit + detailHeight + adviceRoom + starsRoom
	x := (size.Width - width) / 2
	y := (size.Height-height)/2 + (1-motion.EaseOut(risen))*overlayRise*unit
	PutRaised(&o.face, o.kit.Look(), fyne.NewPos(x, y), fyne.NewSize(width, height), unit)

	titleTop := y + pad + starsRoom
	kit.Put(o.stars, x+pad, y+pad, inner, starsHeight*unit)
	kit.Put(o.title, x+pad, titleTop, inner, titleHeight*unit)
	kit.Put(o.detail, x+pad, titleTop+(titleHeight+overlayGap)*unit, inner, detailHeight)
	kit.Put(o.advice, x+pad/2, o.detail.Position().Y+detailHeight+overlayGap*unit, inner+pad, adviceRoom)
	kit.PutRow(o.buttons, x+pad, y+height-pad-kit.Target*unit, inner, kit.Target*unit, kit.Gap*unit)
}

// PutRaised makes face a card that floats over a board. Its corners and shadow grow with unit.
func PutRaised(face *canvas.Rectangle, look *theme.Look, at fyne.Position, size fyne.Size, unit float32) {
	const borderShade, shadowBlur, shadowDrop = 0.14, 20, 6
	kit.PutRounded(face, look.Background, overlayRadius*unit, at, size)
	face.StrokeColor, face.StrokeWidth = theme.Mix(look.Background, look.Text, borderShade), 1
	face.Shadow = canvas.Shadow{
		Color:      look.Shadow,
		BlurRadius: shadowBlur * unit,
		Offset:     fyne.NewPos(0, shadowDrop*unit),
	}
}
