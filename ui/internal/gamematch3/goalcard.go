package gamematch3

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/internal/session"
	"tilewise/logic/match3"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/bound"
	"tilewise/ui/internal/gamematch3/candies"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

const goalsInRow = 2

var goalMessages = map[match3.GoalKind]string{
	match3.ScoreGoal:  "goal.score",
	match3.ColourGoal: "goal.colour",
	match3.JellyGoal:  "goal.jelly",
}

func describeGoals(text *words.Catalog, goals []match3.Goal) (parts []string) {
	for _, goal := range goals {
		args := words.Args{"Count": text.Number(goal.Left), "Name": candies.ColourName(text, goal.Colour)}
		parts = append(parts, text.Fill(goalMessages[goal.Kind], args))
	}
	return parts
}

// goalCard shows what is left of a level's goals. In the endless level it shows the best score.
type goalCard struct {
	widget.BaseWidget
	kit   *kit.Kit
	goals []match3.Goal
	best  int64
}

func newGoalCard(k *kit.Kit, snapshots bound.Source[*session.Snapshot]) *goalCard {
	c := &goalCard{kit: k}
	c.ExtendBaseWidget(c)
	bound.Follow(snapshots, func(latest *session.Snapshot) {
		c.goals, c.best = match3.Goals(latest.State), latest.Best
		c.Refresh()
	})
	return c
}

func (c *goalCard) CreateRenderer() fyne.WidgetRenderer {
	face, best := kit.NewCardFace(), kit.NewBold()
	var views [match3.MaxGoals]*goalView
	for i := range views {
		views[i] = newGoalView(c.kit)
	}
	r := &kit.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		look, text := c.kit.Look(), c.kit.Words
		r.Parts = append(r.Parts[:0], face.Card, face.Caption)
		// Three or four goals need the caption's row too.
		face.Caption.Hidden = len(c.goals) > goalsInRow
		if len(c.goals) == 0 {
			best.Text, best.Color = text.Number(c.best), look.Text
			face.PlaceNumber(best, face.Draw(look, text.Text("best"), size))
			r.Parts = append(r.Parts, best)
			return
		}
		pad := face.Draw(look, text.Text("goals"), size)
		goals := scoreLast(c.goals)
		for i, place := range placeGoals(goals, size, pad) {
			r.Parts = append(r.Parts, views[i].draw(goals[i], place)...)
		}
	}
	return r
}

// scoreLast gives the longest number the place with the most room.
func scoreLast(goals []match3.Goal) []match3.Goal {
	if goals[0].Kind == match3.ScoreGoal {
		return slices.Concat(goals[1:], goals[:1])
	}
	return goals
}

// goalPlace is a goal's room: left is the middle of its left edge, and side that of its sign.
type goalPlace struct {
	left        fyne.Position
	width, side float32
}

func placeGoals(goals []match3.Goal, size fyne.Size, pad float32) (places []goalPlace) {
	const (
		padsAround = 1.4
		// Shares of the card's height, and of a goal's room.
		rowPitch, upperRowRise, signOfRoom = 0.42, 0.37, 0.46
		// A goal gives a score beside it all but this share of the row, or so many signs' width.
		leastShare, signsInGoal = 0.4, 2.3
	)
	line := float32(kit.CardBodyLine)
	if len(goals) > goalsInRow {
		pad /= 2
		line -= upperRowRise
	}
	room := size.Width - padsAround*pad
	side := min(size.Height*rowPitch, room*signOfRoom/float32(min(len(goals), goalsInRow)))
	for row := range slices.Chunk(goals, goalsInRow) {
		left := fyne.NewPos(pad, size.Height*line)
		line += rowPitch
		if len(row) == 1 {
			return append(places, goalPlace{left, room, side})
		}
		first := room / 2
		if row[1].Kind == match3.ScoreGoal {
			first = max(room*leastShare, min(first, side*signsInGoal))
		}
		second := goalPlace{left.AddXY(first, 0), room - first, side}
		places = append(places, goalPlace{left, first, side}, second)
	}
	return places
}

// goalView draws one goal: a sign for its kind, and a count or a tick.
type goalView struct {
	kit        *kit.Kit
	candy      board.Sprite
	jelly      canvas.Rectangle
	flag, tick kit.Glyph
	count      *canvas.Text
}

func newGoalView(k *kit.Kit) *goalView {
	return &goalView{
		kit:   k,
		candy: candies.NewSprite(),
		flag:  kit.NewGlyph(),
		tick:  kit.NewGlyph(),
		count: kit.NewBold(),
	}
}

func (v *goalView) draw(goal match3.Goal, place goalPlace) []fyne.CanvasObject {
	// Shares of the sign's side.
	const (
		signMiddle                      = 0.42
		tickMiddle, tickSide            = 1.45, 0.9
		countLeft, countless, countText = 1.02, 1.2, 0.85
	)
	look, left, side := v.kit.Look(), place.left, place.side
	sign := v.drawSign(goal, left.AddXY(side*signMiddle, 0), side)
	if goal.Left == 0 {
		v.tick.Show(kit.IconCheck, look.Accent, left.AddXY(side*tickMiddle, 0), side*tickSide)
		return append(sign, v.tick.Object)
	}
	v.count.Text, v.count.Color = v.kit.Words.Number(goal.Left), look.Text
	textSize := kit.FitBold(v.count.Text, place.width-side*countless, side*countText)
	kit.Place(v.count, textSize, left.AddXY(side*countLeft, 0), fyne.TextAlignLeading)
	return append(sign, v.count)
}

func (v *goalView) drawSign(goal match3.Goal, centre fyne.Position, side float32) []fyne.CanvasObject {
	// Shares of the side.
	const jellySide, jellyRim, jellyRadius, flagSide = 0.8, 0.1, 0.22, 0.95
	look := v.kit.Look()
	switch goal.Kind {
	case match3.ColourGoal:
		v.candy.Draw(match3.Piece(goal.Colour, match3.Plain), centre, side, 1, look)
		return slices.Clone(v.candy.Objects())
	case match3.JellyGoal:
		size := fyne.NewSquareSize(side * jellySide)
		corner := centre.SubtractXY(size.Width/2, size.Height/2)
		kit.PutRounded(&v.jelly, look.Floor(thinJelly), side*jellyRadius, corner, size)
		v.jelly.StrokeColor, v.jelly.StrokeWidth = look.Floor(thickJelly), side*jellyRim
		return []fyne.CanvasObject{&v.jelly}
	case match3.ScoreGoal:
		v.flag.Show(kit.IconFlag, look.Accent, centre, side*flagSide)
		return []fyne.CanvasObject{v.flag.Object}
	}
	return nil
}

func (c *goalCard) AccessibilityLabel() string {
	text := c.kit.Words
	if len(c.goals) == 0 {
		return text.Text("best") + " " + text.Number(c.best)
	}
	return strings.Join(describeGoals(text, c.goals), ", ")
}

func (*goalCard) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
