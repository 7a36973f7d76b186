// Package levels has the levels of match-3: those that are built in, a player's own, and the one of each day.
// It reads, checks and writes their files.
package levels

import (
	"maps"
	"slices"

	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

const (
	// ProvenSeed is a seed with which every Level is known to deal, under the rule of lines.
	ProvenSeed = 1
	// MostShown is how many pictures fit on a level's card.
	MostShown = 4
)

// Text is some words by language, whose tag is in lower case.
type Text map[string]string

// Level is a match-3 level with all that introduces it. Only the match3.Level goes into a record.
// A built-in level's ID is its number, and that of a player's own is the name of its file.
type Level struct {
	match3.Level
	// Name and Tip are as its file gives them. NameIn and TipIn give what a player reads.
	Name, Tip Text
	Own       bool
	// Pointer is a move that the board has ready for the player to learn from, or nil.
	Pointer *grid.Move
	// Shows has what is new in the level, as cells in the notation.
	Shows []string
	// IsUnfinished marks one that cannot be played yet, though all of its file makes sense.
	IsUnfinished bool
	// Warnings name what its file may not mean as it is read.
	Warnings []yamlfile.Fault

	// messages begins the IDs of a built-in level's name and tip in the translations.
	messages string
}

// NameIn returns the level's name in a catalog's language. A player's own that has none goes by its file's.
func (l Level) NameIn(text *words.Catalog) string {
	if l.Own && l.Name == nil {
		return text.Choose(Text{"en": l.ID})
	}
	return l.say(text, "name", l.Name)
}

// TipIn returns the level's tip in a catalog's language, if it has one.
func (l Level) TipIn(text *words.Catalog) string { return l.say(text, "tip", l.Tip) }

// say takes the name or the tip from the translations for a built-in level, and from its file for any other.
func (l Level) say(text *words.Catalog, what string, inFile Text) string {
	if l.messages == "" {
		return text.Choose(inFile)
	}
	if id := l.messages + l.ID + "." + what; text.Has(id) {
		return text.Text(id)
	}
	// The first edition has messages only where it differs from today's.
	return text.Text(builtInMessages + l.ID + "." + what)
}

// firstLanguages are those that the first edition was released in.
var firstLanguages = []string{"en", "zh-CN"}

// names returns a built-in level's name in some languages, and all the names of any other.
func (l Level) names(languages []string) []string {
	if l.messages == "" {
		return slices.Collect(maps.Values(l.Name))
	}
	var names []string
	for _, language := range languages {
		names = append(names, l.NameIn(words.New(language)))
	}
	return names
}

// ByID returns the level with this ID, which may be the endless one.
func ByID(levels []Level, id string) (Level, bool) {
	if id == match3.Endless {
		return Level{Level: match3.EndlessLevel()}, true
	}
	return firstThat(levels, func(level Level) bool { return level.ID == id })
}

// Find returns the level with this ID or name, in any letter case and language, or the endless one.
//
// A name keeps its meaning from one release to the next. So the names of the first edition come first, then
// the player's own, and last those that built-in levels have been given since.
func Find(levels []Level, name string) (Level, bool) {
	name = yamlfile.Fold(name)
	if level, found := ByID(levels, name); found {
		return level, true
	}
	isIt := func(its string) bool { return yamlfile.Fold(its) == name }
	wasNamed := func(level Level) bool { return slices.ContainsFunc(level.names(firstLanguages), isIt) }
	isNamed := func(level Level) bool { return slices.ContainsFunc(level.names(words.Languages()), isIt) }
	if first, found := firstThat(firstEdition(), wasNamed); found {
		return ByID(levels, first.ID)
	}
	if own, found := firstThat(levels, func(level Level) bool { return level.Own && isNamed(level) }); found {
		return own, true
	}
	return firstThat(levels, isNamed)
}

func firstThat(levels []Level, isWanted func(Level) bool) (Level, bool) {
	if i := slices.IndexFunc(levels, isWanted); i >= 0 {
		return levels[i], true
	}
	return Level{}, false
}

// Begin returns the game of a setup. A layout that a player wrote for lines may have groups in it, or leave a seed
// no way to fill it. It then gets the deal that reading it has proved.
func Begin(setup play.Setup, player string) (*play.Game, error) {
	if game, err := play.New(setup, player); err == nil {
		return game, nil
	}
	setup.Rules.Match3.Rule, setup.Seed = match3.Lines, ProvenSeed
	return play.New(setup, player)
}

// ProvenDeal returns the start of a level by the ProvenSeed.
func ProvenDeal(level match3.Level) (grid.State, error) { return deal(level, ProvenSeed) }

// deal returns the start of a level under the rule of lines.
func deal(level match3.Level, seed uint64) (grid.State, error) {
	return match3.Deal(match3.Rules{Rule: match3.Lines, Level: level}, seed)
}
