// Package journey is the world of match-3: the scene behind a level, the map of the chapters, a level before it
// begins, and the shelf of a player's own.
package journey

import (
	"slices"
	"strconv"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/saves/index"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/scenery"
	"tilewise/ui/internal/widgets/gamecards"
)

const (
	chapterLevels = scenery.StopCount
	chapterStars  = chapterLevels * gamecards.MostStars
)

// stepStars are the stars that each step of a scene takes. The first comes after two levels, and the last
// needs no perfect chapter.
var stepStars = [scenery.Steps]int{4, 12, 20, 30}

// chapterMessages name the chapters. With a step's number they name what that brings.
var chapterMessages = [scenery.Places]string{
	"chapter.shop", "chapter.quarry", "chapter.castle", "chapter.orchard", "chapter.aviary", "chapter.forest",
}

// Progress has the stars of each built-in level, under one rule.
type Progress [scenery.Places * chapterLevels]int

// ReadProgress returns that in an index.
func ReadProgress(slots *index.Index, rule match3.Rule) (p Progress) {
	for i, level := range levels.BuiltIn() {
		p[i] = slots.StarsOf(level, rule)
	}
	return p
}

// placeOnMap returns a built-in level's, from 0.
func placeOnMap(id string) (at int, isOnMap bool) {
	number, err := strconv.Atoi(id)
	return number - 1, err == nil && number >= 1 && number <= len(Progress{})
}

// IsOnMap reports whether an ID is that of a built-in level.
func IsOnMap(id string) bool {
	_, isOnMap := placeOnMap(id)
	return isOnMap
}

// Next returns the level after one on the map, if there is one.
func Next(id string) (next levels.Level, exists bool) {
	if at, isOnMap := placeOnMap(id); isOnMap && at+1 < len(Progress{}) {
		return levels.BuiltIn()[at+1], true
	}
	return next, false
}

// With returns the progress once a level has at least so many stars.
func (p Progress) With(id string, stars int) Progress {
	if at, isOnMap := placeOnMap(id); isOnMap {
		p[at] = max(p[at], stars)
	}
	return p
}

// FirstUnwon returns the place on the map of the first level that has no star, or else of the first of all.
func (p Progress) FirstUnwon() int { return max(0, slices.Index(p[:], 0)) }

// Chapter is a place, as far as a player has brought it.
type Chapter struct {
	Place scenery.Place
	Stars int
}

func (p Progress) chapter(place scenery.Place) Chapter {
	chapter := Chapter{Place: place}
	for _, stars := range p[place*chapterLevels:][:chapterLevels] {
		chapter.Stars += stars
	}
	return chapter
}

// ChapterOf returns a built-in level's own, and for any other the one that its pieces are at home in.
func (p Progress) ChapterOf(level match3.Level) Chapter {
	if at, isOnMap := placeOnMap(level.ID); isOnMap {
		return p.chapter(scenery.Place(at / chapterLevels))
	}
	homes := map[match3.Kind]scenery.Place{
		match3.Blocker: scenery.Quarry,
		match3.Strong:  scenery.Castle,
		match3.Fruit:   scenery.Orchard,
		match3.Caged:   scenery.Aviary,
		match3.Moss:    scenery.Forest,
	}
	place := scenery.Shop
	layout, _ := match3.ParseLayout(level.Layout)
	for _, piece := range layout.All {
		place = max(place, homes[match3.KindOf(piece)])
	}
	return p.chapter(place)
}

// Life returns how many steps its scene has come.
func (c Chapter) Life() int {
	life, _ := slices.BinarySearch(stepStars[:], c.Stars+1)
	return life
}

func (c Chapter) name(text *words.Catalog) string { return text.Text(chapterMessages[c.Place]) }

func (c Chapter) stepName(text *words.Catalog, step int) words.Args {
	return words.Args{"Name": text.Text(chapterMessages[c.Place] + "_" + strconv.Itoa(step))}
}

// Newest names the step that the scene came to last.
func (c Chapter) Newest(text *words.Catalog) string {
	return text.Fill("chapter.new", c.stepName(text, c.Life()))
}

// Ahead names the next step, and the stars that it still takes.
func (c Chapter) Ahead(text *words.Catalog) string {
	life := c.Life()
	if life == scenery.Steps {
		return text.Text("chapter.alive")
	}
	missing := text.Count("chapter.missing", stepStars[life]-c.Stars)
	return words.Join(text.Fill("chapter.next", c.stepName(text, life+1)), missing)
}
