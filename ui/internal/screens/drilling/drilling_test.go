package drilling

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
)

// On the second, Up ends the game.
const (
	roomy   = "0,0,0,0/0,0,0,2/32,64,128,256/4096,2048,1024,512"
	crowded = "0,4,8,4/2,8,16,8/128,256,512,1024/16384,8192,4096,2048"
)

type fixture struct {
	*uitest.Stage
	screen    *Screen
	tutor     *uitest.Tutor
	practised puzzle.Set
}

func newFixture(tb testing.TB) *fixture {
	f := &fixture{Stage: uitest.NewStage(tb), tutor: &uitest.Tutor{}}
	f.screen = New(Needs{
		Common:   screens.Common{Kit: f.Kit, Tasks: f.Tasks, Navigator: f, Notices: f, Settings: f},
		Tutor:    f.tutor,
		Practise: func(set puzzle.Set) { f.practised = set },
	}, game2048.Descriptor)
	return f
}

func (f *fixture) open(board string) {
	f.screen.OpenPosition(playtest.Board(f.TB, board))
	f.FinishJobs()
}

func TestKeysDoNotWaitForTheCoach(t *testing.T) {
	f := newFixture(t)
	f.screen.Open(drill.All()[0], puzzle.AtTop|puzzle.AtRight)
	f.Await("the screen", func() bool { return f.Top != nil })
	assert.Equal(t, int64(2048), twenty48.Value(new(f.screen.Position()).At(grid.Cell{Col: 3})))
	for f.screen.run.Moves < 6 && f.screen.run.Outcome() == drill.Open {
		for _, dir := range []grid.Direction{grid.Up, grid.Right, grid.Left} {
			f.screen.Handle(input.Command{Action: input.Move, Dir: dir})
		}
	}
	assert.Nil(t, f.screen.run.last, "no job has been let finish")
	f.FinishJobs()
	assert.Equal(t, f.screen.run.Moves, f.screen.run.last.Number)
}

func TestADrillIsTurnedForGoodBeforeItsFirstMove(t *testing.T) {
	f := newFixture(t)
	f.screen.Open(drill.All()[0], puzzle.AtRight|puzzle.InColumn)
	f.FinishJobs()
	f.Tap("Turn the board")
	f.FinishJobs()
	home, _ := puzzle.HomeOf(f.screen.Position())
	assert.Equal(t, puzzle.AtTop, home)
	assert.Equal(t, home, drill.HomeIn(f.tutor.Progress(), new(puzzle.AtRight)))
	assert.Zero(t, f.tutor.Progress().Answers())
}

func TestALossSaysWhatItCostAndLeadsToItsPuzzle(t *testing.T) {
	f := newFixture(t)
	f.open(crowded)
	assert.True(t, f.Says("Best play wins at least 65.9% from this start."), f.Said())
	f.Move(grid.Up)
	f.FinishJobs()
	assert.True(t, f.Says("Your moves kept 0.0% of the chance.\nYou have won 0 of 1 here"), f.Said())
	assert.True(t, f.Says("Up –65.9"), f.Said())
	f.Tap("Practise it")
	assert.Equal(t, []puzzle.Puzzle{playtest.Puzzle(t, crowded+" up")}, f.practised.Puzzles)

	f.Back()
	assert.Equal(t, 1, drill.StandingsIn(f.tutor.Progress())[crowded].Tries, "it is saved once")
}

func TestTheVerdictsCanWaitForTheEnd(t *testing.T) {
	f := newFixture(t)
	f.open(crowded)
	f.Move(grid.Left)
	f.FinishJobs()
	assert.True(t, f.Says("Left · Best · at least 65.9% · 100% kept"), f.Said())
	f.Tap("Only at the end")
	assert.False(t, f.Says("kept"), f.Said())
	f.Tap("Give up")
	assert.True(t, f.Says("had kept 100% of the chance. It counts as a loss"), f.Said())
	f.Tap("Try again")
	assert.Equal(t, crowded, twenty48.BoardOf(f.screen.Position()).String())
}

func TestATryThatIsLeftGoesOnAfterARestart(t *testing.T) {
	f := newFixture(t)
	f.open(crowded)
	f.Move(grid.Left)
	f.FinishJobs()
	left := f.screen.Position()
	f.Back()

	later := newFixture(t)
	later.tutor.Save(f.tutor.Progress()...)
	later.open(crowded)
	assert.Equal(t, left, later.screen.Position())
	assert.True(t, later.Says("Move 1"))
}

func TestAWinCountsEvenIfThePlayerLeavesBeforeItsLastMovesAreWeighed(t *testing.T) {
	f := newFixture(t)
	f.open(roomy)
	f.screen.run.Board = playtest.Board(t, "0,0,0,0/0,0,0,0/0,0,0,2/4096,4096,0,0")
	f.screen.Handle(input.Command{Action: input.Move, Dir: grid.Left})
	f.Back()
	afterQuitting := newFixture(t)
	afterQuitting.tutor.Save(f.tutor.Progress()...)
	afterQuitting.open(roomy)
	assert.True(t, afterQuitting.Says("You have won 1 of 1"), afterQuitting.Said())

	f.FinishJobs()
	standing := drill.StandingsIn(f.tutor.Progress())[roomy]
	require.Equal(t, 1, standing.Tries)
	assert.Equal(t, 1, standing.Wins)
}

func TestAHopelessPositionIsNoDrill(t *testing.T) {
	f := newFixture(t)
	f.open("0,0,0,0/0,0,0,0/128,256,512,1024/16384,8192,4096,2048")
	assert.Nil(t, f.Top)
	assert.Len(t, f.Told, 1)
}
