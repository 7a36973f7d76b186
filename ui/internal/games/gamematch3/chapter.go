package gamematch3

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
)

const chapterLevels = 12

// chapterKind is a chapter's messages and its colour. news names its new pieces, and is shown until a star
// is earned in it.
type chapterKind struct {
	name, news string
	tint       match3.Colour
}

var (
	chapterKinds = []chapterKind{
		{"chapter.shop", "chapter.shop_news", match3.Red},
		{"chapter.quarry", "chapter.quarry_news", match3.Orange},
		{"chapter.castle", "chapter.castle_news", match3.Purple},
		{"chapter.orchard", "chapter.orchard_news", match3.Yellow},
		{"chapter.aviary", "chapter.aviary_news", match3.Blue},
		{"chapter.forest", "chapter.forest_news", match3.Green},
	}
	ownChapter = chapterKind{name: "level.own"}
)

// The measures of a chapter.
const chapterPad, chapterHead, levelGap = 8, 40, 6

// chapter is a card on the map that holds some levels.
type chapter struct {
	kit   *kit.Kit
	kind  chapterKind
	cards []*levelCard

	view           *fyne.Container
	face           canvas.Rectangle
	title, caption *kit.Label
}

func newChapter(k *kit.Kit, kind chapterKind) *chapter {
	const titleShare, captionShare = 0.45, 0.33
	c := &chapter{kit: k, kind: kind}
	c.title = k.NewLabel(k.Words.Label(kind.name), kit.LabelStyle{Share: titleShare})
	captionStyle := kit.LabelStyle{Share: captionShare, Align: fyne.TextAlignTrailing, Quiet: true}
	c.caption = k.NewLabel(c.progress, captionStyle)
	c.view = &fyne.Container{Layout: &kit.Layout{Min: c.minSize, Draw: c.draw}}
	return c
}

func (c *chapter) hold(cards []*levelCard) {
	c.cards = cards
	c.view.Objects = append([]fyne.CanvasObject{&c.face, c.title, c.caption}, kit.Views(cards)...)
	c.view.Hidden = len(cards) == 0
}

func (c *chapter) progress() string {
	earned, label := starsOf(c.kit.Words, c.cards)
	if earned == 0 && c.kind.news != "" {
		return c.kit.Words.Text(c.kind.news)
	}
	return label
}

// columns divides a chapter's levels evenly, so that its last row is full.
func (c *chapter) columns() int {
	room := c.view.Size().Width/c.kit.Zoom() - 2*chapterPad + levelGap
	columns := max(1, int(room/(levelCardWidth+levelGap)))
	for chapterLevels%columns != 0 {
		columns--
	}
	return columns
}

func (c *chapter) minSize() fyne.Size {
	rows := (len(c.cards) + c.columns() - 1) / c.columns()
	height := chapterHead + float32(rows)*(levelCardHeight+levelGap) - levelGap + chapterPad
	return fyne.NewSize(kit.Target, height*c.kit.Zoom())
}

func (c *chapter) fill() color.NRGBA {
	const tintShare = 0.16
	look := c.kit.Look()
	if c.kind.tint == match3.NoColour {
		return look.Card
	}
	return theme.Mix(look.Card, look.Candy(c.kind.tint), tintShare)
}

func (c *chapter) draw(size fyne.Size) {
	const radius, titleIndent, titleWidth = 20, 6, 0.46
	z, columns := c.kit.Zoom(), c.columns()
	kit.PutRounded(&c.face, c.fill(), radius*z, fyne.Position{}, size)
	left := (chapterPad + titleIndent) * z
	width := size.Width - 2*left
	kit.Put(c.title, left, 0, width*titleWidth, chapterHead*z)
	kit.Put(c.caption, left+width*titleWidth, 0, width*(1-titleWidth), chapterHead*z)
	pitch := (size.Width - (2*chapterPad-levelGap)*z) / float32(columns)
	for i, card := range c.cards {
		x := chapterPad*z + float32(i%columns)*pitch
		y := (chapterHead + float32(i/columns)*(levelCardHeight+levelGap)) * z
		kit.Put(card, kit.Whole(x), y, kit.Whole(pitch-levelGap*z), levelCardHeight*z)
	}
}
