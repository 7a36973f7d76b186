package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/data/binding"
	"fyne.io/fyne/v2/widget"

	"tilewise/theme"
	"tilewise/ui/internal/motion"
)

const (
	floatTime = 700 * time.Millisecond
	// fadeSteps is few, because Fyne keeps a texture for each opacity of a text.
	fadeSteps = 5
)

// NewCount returns a binding for a Stat. Fyne's own Int has 32 bits on some phones.
func NewCount() binding.Item[int64] { return binding.NewItem(func(a, b int64) bool { return a == b }) }

// CardFace is a card with a caption in its top left corner.
type CardFace struct {
	Card    *canvas.Rectangle
	Caption *canvas.Text
}

// NewCardFace returns a face with nothing drawn yet.
func NewCardFace() CardFace { return CardFace{&canvas.Rectangle{}, NewBold()} }

// Draw returns the margin that the card's contents should keep.
func (f CardFace) Draw(look *theme.Look, caption string, size fyne.Size) (pad float32) {
	h := size.Height
	pad = min(h*0.24, size.Width*0.12)
	f.Card.FillColor, f.Card.CornerRadius = look.Card, h*0.22
	f.Card.Resize(size)
	f.Caption.Text, f.Caption.Color = caption, look.Muted
	Place(f.Caption, FitBold(caption, size.Width-2*pad, max(11, h*0.18)), fyne.NewPos(pad, h*0.27), fyne.TextAlignLeading)
	return pad
}

// Stat is a card that shows a bound number under a caption.
type Stat struct {
	widget.BaseWidget
	// Unit follows the number.
	Unit    string
	kit     *Kit
	caption func() string
	value   binding.Item[int64]
	gain    int64
	float   *motion.Track
}

// NewStat returns a card bound to value.
func (k *Kit) NewStat(caption func() string, value binding.Item[int64]) *Stat {
	s := &Stat{kit: k, caption: caption, value: value}
	s.ExtendBaseWidget(s)
	s.float = k.Animator.NewTrack(s.Refresh)
	value.AddListener(binding.NewDataListener(s.Refresh))
	return s
}

// Float lets points drift up from the number. Zero ends the drift.
func (s *Stat) Float(gain int64) {
	s.gain = gain
	s.float.Play(time.Duration(min(gain, 1)) * floatTime)
}

func (s *Stat) number() string {
	value, _ := s.value.Get()
	return s.kit.Words.Number(value) + s.Unit
}

// CreateRenderer implements fyne.Widget.
func (s *Stat) CreateRenderer() fyne.WidgetRenderer {
	face, number, gain := NewCardFace(), NewBold(), NewBold()
	return &Renderer{Widget: s, Parts: []fyne.CanvasObject{face.Card, face.Caption, number, gain}, Draw: func(size fyne.Size) {
		look, h := s.kit.Look(), size.Height
		pad := face.Draw(look, s.caption(), size)
		room := size.Width - 2*pad
		number.Text, number.Color = s.number(), look.Text
		Place(number, FitBold(number.Text, room, h*0.42), fyne.NewPos(pad, h*0.66), fyne.TextAlignLeading)

		if gain.Hidden = !s.float.Playing(); gain.Hidden {
			return
		}
		progress := s.float.Progress()
		gain.Text = "+" + s.kit.Words.Number(s.gain)
		gain.Color = theme.Fade(look.Accent, min(1, float32(int((1-progress)*2*fadeSteps)+1)/fadeSteps))
		gainSize, from := FitBold(gain.Text, room-face.Caption.Size().Width, h*0.26), h*0.66
		if number.Size().Width+BoldWidth(gain.Text, gainSize) > room {
			from = h * 0.3
		}
		y := from - (from-h*0.16)*motion.EaseOut(progress)
		Place(gain, gainSize, fyne.NewPos(size.Width-pad, y), fyne.TextAlignTrailing)
	}}
}

// AccessibilityLabel implements fyne.Accessible.
func (s *Stat) AccessibilityLabel() string { return s.caption() + " " + s.number() }

// AccessibilityRole implements fyne.Accessible.
func (*Stat) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
