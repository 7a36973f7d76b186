package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/art"
)

// Shares of a switch's height.
const segmentInset, segmentText, segmentMargins = 0.09, 0.33, 0.36

// Switch is a row of choices, of which one is on.
type Switch struct {
	view     *fyne.Container
	selected func() int
	onChoose func(int)
	segments []*segment
}

// NewSwitch returns a switch that shows selected, and leaves changing it to onChoose.
func (k *Kit) NewSwitch(labels []func() string, selected func() int, onChoose func(int)) *Switch {
	s := &Switch{selected: selected, onChoose: onChoose}
	track := art.NewPlate()
	s.view = &fyne.Container{Objects: []fyne.CanvasObject{track.Object}, Layout: &Layout{
		Min: func() fyne.Size { return fyne.NewSize(Target*float32(len(labels)), Target) },
		Draw: func(size fyne.Size) {
			track.PutPill(k.Look().Card, fyne.Position{}, size)
			s.putSegments(size)
		},
	}}
	for i, label := range labels {
		part := &segment{owner: s, index: i}
		part.Init(k, part, label, func() { s.choose(i) })
		s.segments = append(s.segments, part)
		s.view.Objects = append(s.view.Objects, part)
	}
	join(captionedIn(s.view))
	return s
}

// putSegments gives each the same width if their labels allow that, and else more to the longer labels.
func (s *Switch) putSegments(size fyne.Size) {
	count := float32(len(s.segments))
	least := min(size.Height, size.Width/count)
	extras := make([]float32, len(s.segments))
	var total float32
	for i, part := range s.segments {
		needed := BoldWidth(part.name(), size.Height*segmentText) + size.Height*segmentMargins
		extras[i] = max(0, needed-least)
		total += extras[i]
	}
	spare := size.Width - count*least
	if slices.Max(extras) <= spare/count {
		least, spare = size.Width/count, 0
	}
	var x float32
	for i, part := range s.segments {
		// What the labels do not need is shared equally, and what they lack by their lengths.
		width := least
		if spare > 0 {
			width += extras[i]*min(1, spare/total) + max(0, spare-total)/count
		}
		Put(part, x, 0, width, size.Height)
		x += width
	}
	redraw(s.segments[0].row, sizeFor(s.segments[0].row))
}

// View implements Control.
func (s *Switch) View() fyne.CanvasObject { return s.view }

// Step chooses a neighbour, and wraps around at the ends.
func (s *Switch) Step(by int) { s.choose((s.selected() + by + len(s.segments)) % len(s.segments)) }

func (s *Switch) choose(index int) {
	if index != s.selected() {
		s.onChoose(index)
	}
}

type segment struct {
	Pressable
	sharedText
	owner *Switch
	index int
}

func (s *segment) on() bool { return s.owner.selected() == s.index }

func (s *segment) AccessibilityLabel() string { return s.Kit.ChoiceLabel(s.name(), s.on()) }

func (s *segment) colours() (fill, ink color.NRGBA) {
	look := s.Kit.Look()
	shade := s.Shade(look.Card, look.Text)
	switch {
	case s.on():
		return look.Text, look.Background
	case shade != look.Card:
		return shade, look.Text
	}
	return look.Card, look.Muted
}

func (s *segment) CreateRenderer() fyne.WidgetRenderer {
	pill, label := art.NewPlate(), NewBold()
	parts := []fyne.CanvasObject{pill.Object, label}
	return &Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		inset := size.Height * segmentInset
		fill, ink := s.colours()
		pill.Object.Hidden = fill == s.Kit.Look().Card
		if !pill.Object.Hidden {
			pill.PutPill(fill, fyne.NewSquareOffsetPos(inset), size.SubtractWidthHeight(2*inset, 2*inset))
		}
		label.Text, label.Color = s.name(), ink
		middle := fyne.NewPos(size.Width/2, size.Height/2)
		pillWidth := size.Width - 2*inset // A label takes its margins before it is cut.
		Fit(label, textSizeOf(s), middle, fyne.TextAlignCenter, pillWidth)
	}}
}

func (s *segment) textRoom() float32 { return s.Size().Width - s.Size().Height*segmentMargins }

func (s *segment) largestText() float32 {
	return fitting(s.name(), boldStyle, s.Size().Height*segmentText, s.textRoom())
}

// ChoiceLabel returns what a screen reader says for one of several choices.
func (k *Kit) ChoiceLabel(name string, chosen bool) string {
	if chosen {
		return name + ", " + k.Words.Text("chosen")
	}
	return name
}
