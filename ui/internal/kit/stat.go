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

// Stat is a card that shows a bound number under a caption.
type Stat struct {
	widget.BaseWidget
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
	return s.kit.Words.Number(value)
}

// CreateRenderer implements fyne.Widget.
func (s *Stat) CreateRenderer() fyne.WidgetRenderer {
	card, caption, number, gain := &canvas.Rectangle{}, NewBold(), NewBold(), NewBold()
	return &Renderer{Widget: s, Parts: []fyne.CanvasObject{card, caption, number, gain}, Draw: func(size fyne.Size) {
		look, h := s.kit.Look(), size.Height
		pad := min(h*0.24, size.Width*0.12)
		room := size.Width - 2*pad
		card.FillColor, card.CornerRadius = look.Card, h*0.22
		card.Resize(size)
		caption.Text, caption.Color = s.caption(), look.Muted
		Place(caption, FitBold(caption.Text, room, max(11, h*0.18)), fyne.NewPos(pad, h*0.27), fyne.TextAlignLeading)
		number.Text, number.Color = s.number(), look.Text
		Place(number, FitBold(number.Text, room, h*0.42), fyne.NewPos(pad, h*0.66), fyne.TextAlignLeading)

		if gain.Hidden = !s.float.Playing(); gain.Hidden {
			return
		}
		progress := s.float.Progress()
		gain.Text = "+" + s.kit.Words.Number(s.gain)
		gain.Color = theme.Fade(look.Accent, min(1, float32(int((1-progress)*2*fadeSteps)+1)/fadeSteps))
		gainSize, from := FitBold(gain.Text, room-caption.Size().Width, h*0.26), h*0.66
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
