package main

import (
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/scripted"
)

const side = 4

// model is a scripted player.
type model struct {
	style scripted.Style
	skill scripted.Skill
}

// merging takes whatever merges most, as a beginner does.
func merging(line scripted.Line) float64 { return 5 * line.Empties() }

// pairing also lines equal tiles up, and has no corner.
func pairing(line scripted.Line) float64 { return 5*line.Empties() + 6*line.Pairs() - line.Roughness() }

// cornering heaps its tiles toward a corner, and sees no merge.
func cornering(line scripted.Line) float64 { return -line.Uphill(2) }

// sources play the games that puzzles are found in. Between them they die at every tile from 64 to 16384.
var sources = []model{
	{merging, scripted.Skill{Error: 8}},
	{cornering, scripted.Skill{Error: 15}},
	{pairing, scripted.Skill{Error: 10}},
	{chance.ModelStyle, scripted.Skill{Error: 40}},
	{chance.ModelStyle, scripted.Skill{Error: 12}},
	{chance.ModelStyle, scripted.Skill{Crowded: 2, Error: 4}},
	{chance.ModelStyle, scripted.Skill{Error: 2, Insight: 2000}},
	{chance.ModelStyle, scripted.Skill{Error: 1, Insight: 10_000}},
}

// solvers try each puzzle. They run from a first game to a champion's, in no exact order.
var solvers = []model{
	{merging, scripted.Skill{Error: 8}},
	{cornering, scripted.Skill{Error: 25}},
	{pairing, scripted.Skill{Error: 15}},
	{chance.ModelStyle, scripted.Skill{Error: 80}},
	{chance.ModelStyle, scripted.Skill{Error: 25}},
	{pairing, scripted.Skill{Error: 4}},
	{chance.ModelStyle, scripted.Skill{Error: 8}},
	{cornering, scripted.Skill{Crowded: 1, Error: 8}},
	{pairing, scripted.Skill{Lookahead: 1, Error: 4}},
	{chance.ModelStyle, scripted.Skill{Crowded: 2, Error: 12}},
	{cornering, scripted.Skill{Lookahead: 1, Error: 3}},
	{chance.ModelStyle, scripted.Skill{Lookahead: 1, Error: 4}},
	{pairing, scripted.Skill{Lookahead: 1, Crowded: 3, Error: 2, Insight: 300}},
	{chance.ModelStyle, scripted.Skill{Lookahead: 1, Crowded: 3, Error: 2}},
	{chance.ModelStyle, scripted.Skill{Lookahead: 1, Error: 2, Insight: 1000}},
	{chance.ModelStyle, scripted.Skill{Lookahead: 1, Crowded: 3, Error: 1, Insight: 3000}},
}

// team is a player for each of some models.
type team struct{ players []*scripted.Player }

func newTeam(models []model) *team {
	t := &team{}
	for _, m := range models {
		t.players = append(t.players, scripted.New(m.style, m.skill, side))
	}
	return t
}
