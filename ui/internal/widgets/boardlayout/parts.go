// Package boardlayout lays out a screen around a board. A tall window stacks the parts, and a wide
// one puts them beside the board: whichever leaves the board larger.
package boardlayout

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
)

// Parts are what a screen has, from the top of its panel down. Those that are optional may be nil.
type Parts struct {
	// Surface lies under all the rest.
	Surface fyne.CanvasObject

	// Title shares the first row with the optional Link, which has a label, and the round buttons of Menu.
	Title, Link fyne.CanvasObject
	Menu        []fyne.CanvasObject
	Cards       []Share
	// Chooser has the row under the cards, and shares it with Counter.
	Chooser, Counter fyne.CanvasObject
	// The optional Banner lies on both of those.
	Banner fyne.CanvasObject
	// Asides lie on each other, in whatever room a wide window has left under that.
	Asides []fyne.CanvasObject

	Board *board.Board
	// The optional Badges, and Overlay, lie on Board.
	Badges, Overlay fyne.CanvasObject

	Tools []fyne.CanvasObject

	toasts toastSpots
}

// toastSpots are in the order in which a toast tries them.
type toastSpots struct{ inSpare, onCards, onBoard *kit.ToastSpot }

// Share is a part that takes a share of its row's width.
type Share struct {
	Part   fyne.CanvasObject
	Weight float32
}

// New returns a container of the parts.
func New(p Parts) *fyne.Container {
	p.toasts = toastSpots{&kit.ToastSpot{}, &kit.ToastSpot{IsFilled: true}, &kit.ToastSpot{}}
	objects := slices.Concat(
		[]fyne.CanvasObject{p.Surface, p.Title, p.Link},
		p.Menu,
		partsOf(p.Cards),
		[]fyne.CanvasObject{p.Chooser, p.Counter, p.Banner, p.Board},
		p.Asides,
		p.Tools,
		[]fyne.CanvasObject{p.Badges, p.Overlay},
		[]fyne.CanvasObject{p.toasts.inSpare, p.toasts.onCards, p.toasts.onBoard},
	)
	return kit.NewGroup(p.layOut, present(objects)...)
}

func present(parts []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(parts, func(part fyne.CanvasObject) bool { return part == nil })
}

func partsOf(shares []Share) []fyne.CanvasObject {
	parts := make([]fyne.CanvasObject, len(shares))
	for i, share := range shares {
		parts[i] = share.Part
	}
	return parts
}

func cover(size fyne.Size, layers ...fyne.CanvasObject) {
	for _, layer := range present(layers) {
		layer.Resize(size)
	}
}

func putLayers(x, y, side float32, layers ...fyne.CanvasObject) {
	for _, layer := range layers {
		if layer != nil {
			kit.Put(layer, kit.Whole(x), kit.Whole(y), side, side)
		}
	}
}

// putHead puts the cards side by side. With room to grow, the last gets a row of its own.
func (p Parts) putHead(s spacing, x, y, width, growth float32) {
	p.putTitle(s, x, y, width)
	p.putChooser(s, x, y+s.head()+growth-s.row, width)
	y += s.row + s.gap
	kit.Put(p.toasts.onCards, x, y, width, s.card)
	last := len(p.Cards) - 1
	if growth == 0 {
		putShares(p.Cards, s, x, y, width, s.card)
		return
	}
	putShares(p.Cards[:last], s, x, y, width, s.card)
	putShares(p.Cards[last:], s, x, y+growth, width, s.card)
}

func (p Parts) putTitle(s spacing, x, y, width float32) {
	const widestInRows, linkInRows, linkShare = 4.6, 1.7, 0.29
	room := putMenu(p.Menu, s, x, y, width)
	if p.Link != nil {
		link := kit.Whole(min(linkInRows*s.row, max(s.row, room*linkShare)))
		kit.Put(p.Link, x+room-link, y, link, s.row)
		room -= link + s.narrowGap()
	}
	kit.Put(p.Title, x, y, min(widestInRows*s.row, room), s.row)
	kit.ShareText([]fyne.CanvasObject{p.Title, p.Link})
}

// putMenu puts round buttons at the end of a row, and returns the room that is left before them.
func putMenu(buttons []fyne.CanvasObject, s spacing, x, y, width float32) float32 {
	gap := s.narrowGap()
	room := width - float32(len(buttons))*(s.row+gap)
	kit.PutRow(buttons, x+room+gap, y, width-room-gap, s.row, gap)
	return room
}

func (p Parts) putChooser(s spacing, x, y, width float32) {
	const widestInRows, usualShare, leastCounter = 4.4, 0.62, 100
	if p.Banner != nil {
		kit.Put(p.Banner, x, y, width, s.row)
	}
	chooserWidth := max(
		p.Chooser.MinSize().Width,
		min(widestInRows*s.row, width*usualShare, width-leastCounter),
	)
	kit.Put(p.Chooser, x, y, chooserWidth, s.row)
	kit.Put(p.Counter, x+chooserWidth+s.gap, y, width-chooserWidth-s.gap, s.row)
}

func (p Parts) putAsides(x, y, width, height float32) {
	for _, aside := range p.Asides {
		kit.Put(aside, x, y, width, max(0, height))
	}
}

func putShares(shares []Share, s spacing, x, y, width, height float32) {
	shares = slices.DeleteFunc(slices.Clone(shares), func(share Share) bool { return !share.Part.Visible() })
	var total float32
	for _, share := range shares {
		total += share.Weight
	}
	unit := (width - s.narrowGap()*float32(len(shares)-1)) / total
	for _, share := range shares {
		kit.Put(share.Part, x, y, unit*share.Weight, height)
		x += unit*share.Weight + s.narrowGap()
	}
	kit.ShareText(partsOf(shares))
}
