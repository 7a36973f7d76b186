package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/match3"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/candies"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// goalCard shows what is left of a level's goals. In the endless level it shows the best score.
type goalCard struct {
	widget.BaseWidget
	game *match3Game
}

func newGoalCard(game *match3Game) *goalCard {
	c := &goalCard{game: game}
	c.ExtendBaseWidget(c)
	return c
}

func (c *goalCard) goals() []match3.Goal { return match3.Goals(c.game.latest().State) }

// goalParts draws one goal: a sign for its kind, and a count or a tick.
type goalParts struct {
	candy board.Sprite
	jelly *canvas.Rectangle
	flag  kit.Glyph
	count *canvas.Text
	tick  kit.Glyph
}

func (c *goalCard) CreateRenderer() fyne.WidgetRenderer {
	k, face, best := c.game.w.kit, kit.NewCardFace(), kit.NewBold()
	var slots [match3.MaxGoals]goalParts
	for i := range slots {
		slots[i] = goalParts{candies.NewSprite(), &canvas.Rectangle{}, kit.NewGlyph(), kit.NewBold(), kit.NewGlyph()}
	}
	r := &kit.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		goals, h := c.goals(), size.Height
		r.Parts = append(r.Parts[:0], face.Card, face.Caption)
		if len(goals) == 0 {
			pad := face.Draw(k.Look(), k.Words.Text("best"), size)
			best.Text, best.Color = k.Words.Number(c.game.latest().Best), k.Look().Text
			kit.Place(best, kit.FitBold(best.Text, size.Width-2*pad, h*0.42), fyne.NewPos(pad, h*0.66), fyne.TextAlignLeading)
			r.Parts = append(r.Parts, best)
			return
		}
		pad := face.Draw(k.Look(), k.Words.Text("goals"), size)
		// Three or four goals need the caption's row too.
		rows := (len(goals) + 1) / 2
		if face.Caption.Hidden = rows > 1; rows > 1 {
			pad /= 2
		}
		// A score is the longest number, so it comes last and gets the most room.
		if goals[0].Kind == match3.ScoreGoal {
			goals = append(goals[1:], goals[0])
		}
		room := size.Width - 1.4*pad
		side := min(h*0.42, room*0.46/float32(min(len(goals), 2)))
		for i, goal := range goals {
			first, y := room/2, h*(0.66+float32(rows-1)*(0.42*float32(i/2)-0.37))
			if last := min(i|1, len(goals)-1); last%2 == 0 {
				first = room
			} else if goals[last].Kind == match3.ScoreGoal {
				first = max(room*0.4, min(first, side*2.3))
			}
			x, width := pad, first
			if i%2 == 1 {
				x, width = pad+first, room-first
			}
			r.Parts = slots[i].draw(r.Parts, k, goal, fyne.NewPos(x, y), width, side)
		}
	}
	return r
}

func (p goalParts) draw(parts []fyne.CanvasObject, k *kit.Kit, goal match3.Goal, left fyne.Position, width, side float32) []fyne.CanvasObject {
	look, centre := k.Look(), left.AddXY(side*0.42, 0)
	switch goal.Kind {
	case match3.ColourGoal:
		p.candy.Draw(match3.Piece(goal.Colour, match3.Plain), centre, side, 1, look)
		parts = append(parts, p.candy.Objects()...)
	case match3.JellyGoal:
		p.jelly.FillColor, p.jelly.StrokeColor, p.jelly.StrokeWidth, p.jelly.CornerRadius = look.Floor(1), look.Floor(2), side*0.1, side*0.22
		kit.Put(p.jelly, centre.X-side*0.4, centre.Y-side*0.4, side*0.8, side*0.8)
		parts = append(parts, p.jelly)
	case match3.ScoreGoal:
		p.flag.Show(kit.IconFlag, look.Accent, centre, side*0.95)
		parts = append(parts, p.flag.Object)
	}
	if goal.Left == 0 {
		p.tick.Show(kit.IconCheck, look.Accent, left.AddXY(side*1.45, 0), side*0.9)
		return append(parts, p.tick.Object)
	}
	p.count.Text, p.count.Color = k.Words.Number(goal.Left), look.Text
	kit.Place(p.count, kit.FitBold(p.count.Text, width-side*1.2, side*0.85), left.AddXY(side*1.02, 0), fyne.TextAlignLeading)
	return append(parts, p.count)
}

var goalMessages = [...]string{match3.ScoreGoal: "goal.score", match3.ColourGoal: "goal.colour", match3.JellyGoal: "goal.jelly"}

func describeGoals(text *words.Catalog, goals []match3.Goal) (parts []string) {
	for _, goal := range goals {
		parts = append(parts, text.Fill(goalMessages[goal.Kind], words.Args{"Count": text.Number(goal.Left), "Name": candies.ColourName(text, goal.Colour)}))
	}
	return parts
}

func (c *goalCard) AccessibilityLabel() string {
	text := c.game.w.kit.Words
	parts := describeGoals(text, c.goals())
	if parts == nil {
		return text.Text("best") + " " + text.Number(c.game.latest().Best)
	}
	return strings.Join(parts, ", ")
}

func (*goalCard) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
