package chance

import (
	"math"
	"math/rand/v2"

	"tilewise/logic/internal/odds"
	"tilewise/logic/internal/scripted"
	"tilewise/logic/internal/wideboard"
)

// ModelStyle winds the large tiles into a snake. Its figures were tuned by self-play to 2048.
func ModelStyle(line scripted.Line) float64 {
	line = line.Winding()
	worth := 7*line.Pairs() - 2*line.Roughness() + greed(line)
	switch {
	case line.IsColumn:
		return worth - 0.1*line.Uphill(3)
	case line.Index == 0:
		worth -= 0.2 * line.Uphill(3)
	default:
		worth -= 0.05 * line.Uphill(3)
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

var largeSkill = scripted.Skill{Crowded: 4, Error: 2}

// Model is the player whose chances the coach shows. It keeps the corner that its large tiles are nearest.
type Model struct {
	Odds   odds.Odds
	player *scripted.Player
}

// NewModel returns one for the standard odds. It is for one goroutine.
func NewModel(size int) *Model {
	return &Model{Odds: odds.Standard, player: scripted.New(ModelStyle, scripted.Skill{}, size)}
}

// Step gives a board that has moved its new tile, and returns it after the next move, perhaps turned.
// It fails if there is none.
func (m *Model) Step(after wideboard.Board, goal Goal, random *rand.Rand) (wideboard.Board, bool) {
	m.player.Odds, m.player.Skill = m.Odds, largeSkill
	if goal.Tile != 0 {
		m.player.Skill = skills[min(int(goal.Tile-FirstTile), len(skills)-1)]
	}
	after.Spawn(goal.Size, m.Odds, random)
	upright := after.Upright(goal.Size)
	_, next, live := m.player.Move(upright, random)
	return next, live
}
