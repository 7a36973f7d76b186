package journey

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// The least width and the height of a card.
const ownCardWidth, ownCardHeight = 92, 124

// ownCard is a level on the shelf: a thumbnail of a deal, its name and its stars.
type ownCard struct {
	kit.Card
	thumbnails *candies.Thumbnails
	level      levels.Level
	stars      int
}

func newOwnCard(k *kit.Kit, thumbnails *candies.Thumbnails, onPick func(levels.Level)) *ownCard {
	c := &ownCard{thumbnails: thumbnails}
	c.Init(k, c, c.spoken, func() { onPick(c.level) })
	return c
}

func (c *ownCard) spoken() string {
	if c.level.IsUnfinished {
		return c.level.NameIn(c.Kit.Words) + ", " + c.Kit.Words.Text("shelf.unfinished")
	}
	return spokenLevel(c.Kit, c.level, c.stars)
}

type thumbnail struct {
	level match3.Level
	look  *theme.Look
}

// paint shows the bare layout of a level that cannot be dealt yet.
func (c *ownCard) paint(t thumbnail, pixels int) image.Image {
	cells, _ := match3.ParseLayout(t.level.Layout)
	if dealt, err := levels.ProvenDeal(t.level); err == nil {
		cells = dealt.Board()
	}
	return c.thumbnails.Paint(&cells, t.look, pixels)
}

func (c *ownCard) CreateRenderer() fyne.WidgetRenderer {
	const pad, pictureSide, textSize, nameLine, starLine, starSide = 7, 74, 12, 93, 110, 15
	face, picture := &canvas.Rectangle{}, art.NewImage(c.paint)
	name, state, stars := kit.NewBold(), kit.NewRegular(), gamecards.NewStarRow()
	parts := append([]fyne.CanvasObject{face, picture.Object, name, state}, stars.Objects()...)
	return &kit.Renderer{Widget: c, Parts: parts, Draw: func(size fyne.Size) {
		look, z, middle := c.Kit.Look(), c.Kit.Zoom(), size.Width/2
		c.DrawCard(face)
		side, room := pictureSide*z, size.Width-pad*z
		picture.Draw(thumbnail{c.level.Level, look}, fyne.NewPos(kit.Whole(middle), pad*z+side/2), side, 1)

		name.Text, name.Color = c.level.NameIn(c.Kit.Words), look.Text
		kit.Fit(name, textSize*z, fyne.NewPos(middle, nameLine*z), fyne.TextAlignCenter, room)
		state.Text, state.Color = c.Kit.Words.Text("shelf.unfinished"), look.Muted
		state.Hidden = !c.level.IsUnfinished
		kit.Fit(state, textSize*z, fyne.NewPos(middle, starLine*z), fyne.TextAlignCenter, room)
		for i, star := range stars {
			star.Object.Hidden = c.level.IsUnfinished
			star.Show(i < c.stars, look, fyne.NewPos(middle+float32(i-1)*starSide*z, starLine*z), starSide*z)
		}
	}}
}
