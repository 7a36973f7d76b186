// Package levelview has what several screens show of a level: its title and its goals.
package levelview

import (
	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
)

// Among returns the level that a game was dealt from. A friend's game may have no file here.
func Among(all []levels.Level, played match3.Level) levels.Level {
	if level, found := levels.ByID(all, played.ID); found {
		if level.Own || level.Edition == played.Edition {
			return level
		}
		if first, found := levels.ByID(levels.FirstEdition(), played.ID); found {
			return first
		}
	}
	if IsDaily(played.ID) {
		return levels.Level{Level: played}
	}
	return levels.Level{Level: played, Own: true}
}

// IsDaily reports whether an ID is that of a date's level.
func IsDaily(id string) bool {
	_, isDate := levels.DayOf(id)
	return isDate
}

// Title returns a built-in level's number, and any other's name.
func Title(text *words.Catalog, level levels.Level) string {
	switch {
	case level.ID == match3.Endless:
		return text.Text("level.endless")
	case level.Own:
		return level.NameIn(text)
	case IsDaily(level.ID):
		return text.Text("level.daily")
	}
	return text.Fill("level.number", words.Args{"Count": level.ID})
}

// Name returns what its title leaves out of a level.
func Name(text *words.Catalog, level levels.Level) string {
	switch day, isDate := levels.DayOf(level.ID); {
	case isDate:
		return text.Date(day)
	case level.Own:
		return ""
	}
	return level.NameIn(text)
}

// Notes name any rule or edition but the usual.
func Notes(text *words.Catalog, level levels.Level, rule match3.Rule) string {
	var edition, ruleName string
	if !level.Own && level.ID != match3.Endless && level.Edition == 0 {
		edition = text.Text("level.first_edition")
	}
	if rule == match3.Groups {
		ruleName = text.Text("level.groups")
	}
	return words.Join(ruleName, edition)
}

// FullTitle returns all three.
func FullTitle(text *words.Catalog, level levels.Level, rule match3.Rule) string {
	return words.Join(Title(text, level), Notes(text, level, rule), Name(text, level))
}
