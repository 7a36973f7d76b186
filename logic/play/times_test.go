package play_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

func TestATimeIsTheNearestStepOfItsScale(t *testing.T) {
	for milliseconds, want := range map[time.Duration]time.Duration{
		-5: 0, 0: 0, 255: 255, 257: 256, 258: 259, 1000: 1000, 1023: 1024, 30_000: 30_016, 264_000: 266_734,
		99_000_000: 4_174_318,
	} {
		assert.Equal(t, want*time.Millisecond, play.TimeOf(milliseconds*time.Millisecond).Duration())
	}
	var all, read play.Times
	for step := play.Untimed + 1; step <= play.Longest; step++ {
		require.Equal(t, step, play.TimeOf(step.Duration()))
		all = append(all, step)
	}
	text, err := all.MarshalText()
	require.NoError(t, err)
	assert.Len(t, text, 2*len(all))
	require.NoError(t, read.UnmarshalText(text))
	assert.Equal(t, all, read)
}

func TestADamagedTimeIsNamedAndCostsNoOther(t *testing.T) {
	var read play.Times
	require.ErrorContains(t, read.UnmarshalText([]byte("01?2jj030")), "Move:2")
	assert.Equal(t, play.Times{1, play.Untimed, play.Untimed, 3, play.Untimed}, read)
}

// timeAt gives each move of each position its own time, and leaves some with none.
func timeAt(state grid.State, m grid.Move) play.Time {
	name := play.NameAfter(append([]byte(state.String()), byte(m.Dir)))
	return play.Time(name[0]%4) * play.Time(name[1])
}

func TestEachMoveOfEachLineKeepsItsTimeThroughUndoAndEdits(t *testing.T) {
	keptLines := 0
	for seed := range uint64(20) {
		random, game := rand.New(rand.NewPCG(seed, 1)), playtest.Dealt(t, 4, seed)
		follower, pending := game.Record().Clone(), []play.Edit{{}}
		pending[0].Status = follower.Status
		for range 600 {
			if edit := playOrGoBack(t, game, random); !pending[len(pending)-1].Absorb(edit) {
				pending = append(pending, edit)
			}
		}
		for _, edit := range pending {
			follower.Apply(edit)
		}
		text, err := json.Marshal(follower)
		require.NoError(t, err)
		var read play.Record
		require.NoError(t, json.Unmarshal(text, &read))
		restored, err := play.Restore(read)
		require.NoError(t, err)

		moves := read.Moves
		requireTimesAlong(t, restored, moves)
		for _, kept := range slices.Backward(read.Kept) {
			moves = slices.Concat(moves[:kept.At], kept.Moves)
			requireTimesAlong(t, restored, moves)
			keptLines++
		}
	}
	assert.Greater(t, keptLines, 20)
}

func playOrGoBack(t *testing.T, game *play.Game, random *rand.Rand) play.Edit {
	t.Helper()
	legal := playtest.Legal(game.State())
	if len(legal) == 0 || random.IntN(10) == 0 {
		return game.Seek(max(0, game.Record().Cursor-random.IntN(12)))
	}
	m := legal[random.IntN(len(legal))]
	edit, err := game.PlayTimed(m, timeAt(game.State(), m))
	require.NoError(t, err)
	return edit
}

func requireTimesAlong(t *testing.T, game *play.Game, moves grid.Moves) {
	t.Helper()
	line := game.Along(moves)
	for i, m := range moves {
		require.Equal(t, timeAt(line.At(i), m), line.Record().Times.At(i), "move %d", i+1)
	}
}

func TestARedoKeepsTheTimeThatItsMoveFirstHad(t *testing.T) {
	game := playtest.Dealt(t, 4, 1)
	m := playtest.Legal(game.State())[0]
	for _, took := range []play.Time{700, 5} {
		game.Undo()
		_, err := game.PlayTimed(m, took)
		require.NoError(t, err)
	}
	assert.Equal(t, play.Times{700}, game.Record().Times)
	assert.Equal(t, play.TimedFormat, game.Record().Format)
}

func TestSplitsEndAtTheFirstMoveThatWasNotTimed(t *testing.T) {
	game := playtest.Typed(t, "128,128,256,512/2,4,8,1024/4,8,2,4/8,2,4,8")
	for _, dir := range []grid.Direction{grid.Right, grid.Right, grid.Right, grid.Up} {
		_, err := game.PlayTimed(grid.Move{Dir: dir}, play.TimeOf(time.Second))
		require.NoError(t, err)
	}
	assert.Equal(
		t,
		[]play.Split{{Tile: 2048, Took: 4 * time.Second}},
		game.Splits(),
		"none for what it began with",
	)
	game.Record().Times[1] = play.Untimed
	assert.Empty(t, game.Splits())
}
