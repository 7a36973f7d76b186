package journey

import (
	"slices"
	"sync"

	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/internal/saves/index"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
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

// OpenShelf opens the player's own levels.
func (w *World) OpenShelf() { w.shelf().open() }

func (w *World) openLevel(level levels.Level) {
	begin := func() { w.Play(level) }
	w.Tasks.Await(func() func() { return w.offer(level, w.rule, levels.ProvenSeed, begin) })
}

func (w *World) openEndless() { w.openLevel(levels.Level{Level: match3.EndlessLevel()}) }

func (w *World) openDaily() {
	day := bound.Now(w.Date).Noon()
	w.Tasks.Await(func() func() {
		level := levels.Daily(day)
		return w.offer(level, match3.Lines, levels.DailySeed(level.ID), w.Links.Daily)
	})
}

// offer is the body of a job that opens a level's preview: on its game in progress, or else on a seed's deal.
func (w *World) offer(level levels.Level, rule match3.Rule, seed uint64, begin func()) (finish func()) {
	rules := play.RulesMatch3(match3.Rules{Rule: rule, Level: level.Level})
	game, err := levels.Begin(play.Setup{Rules: rules, Seed: seed, Start: play.Start{Dealt: true}}, "")
	if err != nil {
		return tasks.Nothing // Reading a level has shown that it can be dealt.
	}
	entry := w.slots.Slots[rules.Slot()]
	if entry.Current != "" {
		saved, err := w.Store.Read(entry.Current)
		if err == nil && isInProgress(saved.Record(), game.Record().Rules) {
			game = saved
		}
	}
	return func() { w.preview().open(offer{level, rule, game, entry.Under(rules), begin}) }
}

func isInProgress(record *play.Record, under play.Rules) bool {
	played := record.Rules.Match3
	isSameTask := played.Rule == under.Match3.Rule && played.Level.AsSet() == under.Match3.Level
	return isSameTask && record.Cursor > 0 && !record.Over
}
