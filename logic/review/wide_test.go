package review

import (
	"math"
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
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
	// agrees has a figure for each position, and gap one for each move.
	agrees, gap mean
}

func newComparison(t *testing.T, start grid.Board) *comparison {
	t.Helper()
	position, _, found := endgame.FindWide(&start)
	require.True(t, found)
	c := &comparison{table: endgame.NewWhole(position.Formation), judge: newStandardJudge()}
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
	player, rules := solver.New(solver.Normal), wideboard.Rules{Size: 4}
	for b := wideboard.Of(&start); c.isWorthPlaying(b); {
		if c.random.IntN(movesBetween) == 0 {
			c.takeOver(b)
		}
		b = rules.After(b)[player.Choose(b.Grid(4)).Best]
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
	const near = 3
	want, _ := c.table.Chances(&board)
	shown := c.judge.Weigh(board)
	var worst float64
	for dir, isKnown := range want.Known {
		if isKnown {
			gap := math.Abs(float64(shown.Chances[dir] - percentOf(want.Of[dir])))
			c.gap.add(gap)
			worst = max(worst, gap)
		}
	}
	c.agrees.addIf(worst <= near)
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
			t.Logf("a move's chance is off by %s", &c.gap)
			c.agrees.check(t, "positions with every move within 3 points", 90, 100)
		})
	}
}
