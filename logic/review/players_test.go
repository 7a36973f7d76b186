package review

import (
	"math"
	"math/rand/v2"
	"testing"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/scripted"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// The judge learned from none of these styles. Each keeps one corner, come what may.
var styles = []struct {
	name  string
	style scripted.Style
}{
	{"weights", weightsStyle},
	{"order", orderStyle},
	{"slope", slopeStyle},
}

func valueOf(tile float64) float64 { return math.Exp2(tile) * min(1, tile) }

// weightsStyle counts each tile by its number, and for less the further it lies along a snake.
func weightsStyle(line scripted.Line) float64 {
	worth := -2 * line.Roughness()
	if line.IsColumn {
		return worth
	}
	for i, tile := range line.Winding().Tiles {
		worth += 4 * valueOf(tile) * math.Pow(0.75, float64(line.Index*len(line.Tiles)+i))
	}
	return worth + 8*line.Empties()
}

// orderStyle wants every row and column to fall away from the corner, and has no snake.
func orderStyle(line scripted.Line) float64 {
	if line.IsColumn {
		return -2*line.Uphill(2) - 3*line.Roughness()
	}
	return 20*line.Empties() - line.Uphill(2) - 3*line.Roughness()
}

// slopeStyle heaps the tiles in a triangle.
func slopeStyle(line scripted.Line) float64 {
	worth := 8*line.Empties() - 4*line.Roughness()
	for i, tile := range line.Tiles {
		worth -= valueOf(tile) * float64(i) / 4
	}
	return worth
}

// firstSeed begins the games that are measured. Those before it served in choosing the design.
const firstSeed = 3_000_000

// level is a skill, which on 4×4 has a usual top tile.
type level struct {
	name  string
	skill scripted.Skill
}

var levels = map[int][]level{
	4: {
		{"novice", scripted.Skill{Error: 50}},
		{"casual", scripted.Skill{Crowded: 1, Error: 15}},
		{"club", scripted.Skill{Lookahead: 1, Error: 1}},
		{"expert", scripted.Skill{Lookahead: 1, Crowded: 3, Error: 0.5, Insight: 600}},
	},
	5: largeLevels,
	6: largeLevels,
}

var largeLevels = []level{
	{"novice", scripted.Skill{Error: 50}},
	{"casual", scripted.Skill{Error: 2}},
	{"club", scripted.Skill{Crowded: 1, Error: 1}},
	{"expert", scripted.Skill{Crowded: 6, Error: 1}},
}

// subject is a scripted player under test.
type subject struct {
	*scripted.Player
	size   int
	random *rand.Rand
}

func newSubject(style scripted.Style, skill scripted.Skill, size int) *subject {
	return &subject{scripted.New(style, skill, size), size, rand.New(rand.NewPCG(7, 7))}
}

func (s *subject) choose(state grid.State) (grid.Move, bool) {
	dir, _, live := s.Move(wideboard.Of(new(state.Board())), s.random)
	return grid.Move{Dir: dir}, live
}

func (s *subject) playGame(tb testing.TB, seed int) *play.Game {
	tb.Helper()
	const mostMoves = 60_000
	s.random = rand.New(rand.NewPCG(uint64(seed), 7)) // A game owes nothing to what was measured before it.
	return playWith(tb, playtest.Dealt(tb, s.size, uint64(seed)), mostMoves, s.choose)
}

// rate plays on from a direction, and returns how many games in a hundred reach a goal.
func (s *subject) rate(board grid.Board, dir grid.Direction, goal chance.Goal, games int) float64 {
	step := func(b wideboard.Board, _ chance.Goal) (wideboard.Board, bool) {
		b.Spawn(s.size, twenty48.StandardOdds, s.random)
		_, after, live := s.Move(b, s.random)
		return after, live
	}
	return rateOf(afterMove(board, dir), goal, games, step)
}

func afterMove(board grid.Board, dir grid.Direction) wideboard.Board {
	return wideboard.Of(&newShape(board).push(dir).Board)
}

// stepper gives a board its new tile, and returns it after the next move if there is one.
type stepper func(wideboard.Board, chance.Goal) (wideboard.Board, bool)

func rateOf(start wideboard.Board, aim chance.Goal, games int, step stepper) float64 {
	var won float64
	for range games {
		after, goal, live := start, aim, true
		for ; live && !goal.IsReached(&after); goal = goal.Later() {
			after, live = step(after, goal)
		}
		if live {
			won++
		}
	}
	return 100 * won / float64(games)
}

// nextGoal is the coach's goal, but for a player short of 1024 its next tile: it would never make 2048.
func nextGoal(board grid.Board) chance.Goal {
	b := wideboard.Of(&board)
	goal := chance.GoalOf(&b, int(board.Rows))
	if goal.Tile != 0 {
		goal.Tile = b.Top() + 1
	}
	return goal
}
