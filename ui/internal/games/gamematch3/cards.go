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
	c.best = gamecards.NewStat(
		k,
		k.Words.Label("best"),
		bound.Pick(c.panels, func(p *panel) int64 { return p.best }),
	)
	c.strip = newLevelStrip(k, c.panels, titles)
	c.view = kit.NewGroup(
		c.draw,
		append([]fyne.CanvasObject{c.plate.Object, c.moves, c.best, c.goals}, c.strip.parts()...)...)
	var shown *panel
	bound.Follow(c.panels, func(latest *panel) {
		c.goals.Set(latest.Goals)
		isOtherLevel := shown == nil || shown.rules != latest.rules || len(shown.Goals) != len(latest.Goals)
		if shown = latest; isOtherLevel {
			c.view.Refresh()
		}
	})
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
	const twoRows, radiusShare, movesShare, bestShare, pad, leastStrip = 96, 0.22, 1.05, 1.5, 12, 112
	z, row := c.kit.Zoom(), size.Height
	hasTwoRows := size.Height >= twoRows*z
	if hasTwoRows {
		row = kit.Whole(size.Height / 2)
	}
	c.plate.Put(c.kit.Look().Card, row*radiusShare, fyne.Position{}, size)
	top, moves := size.Height-row, kit.Whole(row*movesShare)
	margin := kit.Whole(pad * z / 2)
	inset := kit.Whole(margin / 2)
	kit.Put(c.moves, inset, top+inset, moves, row-2*inset)
	moves += inset + margin

	end := c.goals.WidthAt(row)
	c.goals.Hidden, c.best.Hidden = end == 0, end > 0
	if end == 0 {
		end = row * bestShare
	}
	if hasTwoRows {
		end = size.Width - moves - margin
		c.strip.put(pad*z, 0, size.Width-2*pad*z, row)
	} else {
		end = min(end, size.Width-moves-leastStrip*z)
		c.strip.put(moves, 0, size.Width-moves-end-2*margin, row)
	}
	kit.Put(c.goals, size.Width-margin-end, top, end, row)
	best := kit.Whole(min(end, row*bestShare))
	kit.Put(c.best, size.Width-best, top, best, row)
}

// signAt returns the middle of a goal's sign, or for movesCard that of the moves, on the cards' parent.
func (c *cards) signAt(goal int) fyne.Position {
	if goal == movesCard {
		size := c.moves.Size()
		return c.view.Position().Add(c.moves.Position()).AddXY(size.Width/2, size.Height/2)
	}
	return c.view.Position().Add(c.goals.Position()).Add(c.goals.SignAt(goal))
}
