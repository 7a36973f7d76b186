// Package twin learns how one player plays 4×4, from a few of their games, and then plays as they would. That
// tests a habit before it is advised, and gives the player's own chances.
package twin

import (
	"context"

	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// side is that of the only board that twins play on.
const side = 4

// mostTurns is how many of a player's moves are learned from.
const mostTurns = 3000

// Twin is a model of one player. It never changes, and any goroutine may use it.
type Twin struct {
	Corner habit.Corner
	// Held are the habits that explain the player's moves.
	Held habit.Set
	// Score is the forecast of the player's mean score.
	Score float64

	odds  twenty48.Odds
	lapse float32
	taste taste
	// missed is how often it would choose another move than the player did.
	missed float64
	// usual are games of its own, as it is.
	usual sample
	// kept is how often the games that it learned from kept each habit.
	kept Keeping
}

// Plays reports whether twins play by some rules.
func Plays(rules play.Rules) bool { return rules.Game.Traits().HasCoach && rules.Size == side }

// CanLearnFrom reports whether a twin can be made of a game.
func CanLearnFrom(record *play.Record) bool { return Plays(record.Rules) && len(record.Moves) > 0 }

// CanFollow reports whether the twin's play says anything of a game. It does not of one that is beyond it.
func (t *Twin) CanFollow(game *play.Game) bool {
	const largest = 4096
	record := game.Record()
	if !CanLearnFrom(record) || twenty48.OddsOf(record.Rules.FourChance) != t.odds {
		return false
	}
	return !t.IsOutclassed() && twenty48.TopTile(game.At(len(record.Moves)).Board()) <= largest
}

// Learn makes a twin of at least one game. It plays by the odds of the first, and fails only if ctx ends.
func Learn(ctx context.Context, games []*play.Game) (*Twin, error) {
	t := fitTo(games)
	t.findLevel(ctx, games)
	return t, ctx.Err()
}

func fitTo(games []*play.Game) *Twin {
	t := &Twin{odds: twenty48.OddsOf(games[0].Record().Rules.FourChance)}
	turns := turnsOfAll(games)
	t.Corner = cornerOf(turns)
	choices := t.choicesIn(turns)
	t.fit(choices)
	t.kept = t.keepingIn(choices)
	return t
}
