package ui

import (
	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// These keep the picker quick however many files the folder holds. --level opens any.
const (
	mostLevels      = 240
	mostLevelFaults = 20
)

// openLevels shows the level picker. Every level is open; the stars are the progress.
func (g *match3Game) openLevels() {
	p, k, text := &picker{w: g.w}, g.w.kit, g.w.kit.Words
	levels, faults := g.w.config.Levels()
	shelves := g.w.store.Shelves()
	add := func(level config.Level, under fyne.CanvasObject) *tile {
		if level.ID == g.level.ID {
			p.chosen = len(p.tiles)
		}
		return p.add(func() string { return levelTitle(text, level) }, under, func() {
			g.enter(level)
			g.w.closeSheet()
		})
	}
	endless := add(config.Level{Level: match3.EndlessLevel()}, p.caption(func() string {
		return text.Fill("level.endless_tip", words.Args{"Score": text.Number(shelves.Slots[play.LevelSlot(match3.Endless)].Best)})
	}, fyne.TextAlignCenter))
	var builtIn, own []fyne.CanvasObject
	earned := 0
	for _, level := range levels[:min(len(levels), mostLevels)] {
		stars := starsOf(level, shelves)
		t := add(level, k.NewStars(func() int { return stars }))
		t.Name = func() string { return levelTitle(text, level) + ", " + k.StarsLabel(stars, 3) }
		if level.Own {
			own = append(own, t)
		} else {
			t.title, builtIn, earned = kit.Fixed(level.ID), append(builtIn, t), earned+stars
		}
	}
	parts := []fyne.CanvasObject{
		k.NewEvenRow(64, endless),
		k.NewHeading(func() string { return k.StarsLabel(earned, 3*len(builtIn)) }),
		k.NewFlow(64, 68, builtIn...),
		k.NewHeading(text.Label("level.own")),
		k.NewFlow(136, 68, own...),
	}
	for _, fault := range faults[:min(len(faults), mostLevelFaults)] {
		parts = append(parts, k.NewParagraph(func() string { return text.Fault(fault) }, kit.Body))
	}
	p.sheet = k.NewSheet(text.Label("levels"), g.w.closeSheet, append(parts, k.NewParagraph(func() string {
		return text.Fill("level.own_hint", words.Args{"Path": words.Plain(g.w.config.LevelsDir())})
	}, kit.Caption))...)
	g.w.show(p)
	p.choose(p.chosen)
}
