package gamematch3

import (
	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/boardlayout"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// lastMoves is how many moves before a level's end are marked. The message level.last_moves says so too.
const lastMoves = 5

// The cards' widths, against the score's.
const movesWeight, goalsWeight = 0.85, 1.8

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

// cards follow a panel.
type cards struct {
	panels       *bound.Value[*panel]
	moves, score *gamecards.Stat
	goals        *goalCard
}

func newCards(k *kit.Kit) *cards {
	c := &cards{panels: bound.New[*panel]()}
	c.moves = gamecards.NewStat(k,
		k.Either(c.countsDown, "moves", "moves_made"),
		bound.Pick(c.panels, (*panel).movesShown),
	)
	score := bound.Pick(c.panels, func(p *panel) int64 { return p.Score })
	c.score = gamecards.NewStat(k, k.Words.Label("score"), score)
	c.goals = newGoalCard(k, c.panels)
	limit := bound.Pick(c.panels, func(p *panel) int { return p.rules.Level.Moves })
	bound.Follow(limit, func(int) { c.moves.Refresh() })
	bound.Follow(bound.Pick(c.panels, (*panel).isNearEnd), func(isNearEnd bool) {
		c.moves.Urgent = isNearEnd
		c.moves.Refresh()
	})
	return c
}

func (c *cards) countsDown() bool {
	shown := bound.Now(c.panels)
	return shown == nil || shown.rules.Level.Moves > 0
}

// Cards implements games.Standing.
func (c *cards) Cards() []boardlayout.Share {
	return []boardlayout.Share{
		{Part: c.moves, Weight: movesWeight},
		{Part: c.score, Weight: 1},
		{Part: c.goals, Weight: goalsWeight},
	}
}

// replayStanding implements games.Standing.
type replayStanding struct {
	*cards
	text  *words.Catalog
	title func() string
}

func newReplayStanding(k *kit.Kit) games.Standing {
	return &replayStanding{cards: newCards(k), text: k.Words, title: kit.Fixed("")}
}

func (r *replayStanding) Title() string { return r.title() }

func (r *replayStanding) Show(record *play.Record, moves int, position grid.State) []board.Mark {
	rules := record.Rules.Match3
	level := levelAmong(levels.BuiltIn(), rules.Level)
	r.title = func() string { return fullTitle(r.text, level, rules.Rule) }
	r.panels.Publish(panelOf(rules, position, moves, max(record.BestBefore, record.Earned)))
	if moves == len(record.Moves) {
		return nil
	}
	return []board.Mark{board.SwapMark(record.Moves[moves])}
}
