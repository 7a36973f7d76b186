package levelview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// Shares of a row's height.
const usualGoalWidth, widestGoal, signSide, signLine, countLine = 0.72, 1.1, 0.52, 0.34, 0.77

// GoalRow shows goals side by side, each as a sign over what is left of it.
type GoalRow struct {
	kit.Widget
	goals []match3.Goal
}

// NewGoalRow returns one with no goals yet.
func NewGoalRow(k *kit.Kit) *GoalRow {
	r := &GoalRow{}
	r.Init(k, r, func() string { return strings.Join(describe(k.Words, r.goals), ", ") })
	return r
}

// Set shows other goals.
func (r *GoalRow) Set(goals []match3.Goal) {
	if !slices.Equal(r.goals, goals) {
		r.goals = goals
		r.Refresh()
	}
}

// WidthAt returns the width in which the goals are not crowded.
func (r *GoalRow) WidthAt(height float32) float32 { return weightOf(r.goals) * usualGoalWidth * height }

// weightOf gives a score room for its digits.
func weightOf(goals []match3.Goal) (weight float32) {
	const scoreWeight = 1.5
	for _, goal := range goals {
		if goal.Kind == match3.ScoreGoal {
			weight += scoreWeight
		} else {
			weight++
		}
	}
	return weight
}

// SignAt returns the middle of a goal's sign on the row.
func (r *GoalRow) SignAt(index int) fyne.Position {
	if index >= len(r.goals) {
		return fyne.Position{}
	}
	middle, _ := r.place(index)
	return fyne.NewPos(middle, r.Size().Height*signLine)
}

func (r *GoalRow) place(index int) (middle, width float32) {
	size, total := r.Size(), weightOf(r.goals)
	unit := min(size.Width/total, size.Height*widestGoal)
	width = unit * weightOf(r.goals[index:index+1])
	return (size.Width-unit*total)/2 + unit*weightOf(r.goals[:index]) + width/2, width
}

// CreateRenderer implements fyne.Widget.
func (r *GoalRow) CreateRenderer() fyne.WidgetRenderer {
	signs := candies.NewGallery()
	var views [match3.MaxGoals]goalView
	for i := range views {
		views[i] = goalView{r.Kit, signs.NewImage(), kit.NewGlyph(), kit.NewGlyph(), kit.NewBold()}
	}
	renderer := &kit.Renderer{Widget: r}
	renderer.Draw = func(size fyne.Size) {
		renderer.Parts = renderer.Parts[:0]
		for i, goal := range r.goals {
			middle, width := r.place(i)
			renderer.Parts = append(renderer.Parts, views[i].draw(goal, middle, width, size.Height)...)
		}
	}
	return renderer
}

// goalView draws one goal: a sign for its kind, and a count or a tick.
type goalView struct {
	kit        *kit.Kit
	picture    *art.Image[candies.Picture]
	flag, tick kit.Glyph
	count      *canvas.Text
}

func (v *goalView) draw(goal match3.Goal, middle, width, height float32) []fyne.CanvasObject {
	const room, textShare, tickShare = 0.92, 0.28, 0.36
	look, sign, side := v.kit.Look(), v.picture.Object, min(width*room, height*signSide)
	signAt, countAt := fyne.NewPos(middle, height*signLine), fyne.NewPos(middle, height*countLine)
	if goal.Kind == match3.ScoreGoal {
		sign = v.flag.Object
		v.flag.Show(kit.IconFlag, look.Accent, signAt, side)
	} else {
		v.picture.Draw(candies.Picture{Subject: SignOf(goal), Look: look}, signAt, side, 1)
	}
	if goal.Left == 0 {
		v.tick.Show(kit.IconCheck, look.Accent, countAt, height*tickShare)
		return []fyne.CanvasObject{sign, v.tick.Object}
	}
	v.count.Text, v.count.Color = v.kit.Words.Number(goal.Left), look.Text
	kit.Place(v.count, kit.FitBold(v.count.Text, width*room, height*textShare), countAt, fyne.TextAlignCenter)
	return []fyne.CanvasObject{sign, v.count}
}
