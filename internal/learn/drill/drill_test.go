package drill

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

func named(tb testing.TB, name string) *Drill {
	tb.Helper()
	for _, d := range All() {
		if d.Name == name {
			return d
		}
	}
	require.FailNow(tb, "no such drill", name)
	return nil
}

func TestEachStartIsNewButAboutAsHardAndKnownToATable(t *testing.T) {
	require.Len(t, All(), 18)
	random := rand.New(rand.NewPCG(1, 2))
	for i, d := range All() {
		if playtest.Stride() > 1 && i > 0 {
			break
		}
		judge, starts := d.NewWeigher().judge, map[grid.Board]bool{}
		usual := new(judge.Estimate(d.Board)).Chance()
		for try := range 2 * puzzle.Homes {
			home := try % puzzle.Homes
			start := d.Begin(home, random).Board
			c := judge.Estimate(start)
			assert.InDelta(t, usual, c.Chance(), min(3, float64(usual)/10), NameOf(start))
			assert.True(t, c.IsForPerfectPlay, d.Name)
			assert.Equal(t, d.FreeCells == 8, c.Exact[c.Best], "%s: %s", d.Name, twenty48.BoardOf(start))
			found, _ := puzzle.HomeOf(start)
			assert.Equal(t, home, found, d.Name)
		}
		for range 200 {
			starts[d.Begin(0, random).Board] = true
		}
		assert.Greater(t, len(starts), 30, d.Name)
	}
}

// play has a try end. Where it is told to slip, it takes the second best move.
func play(d *Drill, random *rand.Rand, slips func(move int) bool) *Try {
	t, weigher := d.Begin(0, random), d.NewWeigher()
	t.Best = weigher.Chance(t.Board)
	for t.Outcome() == Open {
		board := t.Board
		c := weigher.judge.Estimate(board)
		dir := c.Best
		for other := range c.Directions {
			if slips(t.Moves) && other != c.Best && (dir == c.Best || c.Chances[other] > c.Chances[dir]) {
				dir = other
			}
		}
		t.Move(dir, random)
		t.Count(weigher.Weigh(board, dir, t.Moves))
	}
	return t
}

func TestBestPlayKeepsTheWholeChanceWhetherItWinsOrNot(t *testing.T) {
	if playtest.Stride() > 1 {
		t.Skip("It is too slow under the race detector.")
	}
	random, standings := rand.New(rand.NewPCG(3, 4)), Standings{}
	for range 16 {
		try := play(named(t, "snake-8-32768"), random, func(int) bool { return false })
		assert.Empty(t, try.Costliest)
		standings.Add(try.Result(time.Now())...)
	}
	standing := standings["snake-8-32768"]
	assert.InDelta(t, 100, standing.Kept, 0.01)
	assert.InDelta(t, 78.3, standing.Best, 0.3)
	assert.Equal(t, 16, standing.Tries)
	assert.Positive(t, standing.Wins)
	assert.Less(t, standing.Wins, standing.Tries)
}

func TestTheCostliestMovesBecomePuzzlesThatRefuseThem(t *testing.T) {
	if playtest.Stride() > 1 {
		t.Skip("It is too slow under the race detector.")
	}
	random, small := rand.New(rand.NewPCG(5, 6)), 0
	for _, name := range []string{"block-8-32768", "snake-8-32768", "snake-10-4096"} {
		try := play(named(t, name), random, func(move int) bool { return move%4 == 3 })
		require.NotEmpty(t, try.Costliest, name)
		assert.Less(t, try.Kept, 0.99)
		now := time.Now()
		log := progress.Log{}.With(try.Result(now)...)
		assert.ElementsMatch(t, try.Puzzles().Puzzles, log.Schedule(nil, now.AddDate(0, 0, 1)).Returning)
		for _, costly := range try.Costliest {
			assert.False(t, coaching.Solve(costly.Puzzle, FourChance).IsRight(costly.Fault), costly.String())
			if costly.Points < 5 {
				small++
			}
		}
	}
	assert.Positive(t, small, "a game's review would let these pass")
}

func TestADrillGradesByTheShareOfTheChanceThatIsLost(t *testing.T) {
	board := playtest.Board(t, "0,4,8,4/2,8,16,8/256,512,1024,2048/32768,16384,8192,4096")
	fault := named(t, "snake-8-65536").NewWeigher().Weigh(board, grid.Up, 1)
	require.Less(t, fault.ChanceLost(grid.Up), float32(15))
	assert.Equal(t, review.Blunder, fault.Grade())
}

func TestATryThatIsLeftGoesOnAndOneThatIsGivenUpKeepsNothing(t *testing.T) {
	d, random, standings := named(t, "block-10-8192"), rand.New(rand.NewPCG(1, 2)), Standings{}
	try := d.Begin(puzzle.AtTop, random)
	try.Best, try.Kept, try.Moves = 83.25, 0.5, 40
	try.Costliest = []Costly{{playtest.Puzzle(t, "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4 left"), 7, 2.5}}
	standings.Add(try.Mark(time.Now()))
	assert.Equal(t, try, d.Resume(standings[d.Name]))
	assert.Zero(t, standings[d.Name].Tries)

	try.GiveUp()
	standings.Add(try.Result(time.Now())...)
	assert.Nil(t, d.Resume(standings[d.Name]))
	assert.Equal(t, Standing{Tries: 1, Best: 83.25}, standings[d.Name])
}

func TestAPositionOfOnesOwnIsDrilledToItsGoalOrElseToItsMerge(t *testing.T) {
	assert.Nil(t, Own(playtest.Board(t, "0,0,0,0/0,2,0,0/4,8,2,0/512,128,16,4")))
	whole := Own(playtest.Board(t, "0,0,2,0/2,4,8,2/32,64,128,256/4096,2048,1024,512"))
	assert.Equal(t, review.Goal{Tile: 8192}, whole.Goal())

	early := Own(playtest.Board(t, "0,0,0,0/32,2,8,2/32,64,128,256/8192,2048,1024,512"))
	require.Equal(t, review.Goal{Merge: 128}, early.Goal())
	random := rand.New(rand.NewPCG(1, 2))
	broken := early.Begin(puzzle.AtTop, random)
	assert.Equal(t, early.Board, broken.Board)
	broken.Move(grid.Up, random)
	assert.Equal(t, Broken, broken.Outcome())
	assert.Equal(t, Won, play(early, random, func(int) bool { return false }).Outcome())
}

func FuzzSavedTry(f *testing.F) {
	f.Add("block-10-8192 83 50 4 0,0,0,0/0,0,0,2/1024,512,128,4/4096,2048,256,8 1 2.5 1100000000000000 up")
	f.Add("block-10-8192 NaN 1e9")
	f.Add("block-10-8192 1 1 1 0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,2")
	d := named(f, "block-10-8192")
	f.Fuzz(func(t *testing.T, task string) {
		standings := StandingsIn(progress.Log{{Lesson: progress.OpenDrillMark, Task: task}})
		if try := d.Resume(standings[d.Name]); try != nil {
			require.NotEmpty(t, try.Judgement(words.New("en")))
			require.True(t, try.Kept >= 0 && try.Kept <= 1)
		}
	})
}
