// Package gamecards has the cards that tell how a game stands: a number under its caption, the stars of
// a level, and the overlay with a message over the board.
package gamecards

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

const (
	floatTime = 700 * time.Millisecond
	// fadeSteps is few, because Fyne keeps a texture for each opacity of a text.
	fadeSteps = 5
	// BodyLine is how far down a card the middle of its contents lies, as a share of its height.
	BodyLine = 0.66
)

// Face is a card with a caption in its top left corner.
type Face struct {
	Card    art.Plate
	Caption *canvas.Text
}

// NewFace returns a face with nothing drawn yet.
func NewFace() Face { return Face{art.NewPlate(), kit.NewBold()} }

// Draw returns the margin that the card's contents should keep.
func (f Face) Draw(fill, ink color.NRGBA, caption string, size fyne.Size) (pad float32) {
	const (
		padOfHeight, padOfWidth = 0.24, 0.12
		radius, text, line      = 0.22, 0.18, 0.27
	)
	pad = min(size.Height*padOfHeight, size.Width*padOfWidth)
	f.Card.Put(fill, size.Height*radius, fyne.Position{}, size)
	f.Caption.Text, f.Caption.Color = caption, ink
	textSize := max(kit.LeastCaption, size.Height*text)
	kit.Fit(f.Caption, textSize, fyne.NewPos(pad, size.Height*line), fyne.TextAlignLeading, size.Width-2*pad)
	return pad
}

// PlaceNumber puts a number under the caption of a face that is drawn.
func (f Face) PlaceNumber(number *canvas.Text, pad float32) {
	const text = 0.42
	size := f.Card.Object.Size()
	textSize := kit.FitBold(number.Text, size.Width-2*pad, size.Height*text)
	kit.Place(number, textSize, fyne.NewPos(pad, size.Height*BodyLine), fyne.TextAlignLeading)
}

// Stat is a card that shows a bound number under a caption.
type Stat struct {
	kit.Widget
	// IsPercent gives the number that sign.
	IsPercent bool
	// Urgent gives the card the accent colour.
	Urgent  bool
	caption func() string
	value   int64
	gain    int64
	float   *motion.Track
}

// NewStat returns a card that follows a number. It takes no binding.Int, which has 32 bits on some phones.
func NewStat(k *kit.Kit, caption func() string, number bound.Source[int64]) *Stat {
	s := &Stat{caption: caption}
	s.Init(k, s, s.spoken)
	s.float = k.Animator.NewTrack(s.Refresh)
	bound.Follow(number, func(value int64) {
		s.value = value
		s.Refresh()
	})
	return s
}

// Float lets points drift up from the number. Zero ends the drift.
func (s *Stat) Float(gain int64) {
	s.gain = gain
	if gain > 0 {
		s.float.Play(floatTime)
	} else {
		s.float.Play(0)
	}
}

func (s *Stat) number() string {
	number := s.Kit.Words.Number(s.value)
	if s.IsPercent {
		return s.Kit.Words.Percentage(number)
	}
	return number
}

// CreateRenderer implements fyne.Widget.
func (s *Stat) CreateRenderer() fyne.WidgetRenderer {
	face, number, gain := NewFace(), kit.NewBold(), kit.NewBold()
	parts := []fyne.CanvasObject{face.Card.Object, face.Caption, number, gain}
	return &kit.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		look := s.Kit.Look()
		fill, captionInk, ink := look.Card, look.Muted, look.Text
		if s.Urgent {
			fill, captionInk, ink = look.Accent, look.OnAccent, look.OnAccent
		}
		pad := face.Draw(fill, captionInk, s.caption(), size)
		number.Text, number.Color = s.number(), ink
		face.PlaceNumber(number, pad)
		gain.Hidden = !s.float.Playing()
		if gain.Hidden {
			return
		}

		// Shares of the height. The gain starts above the number if there is no room beside it.
		const gainText, crowdedLine, lastLine = 0.26, 0.3, 0.16
		progress := s.float.Progress()
		gain.Text = "+" + s.Kit.Words.Number(s.gain)
		gain.Color = theme.Fade(look.Accent, fadeOut(progress))
		room := size.Width - 2*pad
		textSize := kit.FitBold(gain.Text, room-face.Caption.Size().Width, size.Height*gainText)
		from := size.Height * BodyLine
		if number.Size().Width+kit.BoldWidth(gain.Text, textSize) > room {
			from = size.Height * crowdedLine
		}
		y := from - (from-size.Height*lastLine)*motion.EaseOut(progress)
		kit.Place(gain, textSize, fyne.NewPos(size.Width-pad, y), fyne.TextAlignTrailing)
	}}
}

// fadeOut is opaque for the first half of the way.
func fadeOut(progress float32) float32 {
	stepsLeft := kit.Whole((1-progress)*2*fadeSteps) + 1
	return min(1, stepsLeft/fadeSteps)
}

func (s *Stat) spoken() string { return s.caption() + " " + s.number() }
