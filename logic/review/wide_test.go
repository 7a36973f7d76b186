package review

import (
	"math"
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

// wideStarts have ten free cells, and large tiles that add up to the goal.
var wideStarts = map[string]string{
	"block to 8192":  "4096,2048,256,2/1024,512,128,2/0,0,0,2/0,0,0,0",
	"block to 16384": "8192,4096,512,2/2048,1024,256,2/0,0,0,2/0,0,0,0",
	"block to 32768": "16384,8192,1024,2/4096,2048,512,2/0,0,0,2/0,0,0,0",
	"block to 65536": "32768,16384,2048,2/8192,4096,1024,2/0,0,0,2/0,0,0,0",
	"snake to 8192":  "4096,2048,1024,512/2,4,128,256/0,0,0,2/0,0,0,0",
	"snake to 16384": "8192,4096,2048,1024/2,4,256,512/0,0,0,2/0,0,0,0",
	"snake to 32768": "16384,8192,4096,2048/2,4,512,1024/0,0,0,2/0,0,0,0",
	"snake to 65536": "32768,16384,8192,4096/2,4,1024,2048/0,0,0,2/0,0,0,0",
}

// comparison holds the coach to a whole table, where scripted players have taken over the solver's games.
type comparison struct {
	table    *endgame.Whole
	judge    *Judge
	subjects []*subject
	random   *rand.Rand
	solver   *solver.Solver
	// These have a figure for each position: whether all its moves are near the table in the likeness and as they
	// are shown.
	likenessAgrees, agrees mean
	// excess is a chance that is shown above the table's, minus how often the solver then makes the goal.
	excess mean
}

func newComparison(t *testing.T, start grid.Board) *comparison {
	t.Helper()
	position, _, found := endgame.FindWide(&start)
	require.True(t, found)
	c := &comparison{table: endgame.NewWhole(position.Formation), judge: newStandardJudge()}
	c.solver = solver.New(solver.Normal)
	c.random = rand.New(rand.NewPCG(firstSeed, 1))
	for _, style := range styles {
		for _, l := range levels[4] {
			c.subjects = append(c.subjects, newSubject(style.style, l.skill, 4))
		}
	}
	return c
}

func (c *comparison) playGame(start grid.Board) {
	const movesBetween = 20
	rules := wideboard.Rules{Size: 4}
	for b := wideboard.Of(&start); c.isWorthPlaying(b); {
		if c.random.IntN(movesBetween) == 0 {
			c.takeOver(b)
		}
		b = rules.After(b)[c.solver.Choose(b.Grid(4)).Best]
		b.Spawn(4, twenty48.StandardOdds, c.random)
	}
}

// isWorthPlaying leaves out what is all but hopeless, as any low figure is near enough there.
func (c *comparison) isWorthPlaying(b wideboard.Board) bool {
	const leastChance = 3
	chances, found := c.table.Chances(new(b.Grid(4)))
	return found && percentOf(chances.Best()) > leastChance
}

func (c *comparison) takeOver(b wideboard.Board) {
	const mostMoves, movesBetween = 100, 4
	s := c.subjects[c.random.IntN(len(c.subjects))]
	for range mostMoves {
		_, b, _ = s.Move(b, c.random)
		b.Spawn(4, twenty48.StandardOdds, c.random)
		if !c.isWorthPlaying(b) {
			return
		}
		if c.random.IntN(movesBetween) == 0 {
			c.compare(b.Grid(4))
		}
	}
}

func (c *comparison) compare(board grid.Board) {
	const near, games = 3, 8
	table, _ := c.table.Chances(&board)
	shown, learned := c.judge.Weigh(board), c.judge.learnedChances(&board)
	var likenessOff, shownOff float64
	for dir := range shown.Directions {
		if !table.Known[dir] {
			continue
		}
		want, got := float64(percentOf(table.Of[dir])), float64(shown.Chances[dir])
		likenessOff = max(likenessOff, math.Abs(float64(percentOf(learned.Of[dir]))-want))
		shownOff = max(shownOff, math.Abs(got-want))
		if got > want+near {
			c.excess.add(got - rateOf(afterMove(board, dir), nextGoal(board), games, c.solversStep))
		}
	}
	c.likenessAgrees.addIf(likenessOff <= near)
	c.agrees.addIf(shownOff <= near)
}

func (c *comparison) solversStep(b wideboard.Board, goal chance.Goal) (wideboard.Board, bool) {
	return solverPlayer{c.solver, twenty48.StandardOdds}.Step(b, goal, c.random)
}

// A table may lose a game that is won by moving a held tile, so a higher figure stands if play bears it out.
func (c *comparison) check(t *testing.T) {
	c.likenessAgrees.check(t, "positions that the likeness has within 3 points", 90, 100)
	c.agrees.check(t, "with every move shown within 3 points", 90, 100)
	if c.excess.count > 0 {
		c.excess.check(t, "a higher figure is above the solver's rate by", math.Inf(-1), 3)
	}
}

// It is not parallel, as a table takes up to 12 GB.
func TestReachOfChancesWithTenFreeCells(t *testing.T) {
	if *reach == 0 {
		t.Skip("make reach runs this")
	}
	for name, text := range wideStarts {
		t.Run(name, func(t *testing.T) {
			defer debug.FreeOSMemory()
			start := playtest.Board(t, text)
			c := newComparison(t, start)
			for c.agrees.count < 100**reach {
				c.playGame(start)
			}
			c.check(t)
		})
	}
}
