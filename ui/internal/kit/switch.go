package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Switch is a row of choices, of which one is on.
type Switch struct {
	widget.BaseWidget
	kit      *Kit
	selected func() int
	onChoose func(int)
	segments []*segment
}

// NewSwitch returns a switch that shows selected, and leaves changing it to onChoose.
func (k *Kit) NewSwitch(labels []func() string, selected func() int, onChoose func(int)) *Switch {
	s := &Switch{kit: k, selected: selected, onChoose: onChoose}
	for i, label := range labels {
		part := &segment{Pressable: Pressable{Name: label, OnPress: func() { s.choose(i) }}, owner: s, index: i}
		part.ExtendBaseWidget(part)
		s.segments = append(s.segments, part)
	}
	s.ExtendBaseWidget(s)
	return s
}

func (s *Switch) choose(index int) {
	if index != s.selected() {
		s.onChoose(index)
	}
}

// Step chooses a neighbour, and wraps around at the ends.
func (s *Switch) Step(by int) { s.choose((s.selected() + by + len(s.segments)) % len(s.segments)) }

// CreateRenderer implements fyne.Widget.
func (s *Switch) CreateRenderer() fyne.WidgetRenderer {
	track := &canvas.Rectangle{}
	parts := []fyne.CanvasObject{track}
	for _, part := range s.segments {
		parts = append(parts, part)
	}
	return &Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		track.FillColor, track.CornerRadius = s.kit.Look().Card, size.Height/2
		track.Resize(size)
		PutRow(s.segments, 0, 0, size.Width, size.Height, 0)
	}}
}

type segment struct {
	Pressable
	owner *Switch
	index int
}

func (s *segment) on() bool { return s.owner.selected() == s.index }

func (s *segment) AccessibilityLabel() string { return s.owner.kit.ChoiceLabel(s.Name(), s.on()) }

func (s *segment) CreateRenderer() fyne.WidgetRenderer {
	pill, label := &canvas.Rectangle{}, NewBold()
	return &Renderer{Widget: s, Parts: []fyne.CanvasObject{pill, label}, Draw: func(size fyne.Size) {
		look, inset := s.owner.kit.Look(), size.Height*0.09
		pill.FillColor, label.Color = color.Transparent, look.Muted
		if shade := s.Shade(look.Card, look.Text); s.on() {
			pill.FillColor, label.Color = look.Text, look.Background
		} else if shade != look.Card {
			pill.FillColor, label.Color = shade, look.Text
		}
		pill.CornerRadius = size.Height/2 - inset
		Put(pill, inset, inset, size.Width-2*inset, size.Height-2*inset)
		label.Text = s.Name()
		Place(label, FitBold(label.Text, size.Width-5*inset, size.Height*0.33), fyne.NewPos(size.Width/2, size.Height/2), fyne.TextAlignCenter)
	}}
}

// ChoiceLabel returns what a screen reader says for one of several choices.
func (k *Kit) ChoiceLabel(name string, chosen bool) string {
	if chosen {
		return name + ", " + k.Words.Text("chosen")
	}
	return name
}
