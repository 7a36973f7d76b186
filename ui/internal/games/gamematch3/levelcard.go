package gamematch3

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// The least width and the height of a level's card.
const levelCardWidth, levelCardHeight = 86, 124

// levelCard is a level on the map: a thumbnail of a deal, its name and its stars.
type levelCard struct {
	kit.Card
	kit        *kit.Kit
	thumbnails *candies.Thumbnails
	level      levels.Level
	stars      int
}

func newLevelCard(k *kit.Kit, thumbnails *candies.Thumbnails, onPick func(levels.Level)) *levelCard {
	c := &levelCard{kit: k, thumbnails: thumbnails}
	name := func() string {
		stars := gamecards.StarsLabel(k.Words, c.stars, gamecards.MostStars)
		return fullTitle(k.Words, c.level, match3.Lines) + ", " + stars
	}
	c.Init(k, c, name, func() { onPick(c.level) })
	return c
}

// starsOf returns how many stars some levels have earned, and says that in words.
func starsOf(text *words.Catalog, cards []*levelCard) (earned int, label string) {
	for _, card := range cards {
		earned += card.stars
	}
	return earned, gamecards.StarsLabel(text, earned, gamecards.MostStars*len(cards))
}

type thumbnail struct {
	level match3.Level
	look  *theme.Look
}

func (c *levelCard) paint(t thumbnail, pixels int) image.Image {
	dealt, err := match3.Deal(match3.Rules{Rule: match3.Lines, Level: t.level}, levels.ProvenSeed)
	if err != nil {
		return image.Transparent // Reading the level has shown that this deal works.
	}
	return c.thumbnails.Paint(new(dealt.Board()), t.look, pixels)
}

func (c *levelCard) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, pictureSide               = 7, 74
		textSize, nameLine             = 12, 93
		starLine, starSide, numberRoom = 110, 15, 20
	)
	face, picture := &canvas.Rectangle{}, art.NewImage(c.paint)
	name, number, stars := kit.NewBold(), kit.NewBold(), gamecards.NewStarRow()
	parts := append([]fyne.CanvasObject{face, picture.Object, name, number}, stars.Objects()...)
	return &kit.Renderer{Widget: c, Parts: parts, Draw: func(size fyne.Size) {
		look, z, middle := c.kit.Look(), c.kit.Zoom(), size.Width/2
		c.DrawCard(face)
		face.FillColor = c.Shade(look.Background, look.Text)
		side := pictureSide * z
		picture.Draw(thumbnail{c.level.Level, look}, fyne.NewPos(kit.Whole(middle), pad*z+side/2), side, 1)

		name.Text, name.Color = c.level.NameIn(c.kit.Words), look.Text
		kit.Fit(name, textSize*z, fyne.NewPos(middle, nameLine*z), fyne.TextAlignCenter, size.Width-pad*z)

		starsLeft := middle - gamecards.MostStars*starSide*z/2
		number.Text, number.Color = "", look.Text
		if !c.level.Own {
			number.Text = c.level.ID
			starsLeft += numberRoom * z / 2
		}
		kit.Place(number, textSize*z, fyne.NewPos(starsLeft-numberRoom*z/2, starLine*z), fyne.TextAlignCenter)
		for i, star := range stars {
			x := starsLeft + (float32(i)+0.5)*starSide*z
			star.Show(i < c.stars, look, fyne.NewPos(x, starLine*z), starSide*z)
		}
	}}
}
