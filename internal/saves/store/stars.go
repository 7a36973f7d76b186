package store

import (
	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// StarsOf returns the stars that the player has in a level under a rule, which are none until it is won.
// A built-in level keeps those of its earlier editions, and a player's own has only those of its file as it is.
func (s *Shelves) StarsOf(level levels.Level, rule match3.Rule) int {
	shelf := s.Slots[play.LevelSlot(level.ID)]
	if level.Own {
		best := shelf.Of(play.RulesMatch3(match3.Rules{Rule: rule, Level: level.Level}))
		if len(shelf.Results) == 0 {
			best = shelf.Best // That of the first release stands until the records have been read.
		}
		if best == 0 {
			return 0
		}
		return level.Stars.For(best)
	}
	stars := shelf.Stars
	for _, result := range shelf.Results {
		if result.Rule == rule {
			stars = max(stars, result.Stars)
		}
	}
	return min(stars, len(level.Stars))
}

// keepStars brings up an index of the first release, which had one best for a level and worked its stars out
// from that. The best is taken to be under lines until the records say otherwise.
func (s *Shelves) keepStars() {
	for slot, shelf := range s.Slots {
		kind, id := slot.Split()
		if kind != play.Match3 || shelf.Best <= 0 {
			continue
		}
		level, found := levels.ByID(levels.FirstEdition(), id)
		if !found {
			continue
		}
		rules := play.RulesMatch3(match3.Rules{Rule: match3.Lines, Level: level.Level})
		earned := scoresFor(rules, shelf.Best)
		shelf.Scores = shelf.With(earned)
		shelf.Stars = max(shelf.Stars, earned.Results[0].Stars)
		s.Slots[slot] = shelf
	}
}
