package gamematch3

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// goalCard shows what is left of a level's goals. In the endless level it shows the best score.
type goalCard struct {
	widget.BaseWidget
	kit   *kit.Kit
	goals []match3.Goal
	best  int64
}

func newGoalCard(k *kit.Kit, panels bound.Source[*panel]) *goalCard {
	c := &goalCard{kit: k}
	c.ExtendBaseWidget(c)
	bound.Follow(panels, func(latest *panel) {
		if !slices.Equal(c.goals, latest.Goals) || c.best != latest.best {
			c.goals, c.best = latest.Goals, latest.best
			c.Refresh()
		}
	})
	return c
}

func (c *goalCard) CreateRenderer() fyne.WidgetRenderer {
	face, best, signs := gamecards.NewFace(), kit.NewBold(), candies.NewGallery()
	var views [match3.MaxGoals]goalView
	for i := range views {
		views[i] = goalView{c.kit, signs.NewImage(), kit.NewGlyph(), kit.NewGlyph(), kit.NewBold()}
	}
	r := &kit.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		look, text := c.kit.Look(), c.kit.Words
		r.Parts = append(r.Parts[:0], face.Card.Object, face.Caption)
		if len(c.goals) == 0 {
			best.Text, best.Color, face.Caption.Hidden = text.Number(c.best), look.Text, false
			face.PlaceNumber(best, face.Draw(look.Card, look.Muted, text.Text("best"), size))
			r.Parts = append(r.Parts, best)
			return
		}
		face.Draw(look.Card, look.Muted, text.Text("goals"), size)
		for i, place := range placeGoals(c.goals, size) {
			face.Caption.Hidden = place.isStacked
			r.Parts = append(r.Parts, views[i].draw(c.goals[i], place)...)
		}
	}
	return r
}

// signAt returns the middle of a goal's sign, on the card's parent.
func (c *goalCard) signAt(index int) fyne.Position {
	places := placeGoals(c.goals, c.Size())
	if index >= len(places) {
		return c.Position()
	}
	return c.Position().Add(places[index].sign)
}

// goalPlace is a goal's room. Its count stands beside its sign, or is stacked under it.
type goalPlace struct {
	sign, count      fyne.Position
	side, countWidth float32
	isStacked        bool
}

// placeGoals puts the goals in one row. Where signs and counts do not fit side by side, they take the
// caption's room too.
func placeGoals(goals []match3.Goal, size fyne.Size) (places []goalPlace) {
	// Shares of the card's height.
	const pad, signSide, signGap, roomBeside = 0.2, 0.46, 0.06, 1.02
	const stackedPad, stackedSide, signLine, countLine = 0.06, 0.5, 0.33, 0.77
	weight := func(goal match3.Goal) float32 {
		const scoreWeight = 1.6
		if goal.Kind == match3.ScoreGoal {
			return scoreWeight
		}
		return 1
	}
	var total float32
	for _, goal := range goals {
		total += weight(goal)
	}
	height, left := size.Height, pad*size.Height
	isStacked := (size.Width-left)/total < roomBeside*height && len(goals) > 1
	if isStacked {
		left = stackedPad * height
	}
	unit := (size.Width - left - stackedPad*height) / total
	for _, goal := range goals {
		width := unit * weight(goal)
		place := goalPlace{side: signSide * height, isStacked: isStacked}
		place.sign = fyne.NewPos(left+place.side/2, height*gamecards.BodyLine)
		place.count = place.sign.AddXY(place.side/2+signGap*height, 0)
		place.countWidth = width - place.side - 2*signGap*height
		if isStacked {
			place.side, place.countWidth = min(unit, stackedSide*height), width-signGap*height
			place.sign = fyne.NewPos(left+width/2, height*signLine)
			place.count = fyne.NewPos(left+width/2, height*countLine)
		}
		places, left = append(places, place), left+width
	}
	return places
}

// goalView draws one goal: a sign for its kind, and a count or a tick.
type goalView struct {
	kit        *kit.Kit
	picture    *art.Image[candies.Picture]
	flag, tick kit.Glyph
	count      *canvas.Text
}

func (v *goalView) draw(goal match3.Goal, place goalPlace) []fyne.CanvasObject {
	// Shares of the sign's side.
	const besideText, stackedText, tickSide = 0.8, 0.6, 0.8
	look, sign := v.kit.Look(), v.picture.Object
	if goal.Kind == match3.ScoreGoal {
		sign = v.flag.Object
		v.flag.Show(kit.IconFlag, look.Accent, place.sign, place.side)
	} else {
		v.picture.Draw(candies.Picture{Subject: signOf(goal), Look: look}, place.sign, place.side, 1)
	}
	tickAt := place.count.AddXY(place.side/2, 0)
	align, textSize := fyne.TextAlignLeading, place.side*besideText
	if place.isStacked {
		tickAt, align, textSize = place.count, fyne.TextAlignCenter, place.side*stackedText
	}
	if goal.Left == 0 {
		v.tick.Show(kit.IconCheck, look.Accent, tickAt, place.side*tickSide)
		return []fyne.CanvasObject{sign, v.tick.Object}
	}
	v.count.Text, v.count.Color = v.kit.Words.Number(goal.Left), look.Text
	kit.Place(v.count, kit.FitBold(v.count.Text, place.countWidth, textSize), place.count, align)
	return []fyne.CanvasObject{sign, v.count}
}

func (c *goalCard) AccessibilityLabel() string {
	text := c.kit.Words
	if len(c.goals) == 0 {
		return text.Text("best") + " " + text.Number(c.best)
	}
	return strings.Join(describeGoals(text, c.goals), ", ")
}

func (*goalCard) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
