package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/kit"
)

// The measures of a table at scale 1.
const (
	narrowestPanel = 248
	usualPanel     = 288
	// tallDesign and wideDesign are the sizes up to which only the board grows.
	tallDesignWidth, tallDesignHeight = 420, 720
	wideDesignWidth, wideDesignHeight = 880, 560
)

// table lays out a game's screen. A tall window stacks the parts, and a wide one
// puts them beside the board: whichever leaves the board larger.
type table struct {
	surface, title fyne.CanvasObject
	menu           []fyne.CanvasObject
	cards          []card
	// chooser has the row under the cards, and shares it with counter if there is one.
	chooser, counter fyne.CanvasObject
	// asides share whatever room a wide window has left under that.
	asides []fyne.CanvasObject
	// badges, if there are any, and overlay lie on the board.
	board, badges, overlay fyne.CanvasObject
	// actions, if there are any, are a second row under the tools.
	actions []card
	tools   []fyne.CanvasObject
}

// card is a part that takes a share of its row's width.
type card struct {
	fyne.CanvasObject
	share float32
}

// rhythm is the spacing of a table, which tightens when the window is short.
type rhythm struct {
	margin, gap, row, card, tool float32
}

// newRhythm goes from tight at an ease of 0 to roomy at 1, and is then scaled.
func newRhythm(ease, scale float32) rhythm {
	ease = min(1, max(0, ease))
	between := func(tight, roomy float32) float32 { return float32(int((tight + (roomy-tight)*ease) * scale)) }
	return rhythm{margin: between(8, 16), gap: between(6, 12), row: between(kit.Target, kit.Target), card: between(48, 68), tool: between(48, 60)}
}

func (r rhythm) head() float32 { return 2*r.row + r.card + 2*r.gap }

func (t *table) container() *fyne.Container {
	c := &fyne.Container{Layout: t, Objects: []fyne.CanvasObject{t.surface, t.title}}
	c.Objects = append(c.Objects, t.menu...)
	for _, part := range slices.Concat(t.cards, t.actions) {
		c.Objects = append(c.Objects, part.CanvasObject)
	}
	c.Objects = slices.Concat(c.Objects, []fyne.CanvasObject{t.chooser, t.counter, t.board}, t.asides, t.tools, []fyne.CanvasObject{t.badges, t.overlay})
	c.Objects = slices.DeleteFunc(c.Objects, func(part fyne.CanvasObject) bool { return part == nil })
	return c
}

func (*table) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (t *table) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	t.surface.Resize(size)

	// A second row of buttons must come out of the spacing before it comes out of the board.
	height := size.Height - float32(min(1, len(t.actions)))*(kit.Target+12)
	tallScale := max(1, min(size.Width/tallDesignWidth, size.Height/tallDesignHeight))
	tall := newRhythm((height-size.Width-192)/112+tallScale-1+max(0, height-tallDesignHeight+80)/80, tallScale)
	// The side margins stay wide, to keep swipes clear of a phone's own edge gestures.
	tallSide := min(size.Width-32*tallScale, size.Height-2*tall.margin-tall.head()-t.foot(tall)-2*tall.gap)

	wideScale := max(1, min(size.Width/wideDesignWidth, size.Height/wideDesignHeight))
	wide := newRhythm((height-280)/80, wideScale)
	wide.margin = max(wide.margin, float32(int(size.Height/20)))
	panel := min(usualPanel*wideScale, max(narrowestPanel, size.Width-size.Height-wide.margin, size.Width*0.36))
	wideSide := min(size.Height-2*wide.margin, size.Width-3*wide.margin-panel)

	if tallSide >= wideSide {
		t.stack(size, tall, float32(int(tallSide)))
	} else {
		t.flank(size, wide, float32(int(wideSide)), panel)
	}
}

func (t *table) stack(size fyne.Size, r rhythm, side float32) {
	width := max(side, min(size.Width-32, usualPanel))
	spare := size.Height - 2*r.margin - r.head() - side - t.foot(r) - 2*r.gap
	air := r.gap + min(spare/2, 2*r.gap)
	x, y := (size.Width-width)/2, (size.Height-r.head()-side-t.foot(r)-2*air)/2
	t.putAsides(x, y, width, 0)
	t.putHead(r, x, y, width, 0)
	y += r.head() + air
	t.putBoard((size.Width-side)/2, y, side)
	t.putFoot(r, x, y+side+air, width)
}

func (t *table) flank(size fyne.Size, r rhythm, side, panel float32) {
	x := (size.Width - side - r.margin - panel) / 2
	t.putBoard(x, (size.Height-side)/2, side)
	height := max(side, r.head()+r.gap+t.foot(r))
	x, y := x+side+r.margin, (size.Height-height)/2
	spare := height - r.head() - t.foot(r) - 2*r.gap
	// The cards grow by up to a row, as far as that leaves room for the asides.
	growth := min(r.card+r.gap, max(0, spare-t.asideRoom(r)))
	if len(t.cards) > 1 && growth < r.card+r.gap {
		growth = 0
	}
	t.putAsides(x, y+r.head()+growth+r.gap, panel, spare-growth)
	t.putHead(r, x, y, panel, growth)
	t.putFoot(r, x, y+height-t.foot(r), panel)
}

// asideRoom is what five bars need under a lone card, and four under several.
func (t *table) asideRoom(r rhythm) float32 {
	if len(t.cards) == 1 {
		return 2.2 * r.row
	}
	return 1.7 * r.row
}

func (t *table) putAsides(x, y, width, height float32) {
	for _, aside := range t.asides {
		kit.Put(aside, x, y, width, max(0, height))
	}
}

func (t *table) foot(r rhythm) float32 {
	if t.actions == nil {
		return r.tool
	}
	return r.tool + r.gap*2/3 + r.row
}

func (t *table) putFoot(r rhythm, x, y, width float32) {
	kit.PutRow(t.tools, x, y, width, r.tool, r.gap*2/3)
	putCards(t.actions, r, x, y+t.foot(r)-r.row, width, r.row)
}

func (t *table) putBoard(x, y, side float32) {
	for _, layer := range []fyne.CanvasObject{t.board, t.badges, t.overlay} {
		if layer != nil {
			kit.Put(layer, float32(int(x)), float32(int(y)), side, side)
		}
	}
}

// putHead puts the cards side by side. With room to grow, a lone card takes it, and else the last gets a row of its own.
func (t *table) putHead(r rhythm, x, y, width, growth float32) {
	t.putTitle(r, x, y, width)
	t.putChooser(r, x, y+r.head()+growth-r.row, width)
	y += r.row + r.gap
	if last := len(t.cards) - 1; last == 0 || growth == 0 {
		putCards(t.cards, r, x, y, width, r.card+growth)
	} else {
		putCards(t.cards[:last], r, x, y, width, r.card)
		putCards(t.cards[last:], r, x, y+growth, width, r.card)
	}
}

func putCards(cards []card, r rhythm, x, y, width, height float32) {
	var shares float32
	for _, part := range cards {
		shares += part.share
	}
	gap := r.gap * 2 / 3
	each := (width - gap*float32(len(cards)-1)) / shares
	for _, part := range cards {
		kit.Put(part, x, y, each*part.share, height)
		x += each*part.share + gap
	}
}

func (t *table) putTitle(r rhythm, x, y, width float32) {
	gap := r.gap * 2 / 3
	menu := float32(len(t.menu))*(r.row+gap) - gap
	kit.Put(t.title, x, y, min(4.6*r.row, width-menu-gap), r.row)
	kit.PutRow(t.menu, x+width-menu, y, menu, r.row, gap)
}

func (t *table) putChooser(r rhythm, x, y, width float32) {
	if t.counter == nil {
		kit.Put(t.chooser, x, y, width, r.row)
		return
	}
	chooser := min(4.4*r.row, max(4*kit.Target, width*0.62))
	kit.Put(t.chooser, x, y, chooser, r.row)
	kit.Put(t.counter, x+chooser+r.gap, y, width-chooser-r.gap, r.row)
}
