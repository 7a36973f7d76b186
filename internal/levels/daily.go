package levels

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// A date's level is the same for everyone, in every release. Dice that are seeded with the date sketch one level
// after another, until the bot finds one fit to play. So nothing here or in the sketch may ever change, and both
// ask for fixed editions: of the rules, and of the bot.

// dailyIDLayout writes a date as its level's ID. That is a number, which no player's level may be called.
const dailyIDLayout = "20060102"

const (
	// trials is how many deals the bot must win. The first is the day's own, and the rest even out its luck.
	trials = 5
	// The bot must win each within trialMoves, and the middle one within this range.
	trialMoves             = 36
	leastMoves, usualMoves = 13, 24
	// slack is how many more moves the player gets than the bot needed.
	slack = 4
)

// starPercents are the scores for the stars, in percent of the bot's middle score.
var starPercents = match3.Stars{40, 75, 100}

// DailyID returns the ID of a date's level.
func DailyID(day time.Time) string { return day.Format(dailyIDLayout) }

// DayOf returns the date whose level has an ID, if there is one.
func DayOf(id string) (day time.Time, isDaily bool) {
	day, err := time.Parse(dailyIDLayout, id)
	return day, err == nil
}

// DailySeed returns the seed with which a daily level is dealt.
func DailySeed(id string) uint64 {
	seed, _ := strconv.ParseUint(id, 10, 64)
	return seed
}

// Daily returns the level of a date.
func Daily(day time.Time) Level {
	id := DailyID(day)
	dice := rand.NewPCG(DailySeed(id), 0)
	for {
		level := sketchLevel(dice)
		level.ID = id
		if balance(&level, DailySeed(id)) {
			return Level{Level: level}
		}
	}
}

// DailySetup returns the one deal of a daily level, which the bot has won.
func DailySetup(level match3.Level) play.Setup {
	rules := play.RulesMatch3(match3.Rules{Rule: match3.Lines, Level: level})
	return play.Setup{Rules: rules, Seed: DailySeed(level.ID), Start: play.Start{Dealt: true}}
}

// IsDailySetup reports whether a setup is that of a date's level. It goes by the level's ID, which no other may have.
func IsDailySetup(setup play.Setup) bool {
	level := setup.Rules.Match3.Level
	_, isDate := DayOf(level.ID)
	daily := DailySetup(level)
	isUnchanged := level.Edition == dailyEdition && level.Extra == 0
	return isDate && isUnchanged && setup.Rules == daily.Rules && setup.Seed == daily.Seed
}

// DailyGame begins the level of a date on the player's own calendar.
func DailyGame(day time.Time, player string) *play.Game {
	game, err := play.New(DailySetup(Daily(day).Level), player)
	if err != nil {
		panic(err) // The bot has played this deal.
	}
	game.SetIdentity(game.Record().ID, player, play.Daily)
	return game
}

// balance sets a level's moves and stars by the bot's games, and reports whether it is fit to play.
func balance(level *match3.Level, seed uint64) bool {
	level.Moves = trialMoves
	needed := make([]int, trials)
	for i := range needed {
		end, moves := playOut(match3.FirstBot.BestMove, *level, seed+uint64(i))
		if end == nil || !end.Won() {
			return false
		}
		needed[i] = len(moves)
	}
	ownDeal := needed[0]
	slices.Sort(needed)
	middle := needed[trials/2]
	enough := max(middle, ownDeal)
	if middle < leastMoves || enough > usualMoves {
		return false
	}
	level.Moves = enough + slack

	// Spare moves score, so the games are played again within the new limit.
	scores := make([]int64, trials)
	for i := range scores {
		end, _ := playOut(match3.FirstBot.BestMove, *level, seed+uint64(i))
		scores[i] = end.Score()
	}
	slices.Sort(scores)
	for i, percent := range starPercents {
		score := scores[trials/2] * percent / 100
		level.Stars[i] = score - score%100
	}
	return true
}

// player is a bot's choice of move.
type player func(grid.State) (grid.Move, bool)

// playOut returns where a bot's game ends, or nil if the level cannot be dealt.
func playOut(bot player, level match3.Level, seed uint64) (end grid.State, moves grid.Moves) {
	end, err := deal(level, seed)
	if err != nil {
		return nil, nil
	}
	for !end.Over() {
		best, _ := bot(end)
		end, _ = end.Next(best)
		moves = append(moves, best)
	}
	return end, moves
}
