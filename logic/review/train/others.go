package main

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/scripted"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// others are worse players than the model. Its own games never show it the boards that people ask about.
type others struct {
	rules   wideboard.Rules
	random  *rand.Rand
	players []*scripted.Player
	game    []turn
	// areUnaided is true if none may heed the solver's network.
	areUnaided bool
}

// turn is a position, and the board after the move that was made in it.
type turn struct{ Before, After wideboard.Board }

func newOthers(size int, random *rand.Rand) *others {
	o := &others{rules: wideboard.Rules{Size: size}, random: random}
	for _, style := range []scripted.Style{chance.ModelStyle, stiffStyle, stiffStyle, evenStyle, cornerlessStyle} {
		o.players = append(o.players, scripted.New(style, scripted.Skill{}, size))
	}
	return o
}

// stiffStyle will not lift its top row, whatever that would win.
func stiffStyle(line scripted.Line) float64 {
	worth := 7*line.Pairs() + 5*line.Empties() - 2*line.Roughness()
	if line.IsColumn {
		return worth - 0.5*line.Uphill(3)
	}
	return worth - 0.05*line.Uphill(3)
}

// evenStyle pulls large tiles toward the corner from both sides alike.
func evenStyle(line scripted.Line) float64 {
	worth := 7*line.Pairs() + 5*line.Empties()
	for i, tile := range line.Tiles {
		worth -= 0.02 * tile * tile * tile * float64(i)
	}
	return worth - 0.05*line.Uphill(3)
}

// cornerlessStyle merges wherever it can.
func cornerlessStyle(line scripted.Line) float64 {
	return 7*line.Pairs() + 10*line.Empties() - 2*line.Roughness()
}

// play has one of them go on from a board for a while, and returns its turns.
func (o *others) play(b wideboard.Board, fours twenty48.Odds) []turn {
	const leastError, mostError = 1, 100
	const leastInsight, mostInsight = 1e3, 1e6
	size := o.rules.Size
	player := o.players[o.random.IntN(len(o.players))]
	player.Odds, player.Skill = fours, scripted.Skill{Error: o.between(leastError, mostError)}
	if size == 4 && o.random.IntN(2) == 0 {
		player.Skill = scripted.Skill{Lookahead: 1, Error: o.between(leastError, mostError/10)}
	}
	// Only a strong player keeps a late board in order for long.
	if size == 4 && !o.areUnaided && b.Top()+1 >= chance.FirstLateTile && o.random.IntN(3) == 0 {
		player.Skill = scripted.Skill{Error: leastError, Insight: o.between(leastInsight, mostInsight)}
	}
	// A larger board takes far longer to get into trouble.
	mostMoves := [...]float64{4: 400, 5: 1500, 6: 4000}[size]
	o.game = o.game[:0]
	for range int(o.between(mostMoves/25, mostMoves)) {
		_, after, live := player.Move(b, o.random)
		if !live {
			break
		}
		o.game = append(o.game, turn{b, after})
		b = after
		b.Spawn(size, fours, o.random)
	}
	return o.game
}

// between draws a number whose logarithm is evenly spread.
func (o *others) between(least, most float64) float64 {
	return least * math.Pow(most/least, o.random.Float64())
}

// pick draws a turn, and as often as not favours the end, where games are lost.
func (o *others) pick(game []turn) turn {
	if o.random.IntN(2) == 0 {
		return game[o.random.IntN(len(game))]
	}
	return game[len(game)-int(o.between(1, float64(len(game))))]
}

// anyMove returns a live board after a random direction, as the coach is asked about all four.
func (o *others) anyMove(b wideboard.Board) wideboard.Board {
	options := o.rules.After(b)
	for {
		if after := options[o.random.IntN(len(options))]; after != b {
			return after
		}
	}
}
