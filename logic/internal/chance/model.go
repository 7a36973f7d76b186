package chance

import (
	"math"
	"math/rand/v2"

	"tilewise/internal/base/pause"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/scripted"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// ModelStyle winds the large tiles into a snake. Its figures were tuned by self-play to 2048.
func ModelStyle(line scripted.Line) float64 { return lastingStyle(line) + greed(line) }

// lastingStyle is for larger boards, where there is no win to take.
func lastingStyle(line scripted.Line) float64 { return smoothness(line) + snake(line) }

// finishingStyle is for tiles that already add up to the goal. People then let their snake go, and merge
// wherever they can.
func finishingStyle(line scripted.Line) float64 {
	return smoothness(line) + greed(line) + 0.2*snake(line) + 8*line.Empties()
}

func smoothness(line scripted.Line) float64 { return 7*line.Pairs() - 2*line.Roughness() }

func snake(line scripted.Line) float64 {
	line = line.Winding()
	if line.IsColumn {
		return -0.1 * line.Uphill(3)
	}
	worth := -0.05 * line.Uphill(3)
	if line.Index == 0 {
		worth *= 4
	}
	for i, tile := range line.Tiles {
		place := float64(line.Index*len(line.Tiles) + i)
		worth -= tile * tile * tile * (0.02 + 0.012*place)
	}
	return worth + 5*line.Empties()
}

// greed is for large merges, made or on offer. Without it the player would sooner keep its snake tidy
// than take a win that any person would see.
func greed(line scripted.Line) (worth float64) {
	var previous float64
	for _, tile := range line.Tiles {
		if tile == 0 {
			continue
		}
		value := math.Ldexp(1, int(tile))
		worth += 0.15 * (tile - 1) * value
		if tile == previous {
			worth += 0.1 * value
		}
		previous = tile
	}
	return worth
}

// skills grow with the goal, from 2048 on, so that each is neither sure nor hopeless. The first two do
// without the solver's network, which mends a lost corner far better than people do.
var skills = [...]scripted.Skill{
	{Lookahead: 1, Error: 2},
	{Lookahead: 1, Crowded: 2, Error: 1},
	{Lookahead: 1, Error: 1, Insight: 700},
	{Error: 1, Insight: 10_000},
	{Error: 1, Insight: 1_000_000},
}

// largeSkill is modest: a stronger player mends most slips there, and would show them as free.
var largeSkill = scripted.Skill{Crowded: 2, Error: 2}

// Model is the player whose chances the coach shows. It keeps the corner that its large tiles are nearest.
type Model struct {
	Odds              twenty48.Odds
	builder, finisher *scripted.Player
	rules             *wideboard.Rules
}

// NewModel returns one for the standard odds. It is for one goroutine.
func NewModel(size int) *Model {
	if size > 4 {
		return &Model{Odds: twenty48.StandardOdds, builder: scripted.New(lastingStyle, largeSkill, size)}
	}
	return &Model{
		Odds:     twenty48.StandardOdds,
		builder:  scripted.New(ModelStyle, scripted.Skill{}, size),
		finisher: scripted.New(finishingStyle, scripted.Skill{}, size),
		rules:    &wideboard.Rules{Size: size},
	}
}

// Step gives a board that has moved its new tile, and returns it after the next move, perhaps turned.
// It fails if there is none.
func (m *Model) Step(after wideboard.Board, goal Goal, random *rand.Rand) (wideboard.Board, bool) {
	pause.Offer()
	after.Spawn(goal.Size, m.Odds, random)
	if next, isKnown := m.recall(&after, goal); isKnown {
		return next, true
	}
	player := m.builder
	// Later on, the solver's network tells it when to let go.
	if goal.Subject() == Early && after.Sum() >= 1<<goal.Tile {
		player = m.finisher
	}
	player.Odds, player.Skill = m.Odds, skillFor(goal)
	_, next, live := player.Move(after.Canonical(goal.Size), random)
	return next, live
}

// firstStudiedTile is 16384. Whoever makes that has studied the tables.
const firstStudiedTile = 14

// recall returns the board after a digest's move.
func (m *Model) recall(b *wideboard.Board, goal Goal) (wideboard.Board, bool) {
	if goal.Tile < firstStudiedTile || m.Odds != twenty48.StandardOdds {
		return wideboard.Board{}, false
	}
	chances, isKnown := endgame.Shipped.Chances(new(b.Grid(goal.Size)))
	if !isKnown {
		return wideboard.Board{}, false
	}
	return m.rules.After(*b)[chances.Favourite()], true
}

func skillFor(goal Goal) scripted.Skill {
	if goal.Tile == 0 {
		return largeSkill
	}
	return skills[min(int(goal.Tile-FirstTile), len(skills)-1)]
}
