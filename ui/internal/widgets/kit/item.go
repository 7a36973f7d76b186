package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// The least width and the heights of an item in a menu.
const menuItemWidth, lowestMenuItem, tallestMenuItem = 240, 58, 88

// Item is a card on a sheet, with a title over a caption or stars. It is centred unless it has an icon.
type Item struct {
	Card
	title func() string
	icon  Icon
	under Spoken
}

// Spoken is an object that a screen reader can name.
type Spoken interface {
	fyne.CanvasObject
	fyne.Accessible
}

// NewItem returns a centred item.
func (k *Kit) NewItem(name func() string, under Spoken, onPress func()) *Item {
	item := &Item{title: name, under: under}
	item.Init(k, item, func() string { return name() + ", " + under.AccessibilityLabel() }, onPress)
	return item
}

// NewMenuItem returns an item with an icon and a caption.
func (k *Kit) NewMenuItem(icon Icon, name, caption func() string, onPress func()) *Item {
	item := k.NewItem(name, k.NewItemCaption(caption, fyne.TextAlignLeading), onPress)
	item.icon = icon
	return item
}

// NewHintedItem is NewMenuItem with the messages NAME and NAME_hint.
func (k *Kit) NewHintedItem(icon Icon, name string, onPress func()) *Item {
	return k.NewMenuItem(icon, k.Words.Label(name), k.Words.Label(name+"_hint"), onPress)
}

// NewItemCaption returns the line under an item's title.
func (k *Kit) NewItemCaption(text func() string, align fyne.TextAlign) *Label {
	const textShare = 0.76
	return k.NewLabel(text, LabelStyle{Share: textShare, Align: align, Quiet: true})
}

// NewMenu lays out a menu's items, in two columns where they fit. Those grow to fill a high window.
func (k *Kit) NewMenu(items ...*Item) *fyne.Container {
	const leastRows = 5 // So a short menu has the same items as the main one.
	layout := &flow{kit: k, narrowest: menuItemWidth, most: 2}
	layout.height = func() float32 {
		if layout.columns() == 1 {
			return lowestMenuItem
		}
		underTitle := k.FrameIn(k.window).Height/k.Zoom() - Target - Gap
		rows := float32(max(leastRows, (len(items)+1)/2))
		return Whole(min(tallestMenuItem, max(lowestMenuItem, (underTitle-Gap)/rows-Gap)))
	}
	return &fyne.Container{Layout: layout, Objects: Views(items)}
}

// CreateRenderer implements fyne.Widget.
func (item *Item) CreateRenderer() fyne.WidgetRenderer {
	const (
		iconSide, iconMargins       = 26, 2
		centredText, besideIconText = 20, 16
		titleRise                   = 8
		underDrop, underHeight      = 3, 16
	)
	face, icon, title := &canvas.Rectangle{}, NewGlyph(), NewBold()
	icon.Object.Hidden = item.icon == ""
	parts := []fyne.CanvasObject{face, icon.Object, title, item.under}
	return &Renderer{Widget: item, Parts: parts, Draw: func(size fyne.Size) {
		look, z := item.Kit.Look(), item.Kit.Zoom()
		item.DrawCard(face)
		title.Text, title.Color = item.title(), look.Text
		ink := look.Accent
		if !item.Enabled() {
			title.Color, ink = look.Muted, look.Muted
		}
		left, textSize := Gap*z, centredText*z
		anchor, align := size.Width/2, fyne.TextAlignCenter
		if item.icon != "" {
			left, textSize = size.Height-iconMargins*z, besideIconText*z
			anchor, align = left, fyne.TextAlignLeading
			icon.Show(item.icon, ink, fyne.NewPos(left/2+z, size.Height/2), iconSide*z)
		}
		room := size.Width - left - Gap*z
		Fit(title, textSize, fyne.NewPos(anchor, size.Height/2-titleRise*z), align, room)
		Put(item.under, left, size.Height/2+underDrop*z, room, underHeight*z)
	}}
}
