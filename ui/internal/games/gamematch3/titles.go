package gamematch3

import (
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
)

// levelAmong returns the level that a game was dealt from. A friend's game may have no file here.
func levelAmong(all []levels.Level, played match3.Level) levels.Level {
	if level, found := levels.ByID(all, played.ID); found {
		if level.Own || level.Edition == played.Edition {
			return level
		}
		if first, found := levels.ByID(levels.FirstEdition(), played.ID); found {
			return first
		}
	}
	if isDaily(played.ID) {
		return levels.Level{Level: played}
	}
	return levels.Level{Level: played, Own: true}
}

func isDaily(id string) bool {
	_, isDate := levels.DayOf(id)
	return isDate
}

// levelTitle returns a built-in level's number, and any other's name.
func levelTitle(text *words.Catalog, level levels.Level) string {
	switch {
	case level.ID == match3.Endless:
		return text.Text("level.endless")
	case level.Own:
		return level.NameIn(text)
	case isDaily(level.ID):
		return text.Text("level.daily")
	}
	return text.Fill("level.number", words.Args{"Count": level.ID})
}

// levelSubtitle returns what its title leaves out of a level, and any rule or edition but the usual.
func levelSubtitle(text *words.Catalog, level levels.Level, rule match3.Rule) string {
	var name, edition, ruleName string
	if day, isDate := levels.DayOf(level.ID); isDate {
		name = day.Format(time.DateOnly)
	} else if !level.Own {
		name = level.NameIn(text)
	}
	if !level.Own && level.ID != match3.Endless && level.Edition == 0 {
		edition = text.Text("level.first_edition")
	}
	if rule == match3.Groups {
		ruleName = text.Text("level.groups")
	}
	return words.Join(ruleName, edition, name)
}

func fullTitle(text *words.Catalog, level levels.Level, rule match3.Rule) string {
	return words.Join(levelTitle(text, level), levelSubtitle(text, level, rule))
}
