// Package dailylevel makes the match-3 level of a date, which is the same for everyone.
//
// It follows from the date, this package and the bot. A change to either changes the level.
package dailylevel

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// idLayout writes a date as its level's ID. That is a number, which no player's level may be called.
const idLayout = "20060102"

const (
	// trials is how many deals the bot must win. The first is the day's own, and the rest even out its luck.
	trials = 5
	// The bot must win each within trialMoves, and the middle one within this range.
	trialMoves             = 36
	leastMoves, usualMoves = 13, 24
	// slack is how many more moves the player gets than the bot needed.
	slack = 4
)

// starShares are in hundredths of the bot's middle score.
var starShares = match3.Stars{40, 75, 100}

// Day returns the date whose level has an ID, if there is one.
func Day(id string) (day time.Time, isDaily bool) {
	day, err := time.Parse(idLayout, id)
	return day, err == nil
}

// ID returns that of a date's level.
func ID(day time.Time) string { return day.Format(idLayout) }

// Setup returns the level of a date, with a deal of it that the bot has won.
func Setup(day time.Time) play.Setup {
	seed := Seed(ID(day))
	for dice := rand.NewPCG(seed, 0); ; {
		level := sketchLevel(dice)
		level.ID = ID(day)
		if balance(&level, seed) {
			return Deal(level)
		}
	}
}

// Seed returns the seed with which a daily level is dealt.
func Seed(id string) uint64 {
	seed, _ := strconv.ParseUint(id, 10, 64)
	return seed
}

// Deal returns the one deal of a daily level.
func Deal(level match3.Level) play.Setup {
	rules := play.RulesMatch3(match3.Rules{Rule: match3.Lines, Level: level})
	return play.Setup{Rules: rules, Seed: Seed(level.ID), Start: play.Start{Dealt: true}}
}

// Game begins the level of a date on the player's own calendar.
func Game(day time.Time, player string) *play.Game {
	game, err := play.New(Setup(day), player)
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
		end, moves := playOut(*level, seed+uint64(i))
		if end == nil || !end.Won() {
			return false
		}
		needed[i] = moves
	}
	ownDeal := needed[0]
	slices.Sort(needed)
	middle := needed[trials/2]
	if middle < leastMoves || max(middle, ownDeal) > usualMoves {
		return false
	}
	level.Moves = max(middle, ownDeal) + slack

	scores := make([]int64, trials)
	for i := range scores {
		end, _ := playOut(*level, seed+uint64(i))
		scores[i] = end.Score()
	}
	slices.Sort(scores)
	const hundred = 100
	for i, share := range starShares {
		level.Stars[i] = scores[trials/2] * share / hundred / hundred * hundred
	}
	return true
}

// playOut returns where the bot's game ends, or nil if the level cannot be dealt.
func playOut(level match3.Level, seed uint64) (end grid.State, moves int) {
	end, err := match3.Deal(match3.Rules{Rule: match3.Lines, Level: level}, seed)
	if err != nil {
		return nil, 0
	}
	for ; !end.Over(); moves++ {
		best, _ := match3.BestMove(end)
		end, _ = end.Next(best)
	}
	return end, moves
}
