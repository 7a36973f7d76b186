package gamecards

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

const (
	riseTime = 240 * time.Millisecond
	starTime = 380 * time.Millisecond
)

// StarDelay returns the time from when an overlay begins to rise until a star comes. The first is number 1.
func StarDelay(number int) time.Duration { return riseTime + time.Duration(number-1)*starTime }

var (
	overlayTitle  = kit.LabelStyle{Share: 0.76, Align: fyne.TextAlignCenter}
	overlayAdvice = kit.LabelStyle{Share: 0.56, Align: fyne.TextAlignCenter}
	overlayDetail = kit.ParagraphStyle{Size: kit.Body.Size, Quiet: true, Centred: true, MostLines: 5}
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
	// IsGood sets good news apart, with its title on a gold band between sparkles. So do stars.
	IsGood bool
	// Stars, if there are any, stand under the title, and come one by one.
	Stars int
	// The optional Picture takes the place of stars.
	Picture fyne.CanvasObject
	// The optional Spared is a tile that gets a gold ring, and that the card keeps clear of if there is room.
	Spared func() (centre fyne.Position, side float32)

	Primary, Secondary Choice
	// Extra is an optional third button.
	Extra Choice
}

// Overlay is a card over the board. Only its buttons take input, so play goes on under it.
type Overlay struct {
	// IsClear leaves the board unfaded, as one that is cut out has no square to fade.
	IsClear bool

	kit     *kit.Kit
	message Message
	wait    time.Duration
	rise    *motion.Track

	view, scrim, card *fyne.Container
	// veils are the parts of the scrim, which lie around a tile.
	veils         [4]canvas.Rectangle
	face, halo    canvas.Rectangle
	band          *band
	title, advice *kit.Label
	detail        *kit.Paragraph
	stars         *Stars
	picture       *fyne.Container

	primary, secondary, extra *kit.Button
}

// NewOverlay returns a hidden overlay.
func NewOverlay(k *kit.Kit) *Overlay {
	o := &Overlay{kit: k, message: Message{Title: kit.Fixed(""), Detail: kit.Fixed("")}}
	o.title = k.NewLabel(func() string { return o.message.Title() }, overlayTitle)
	o.detail = k.NewParagraph(func() string { return o.message.Detail() }, overlayDetail)
	o.advice = k.NewLabel(o.adviceLine, overlayAdvice)
	o.stars = NewStars(k, func() int { return o.message.Stars })
	o.stars.arrived = o.starsArrived
	o.band, o.picture = newBand(), container.NewStack()
	o.extra = o.newButton(kit.Plain, &o.message.Extra)
	o.secondary = o.newButton(kit.Plain, &o.message.Secondary)
	o.primary = o.newButton(kit.Primary, &o.message.Primary)
	o.card = &fyne.Container{
		Objects: []fyne.CanvasObject{
			&o.halo,
			&o.face,
			o.band.view,
			o.title,
			o.detail,
			o.advice,
			o.stars,
			o.picture,
			o.extra,
			o.secondary,
			o.primary,
		},
	}
	o.scrim = &fyne.Container{
		Objects: []fyne.CanvasObject{&o.veils[0], &o.veils[1], &o.veils[2], &o.veils[3]},
	}
	o.view = kit.NewGroup(o.draw, o.scrim, o.card)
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
	label := func() string {
		if choice.Label == nil {
			return ""
		}
		return choice.Label()
	}
	return o.kit.NewButton(style, "", label, func() { o.choose(*choice) })
}

// choose passes over a tap that waited for its turn while the overlay closed.
func (o *Overlay) choose(choice Choice) {
	if o.IsOpen() && choice.Do != nil {
		choice.Do()
	}
}

// View returns the overlay, which should cover the board.
func (o *Overlay) View() fyne.CanvasObject { return o.view }

// Open shows a message once the board has had time to settle.
func (o *Overlay) Open(message Message, wait time.Duration) {
	o.message, o.wait = message, wait
	if o.picture.Objects = nil; message.Picture != nil {
		o.picture.Objects = []fyne.CanvasObject{message.Picture}
	}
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

// PressExtra presses the extra button, and reports whether the overlay is open and has one.
func (o *Overlay) PressExtra() bool {
	isOffered := o.IsOpen() && o.hasExtra()
	o.choose(o.message.Extra)
	return isOffered
}

func (o *Overlay) hasExtra() bool { return o.message.Extra.Do != nil }

func (o *Overlay) isGood() bool { return o.message.IsGood || o.message.Stars > 0 }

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
