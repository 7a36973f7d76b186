package gamematch3

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// cards show a panel on one plate: the moves, the level with its score, and the goals or else the best score.
type cards struct {
	kit    *kit.Kit
	panels *bound.Value[*panel]

	view        *fyne.Container
	plate       art.Plate
	moves, best *gamecards.Stat
	strip       *levelStrip
	goals       *levelview.GoalRow
}

func newCards(k *kit.Kit, titles levelTitles) *cards {
	c := &cards{kit: k, panels: bound.New[*panel](), plate: art.NewPlate(), goals: levelview.NewGoalRow(k)}
	c.moves = gamecards.NewStat(k,
		k.Either(c.countsDown, "moves", "moves_made"),
		bound.Pick(c.panels, (*panel).movesShown),
	)
	best := bound.Pick(c.panels, func(p *panel) int64 { return p.best })
	c.best, c.strip = gamecards.NewStat(k, k.Words.Label("best"), best), newLevelStrip(k, c.panels, titles)
	c.view = kit.NewGroup(
		c.draw,
		c.plate.Object,
		c.moves,
		c.best,
		c.goals,
		c.strip.title,
		c.strip.bar,
		c.strip.score,
	)
	bound.Follow(c.panels, func(latest *panel) { c.goals.Set(latest.Goals) })
	bound.Follow(bound.Pick(c.panels, (*panel).task), func(task) { c.view.Refresh() })
	bound.Follow(bound.Pick(c.panels, (*panel).isNearEnd), func(isNearEnd bool) {
		c.moves.Urgent = isNearEnd
		c.moves.Refresh()
	})
	return c
}

func (c *cards) countsDown() bool {
	shown := bound.Now(c.panels)
	return shown == nil || shown.rules.Level.Moves > 0
}

// draw has one row, or with the height for that gives the level a row of its own.
func (c *cards) draw(size fyne.Size) {
	const radiusShare, movesShare, bestShare = 0.22, 1.05, 1.5 // Of a row's height.
	const twoRowsFrom, leastStrip, usualMargin = 96, 112, 6
	z, row := c.kit.Zoom(), size.Height
	hasTwoRows := size.Height >= twoRowsFrom*z
	if hasTwoRows {
		row = kit.Whole(size.Height / 2)
	}
	c.plate.Put(c.kit.Look().Card, row*radiusShare, fyne.Position{}, size)
	top, margin, inset := size.Height-row, kit.Whole(usualMargin*z), kit.Whole(usualMargin*z/2)
	kit.Put(c.moves, inset, top+inset, kit.Whole(row*movesShare), row-2*inset)

	left := inset + c.moves.Size().Width + margin
	room, goals := size.Width-left, c.goals.WidthAt(row)
	if c.goals.Hidden, c.best.Hidden = goals == 0, goals > 0; c.goals.Hidden {
		goals = row * bestShare
	}
	if hasTwoRows {
		goals = room - margin
		c.strip.put(2*margin, 0, size.Width-4*margin, row)
	} else {
		goals = min(goals, room-leastStrip*z)
		c.strip.put(left, 0, room-goals-2*margin, row)
	}
	kit.Put(c.goals, size.Width-margin-goals, top, goals, row)
	bestWidth := kit.Whole(min(goals, row*bestShare))
	kit.Put(c.best, size.Width-bestWidth, top, bestWidth, row)
}

// signAt returns the middle of a goal's sign, or for movesCard that of the moves, on the cards' parent.
func (c *cards) signAt(goal int) fyne.Position {
	if goal == movesCard {
		size := c.moves.Size()
		return c.view.Position().Add(c.moves.Position()).AddXY(size.Width/2, size.Height/2)
	}
	return c.view.Position().Add(c.goals.Position()).Add(c.goals.SignAt(goal))
}
