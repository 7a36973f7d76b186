package records

import (
	"time"

	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// dailySeed is the date as a number, such as 20261225.
func dailySeed(day time.Time) uint64 {
	year, month, date := day.Date()
	return uint64(year*10_000 + int(month)*100 + date)
}

// Daily returns the game of a date on the player's own calendar: standard 4×4, the same for everyone.
func Daily(day time.Time, player string) *play.Game {
	game, err := play.New(play.Setup{Rules: play.Rules2048(twenty48.Standard(4)), Seed: dailySeed(day), Start: play.Start{Dealt: true}}, player)
	if err != nil {
		panic(err) // The standard rules deal from any seed.
	}
	game.SetIdentity(game.Record().ID, player, play.Daily)
	return game
}

// Streak counts the days in a row whose daily game was played. Today does not break it before it is over.
func (t Table) Streak(today time.Time) (days int) {
	played := map[uint64]bool{}
	for _, e := range t {
		played[e.seed] = played[e.seed] || e.Origin == play.Daily
	}
	// Noon is on the same date whatever the clocks do.
	day := time.Date(today.Year(), today.Month(), today.Day(), 12, 0, 0, 0, time.UTC)
	if !played[dailySeed(day)] {
		day = day.AddDate(0, 0, -1)
	}
	for played[dailySeed(day.AddDate(0, 0, -days))] {
		days++
	}
	return days
}
