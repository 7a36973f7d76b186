package gamematch3

import (
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

// lastMoves is how many moves before a level's end are marked. The message level.last_moves says so too.
const lastMoves = 5

// panel is what the cards show, which in a cascade is behind the game. It never changes once published.
type panel struct {
	match3.Standing
	rules match3.Rules
	best  int64
	lost  bool
}

// panelOf returns the panel of a position at rest. A win has spent all its moves.
func panelOf(rules match3.Rules, position grid.State, moves int, best int64) *panel {
	if position.Won() {
		moves = rules.Level.Moves
	}
	standing := match3.Standing{
		Score: position.Score(),
		Moves: moves,
		Goals: match3.Goals(position),
		Won:   position.Won(),
	}
	return &panel{standing, rules, best, position.Over() && !position.Won()}
}

// task is what the cards are laid out for. A typed board may have other goals than its level.
type task struct {
	rules match3.Rules
	goals int
}

func (p *panel) task() task { return task{p.rules, len(p.Goals)} }

// movesShown counts down, unless the level has no limit.
func (p *panel) movesShown() int64 {
	if limit := p.rules.Level.Moves; limit > 0 {
		return int64(limit - p.Moves)
	}
	return int64(p.Moves)
}

func (p *panel) isNearEnd() bool {
	return p.rules.Level.Moves > 0 && !p.Won && p.movesShown() <= lastMoves
}
