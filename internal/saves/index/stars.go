package index

import (
	"tilewise/internal/levels"
	"tilewise/internal/saves/bests"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// StarsOf returns the stars that the player has in a level under a rule, which are none until it is won.
// A built-in level keeps those of its earlier editions, and a player's own has only those of its file as it is.
func (x *Index) StarsOf(level levels.Level, rule match3.Rule) int {
	entry := x.Slots[play.LevelSlot(level.ID)]
	if level.Own {
		best := entry.Under(play.RulesMatch3(match3.Rules{Rule: rule, Level: level.Level}))
		if len(entry.Results) == 0 {
			best = entry.Best // That of the first release stands until the records have been read.
		}
		if best == 0 {
			return 0
		}
		return level.Stars.For(best)
	}
	stars := entry.Stars
	for _, result := range entry.Results {
		if result.Rule == rule {
			stars = max(stars, result.Stars)
		}
	}
	return min(stars, len(level.Stars))
}

// keepStars brings up an index of the first release, which had one best for a level and worked its stars out
// from that. The best is taken to be under lines until the records say otherwise.
func (x *Index) keepStars() {
	for slot, entry := range x.Slots {
		kind, id := slot.Split()
		if kind != play.Match3 || entry.Best <= 0 {
			continue
		}
		level, found := levels.ByID(levels.FirstEdition(), id)
		if !found {
			continue
		}
		rules := play.RulesMatch3(match3.Rules{Rule: match3.Lines, Level: level.Level})
		earned := bests.For(rules, entry.Best)
		entry.Scores = entry.With(earned)
		entry.Stars = max(entry.Stars, earned.Results[0].Stars)
		x.Slots[slot] = entry
	}
}
