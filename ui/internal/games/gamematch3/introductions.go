package gamematch3

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/store"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gamematch3/levelview"
)

// recentDailies is how many earlier daily levels are read, to see what a player has met in those.
const recentDailies = 14

// obstacle is something on a board that needs explaining. Its cells are in the notation.
type obstacle struct {
	cells, message string
	isOn           func(piece grid.Piece, floor grid.Floor) bool
}

func isKind(kinds ...match3.Kind) func(grid.Piece, grid.Floor) bool {
	return func(piece grid.Piece, _ grid.Floor) bool { return slices.Contains(kinds, match3.KindOf(piece)) }
}

var obstacles = []obstacle{
	{"Y~ Y~~", "help.jelly", func(_ grid.Piece, floor grid.Floor) bool { return floor > 0 }},
	{"# ##", "help.stone", isKind(match3.Blocker, match3.Strong)},
	{"F U", "help.fruit", isKind(match3.Fruit, match3.Exit)},
	{"Pc", "help.cage", isKind(match3.Caged)},
	{"M", "help.moss", isKind(match3.Moss)},
}

func (o obstacle) isIn(level match3.Level) bool {
	layout, _ := match3.ParseLayout(level.Layout)
	for cell, piece := range layout.All {
		if o.isOn(piece, layout.Floor(cell)) {
			return true
		}
	}
	return false
}

// unmetIn returns what a level has that was in none which the player has won, nor in a recent daily level that
// they have played. It is for a job.
func unmetIn(level match3.Level, st *store.Store) []obstacle {
	unmet := slices.DeleteFunc(slices.Clone(obstacles), func(o obstacle) bool { return !o.isIn(level) })
	meet := func(known match3.Level) {
		unmet = slices.DeleteFunc(unmet, func(o obstacle) bool { return o.isIn(known) })
	}
	slots := st.Index()
	for _, builtIn := range levels.BuiltIn() {
		if len(slots.Slots[play.LevelSlot(builtIn.ID)].Results) > 0 {
			meet(builtIn.Level)
		}
	}
	for _, id := range dailyGames(slots, level.ID) {
		if len(unmet) == 0 {
			break
		}
		if game, err := st.Read(id); err == nil && len(game.Record().Moves) > 0 {
			meet(game.Record().Rules.Match3.Level)
		}
	}
	return unmet
}

// dailyGames returns the games of the latest daily levels, but for one.
func dailyGames(slots *index.Index, except string) (games []play.ID) {
	latestFirst := func(a, b play.Slot) int { return cmp.Compare(b, a) }
	for _, slot := range slices.SortedFunc(maps.Keys(slots.Slots), latestFirst) {
		_, id := slot.Split()
		if current := slots.Slots[slot].Current; levelview.IsDaily(id) && id != except && current != "" {
			games = append(games, current)
		}
	}
	return games[:min(len(games), recentDailies)]
}

// tipsFor returns a level's own tip, and one for each thing in it that is new to the player.
func tipsFor(text *words.Catalog, level levels.Level, unmet []obstacle) (tips []tip) {
	if level.TipIn(text) != "" {
		tips = append(tips, tip{func() string { return level.TipIn(text) }, subjectsOf(level.Shows)})
	}
	for _, o := range unmet {
		tips = append(tips, tip{text.Label(o.message), subjectsOf(strings.Fields(o.cells))})
	}
	return tips
}
