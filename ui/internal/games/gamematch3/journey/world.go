package journey

import (
	"slices"
	"sync"

	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/internal/saves/index"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/widgets/bound"
)

// Needs is what the world's screens work with.
type Needs struct {
	gameview.Needs
	Backdrop *Backdrop
	// Play puts a level in play, and Edit opens one of the player's own in the editor.
	Play, Edit func(levels.Level)
	// Build opens the editor on a new level.
	Build func()
}

// World has the screens that lead to a level. Each is built when it is first needed.
type World struct {
	Needs
	atlas

	worldMap func() *worldMap
	preview  func() *preview
	shelf    func() *shelf
}

// atlas is what those screens show, as it was last read.
type atlas struct {
	own      []levels.Level
	faults   []yamlfile.Fault
	slots    *index.Index
	rule     match3.Rule
	progress Progress
}

// NewWorld returns one with no screen open.
func NewWorld(needs Needs) *World {
	w := &World{Needs: needs}
	w.worldMap = sync.OnceValue(func() *worldMap { return newWorldMap(w) })
	w.preview = sync.OnceValue(func() *preview { return newPreview(w) })
	w.shelf = sync.OnceValue(func() *shelf { return newShelf(w) })
	return w
}

// read hands over to then once the atlas is as the disk has it.
func (w *World) read(then func()) {
	w.Tasks.Await(func() func() {
		a := atlas{slots: w.Store.Index(), rule: w.Settings.Now().Match3.Rule}
		a.own, a.faults = w.Levels.WithUnfinished()
		a.own = slices.DeleteFunc(a.own, func(level levels.Level) bool { return !level.Own })
		for _, level := range a.own {
			a.faults = append(a.faults, level.Warnings...)
		}
		a.progress = ReadProgress(a.slots, a.rule)
		return func() {
			w.atlas = a
			then()
		}
	})
}

// OpenMap opens where the player stands: at a level, or if that is not on the map at the first that is not won.
func (w *World) OpenMap(id string) {
	w.read(func() {
		stand, isOnMap := placeOnMap(id)
		if !isOnMap {
			stand = w.progress.FirstUnwon()
		}
		w.worldMap().open(stand)
	})
}

func (w *World) openLevel(level levels.Level) {
	play := func() { w.Play(level) }
	w.preview().open(offer{level: level, rule: w.rule, seed: levels.ProvenSeed, play: play})
}

func (w *World) openEndless() { w.openLevel(levels.Level{Level: match3.EndlessLevel()}) }

func (w *World) openDaily() {
	day := bound.Now(w.Date).Noon()
	w.Tasks.Await(func() func() {
		level := levels.Daily(day)
		today := offer{
			level: level,
			rule:  match3.Lines,
			seed:  levels.DailySeed(level.ID),
			play:  w.Links.Daily,
		}
		return func() { w.preview().open(today) }
	})
}
