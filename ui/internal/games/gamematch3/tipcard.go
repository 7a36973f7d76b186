package gamematch3

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/levels"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// The measures of a tip's card at a zoom of 1.
const tipPad, tipPicture, tipTick, picturesInColumn = 10, 34, 22, 2

var tipStyle = kit.ParagraphStyle{Size: 13, MostLines: 8}

// tip is a few words, with the cells that they are about.
type tip struct {
	text  func() string
	shows []candies.Subject
}

func subjectsOf(cells []string) (subjects []candies.Subject) {
	for _, cell := range cells {
		subjects = append(subjects, candies.SubjectOf(cell))
	}
	return subjects
}

// tipCard shows one tip, and is pressed to put that away.
type tipCard struct {
	kit.Pressable
	tip     tip
	hasMore func() bool
	words   *kit.Paragraph
}

func newTipCard(k *kit.Kit, hasMore func() bool, onPress func()) *tipCard {
	c := &tipCard{tip: tip{text: kit.Fixed("")}, hasMore: hasMore}
	text := func() string { return c.tip.text() }
	c.words = k.NewParagraph(text, tipStyle)
	c.Init(k, c, text, onPress)
	c.Hide()
	return c
}

// pictures returns the room that they take.
func (c *tipCard) pictures() (size fyne.Size, side float32) {
	const smaller = 0.72
	count := len(c.tip.shows)
	side = tipPicture * c.Kit.Zoom()
	if count > 1 {
		side = kit.Whole(side * smaller)
	}
	columns := (count + picturesInColumn - 1) / picturesInColumn
	return fyne.NewSize(float32(columns)*side, float32(min(count, picturesInColumn))*side), side
}

func (c *tipCard) textSpan(width float32) (x, room float32) {
	pad := tipPad * c.Kit.Zoom()
	pictures, _ := c.pictures()
	x = pad + pictures.Width + min(pad, pictures.Width)
	return x, width - x - pad - tipTick*c.Kit.Zoom()
}

// HeightAt implements boardlayout.Tip.
func (c *tipCard) HeightAt(width float32) float32 {
	z := c.Kit.Zoom()
	pictures, _ := c.pictures()
	_, room := c.textSpan(width)
	return kit.Whole(max(kit.Target*z, max(pictures.Height, c.words.HeightAt(room))+2*tipPad*z))
}

func (c *tipCard) CreateRenderer() fyne.WidgetRenderer {
	const rimWidth = 2
	rim, face, tick, gallery := art.NewPlate(), art.NewPlate(), kit.NewGlyph(), candies.NewGallery()
	parts := []fyne.CanvasObject{rim.Object, face.Object, c.words, tick.Object}
	var pictures [levels.MostShown]*art.Image[candies.Picture]
	for i := range pictures {
		pictures[i] = gallery.NewImage()
		parts = append(parts, pictures[i].Object)
	}
	return &kit.Renderer{Widget: c, Parts: parts, Draw: func(size fyne.Size) {
		look, z := c.Kit.Look(), c.Kit.Zoom()
		pad, inset := tipPad*z, kit.Whole(rimWidth*z)
		rim.Put(look.Accent, kit.CardRadius*z, fyne.Position{}, size)
		inside := size.SubtractWidthHeight(2*inset, 2*inset)
		fill := c.Shade(look.Background, look.Text)
		face.Put(fill, kit.CardRadius*z-inset, fyne.NewSquareOffsetPos(inset), inside)
		x, room := c.textSpan(size.Width)
		height := c.words.HeightAt(room)
		kit.Put(c.words, x, (size.Height-height)/2, room, height)
		icon := kit.IconCheck
		if c.hasMore() {
			icon = kit.IconRight
		}
		tick.Show(icon,
			look.Accent,
			fyne.NewPos(size.Width-pad-tipTick*z/2+inset, size.Height/2),
			tipTick*z,
		)

		block, side := c.pictures()
		corner := fyne.NewPos(pad, (size.Height-block.Height)/2)
		for i, picture := range pictures {
			if picture.Object.Hidden = i >= len(c.tip.shows); !picture.Object.Hidden {
				column, row := float32(i/picturesInColumn), float32(i%picturesInColumn)
				centre := corner.AddXY(column*side+side/2, row*side+side/2)
				picture.Draw(candies.Picture{Subject: c.tip.shows[i], Look: look}, centre, side, 1)
			}
		}
	}}
}
