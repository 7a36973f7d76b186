package gamematch3

import (
	"time"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/internal/levels/dailylevel"
	"tilewise/logic/match3"
)

// levelAmong returns the level that a game was dealt from. A friend's game may have no file here.
func levelAmong(levels []config.Level, played match3.Level) config.Level {
	if level, found := config.LevelByID(levels, played.ID); found {
		if level.Own || level.Edition == played.Edition {
			return level
		}
		if first, found := config.LevelByID(config.FirstLevels(), played.ID); found {
			return first
		}
	}
	if isDaily(played.ID) {
		return config.Level{Level: played}
	}
	return config.Level{Level: played, Name: config.Text{"en": played.ID}, Own: true}
}

func isDaily(id string) bool {
	_, isDate := dailylevel.Day(id)
	return isDate
}

// levelTitle returns a built-in level's number, and any other's name.
func levelTitle(text *words.Catalog, level config.Level) string {
	switch {
	case level.ID == match3.Endless:
		return text.Text("level.endless")
	case level.Own:
		return text.Choose(level.Name)
	case isDaily(level.ID):
		return text.Text("level.daily")
	}
	return text.Fill("level.number", words.Args{"Count": level.ID})
}

// levelSubtitle returns what its title leaves out of a level, and any rule or edition but the usual.
func levelSubtitle(text *words.Catalog, level config.Level, rule match3.Rule) string {
	var name, edition, ruleName string
	if day, isDate := dailylevel.Day(level.ID); isDate {
		name = day.Format(time.DateOnly)
	} else if !level.Own {
		name = text.Choose(level.Name)
	}
	if !level.Own && level.ID != match3.Endless && level.Edition == 0 {
		edition = text.Text("level.first_edition")
	}
	if rule == match3.Groups {
		ruleName = text.Text("level.groups")
	}
	return words.Join(ruleName, edition, name)
}

func fullTitle(text *words.Catalog, level config.Level, rule match3.Rule) string {
	return words.Join(levelTitle(text, level), levelSubtitle(text, level, rule))
}
