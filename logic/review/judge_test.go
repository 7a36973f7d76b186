package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

func newStandardJudge() *Judge { return NewJudge(twenty48.StandardFourChance) }

// crowdedBoard has few empty cells, and tiles up to an exponent.
func crowdedBoard(random *rand.Rand, size, largest int) grid.Board {
	b := grid.Board{Rows: int8(size), Cols: int8(size)}
	for cell := range b.All {
		b.Set(cell, grid.Piece(1+random.IntN(1+random.IntN(largest))))
	}
	for range random.IntN(3) {
		b.Set(grid.Cell{Row: int8(random.IntN(size)), Col: int8(random.IntN(size))}, grid.Empty)
	}
	return b
}

func TestTheGoalIsTheNextTileFrom2048OnOrElseToLive(t *testing.T) {
	for text, want := range map[string]Goal{
		"2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0":                      {Tile: 2048},
		"1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0":                {Tile: 2048},
		"2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0":                   {Tile: 4096},
		"137438953472,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0":           {Tile: 1 << 38},
		"4096,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0": {Moves: 200},
	} {
		assert.Equal(t, want, newStandardJudge().Weigh(playtest.Board(t, text)).Goal, text)
	}
}

func TestAMoveThatMakesTheGoalIsSure(t *testing.T) {
	c := newStandardJudge().Weigh(playtest.Board(t, "1024,1024,8,2/4,8,2,4/2,4,0,2/4,2,8,4"))
	assert.InDelta(t, 100, c.Chances[grid.Left], 0)
	assert.InDelta(t, 100, c.Chances[grid.Right], 0)
}

func TestNoMoveOnAnOpenBoardOfSmallTilesIsAFault(t *testing.T) {
	c := newStandardJudge().Weigh(playtest.Board(t, "4,4,0,0/0,0,0,0/0,0,0,0/8,0,0,0"))
	for dir := range c.Directions {
		assert.Equal(t, Best, c.GradeOf(dir), dir)
	}
}

func TestATableWhoseMergeDoesNotMakeTheGoalGivesNoBound(t *testing.T) {
	for name, text := range map[string]string{
		"a link is missing":       "16384,4096,2048,1024/64,128,256,512/2,4,2,0/0,2,4,0",
		"the links are scattered": "8192,64,4096,128/256,2048,512,1024/2,4,2,0/0,2,4,0",
	} {
		assert.Zero(t, newStandardJudge().Weigh(playtest.Board(t, text)).Exact, name)
	}
}

// deathRisk goes by the game's own rules.
func deathRisk(board grid.Board, dir grid.Direction, fourChance float64) (risk float64) {
	slid, _ := twenty48.BoardOf(board).Slide(dir)
	after := slid.Grid()
	for cell, piece := range after.All {
		for tile, chance := range map[grid.Piece]float64{1: 1 - fourChance, 2: fourChance} {
			next := after
			next.Set(cell, tile)
			if piece == grid.Empty && twenty48.BoardOf(next).Over() {
				risk += 100 * chance / float64(after.Count(grid.Empty))
			}
		}
	}
	return risk
}

func TestANeedlessRiskIsAFaultAndAnEvenOneAMistakeHoweverLostTheGame(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var reckless, nearlyLost int
	for _, fourChance := range []float64{0.1, 0.5} {
		judge := NewJudge(fourChance)
		for size := 4; size <= 6; size++ {
			for found := 0; found < 30; {
				board := crowdedBoard(random, size, 3*size)
				var risks []float64
				for dir := grid.Up; dir <= grid.Right; dir++ {
					if slid, _ := twenty48.BoardOf(board).Slide(dir); slid.Grid() != board {
						risks = append(risks, deathRisk(board, dir, fourChance))
					}
				}
				if len(risks) == 0 || slices.Min(risks) > 0 || slices.Max(risks) == 0 {
					continue
				}
				found++
				c := judge.Weigh(board)
				for dir := range c.Directions {
					require.InDelta(t, deathRisk(board, dir, fourChance), c.Risks[dir], 1e-4)
					require.LessOrEqual(t, c.Chances[dir], 100-c.Risks[dir], "no chance outlives a death")
					if c.Risks[dir] >= 50 {
						reckless++
						require.GreaterOrEqual(t, c.GradeOf(dir), Mistake, twenty48.BoardOf(board))
					}
					if c.Risks[dir] > c.Risks[c.Best] && c.Chance() < 5 {
						nearlyLost++
						require.GreaterOrEqual(t, c.GradeOf(dir), Inaccuracy, twenty48.BoardOf(board))
					}
				}
			}
		}
	}
	assert.Greater(t, reckless, 20)
	assert.Greater(t, nearlyLost, 5)
}

func TestChancesAreTheSameInAMirrorAndAfterAnyOtherBoard(t *testing.T) {
	random, used := rand.New(rand.NewPCG(4, 4)), newStandardJudge()
	for i := range 24 {
		size := 4 + i%3
		board := crowdedBoard(random, size, 1+random.IntN(37))
		c := used.Weigh(board)
		require.Equal(t, newStandardJudge().Weigh(board), c)
		mirror := used.Weigh(grid.Transpose.Board(board))
		for dir, turned := range [...]grid.Direction{grid.Left, grid.Right, grid.Up, grid.Down} {
			require.InDelta(t, c.Chances[dir], mirror.Chances[turned], 1e-3)
			require.True(t, c.Chances[dir] >= 0 && c.Chances[dir] <= 100)
		}
	}
}

func TestMoreFoursMakeTheGoalHarder(t *testing.T) {
	board := playtest.Board(t, "512,128,64,16/2,8,16,4/0,0,4,2/0,0,0,2")
	assert.Greater(t, new(NewJudge(0).Weigh(board)).Chance(), new(NewJudge(0.5).Weigh(board)).Chance()+5)
}
