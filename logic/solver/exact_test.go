//go:build !race

package solver

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

const fewGames = 16

var endgameGames = flag.Int("endgames", fewGames, "play each endgame `N` times; any more implies -long")

func isLong() bool { return *long || *endgameGames > fewGames }

// knownEndgames leaves those of 65536 to a long run, as their tables take seconds.
func knownEndgames(t *testing.T) []playtest.Endgame {
	t.Helper()
	isLeftOut := func(e playtest.Endgame) bool { return e.Goal == 65536 && !isLong() }
	return slices.DeleteFunc(playtest.Endgames(t), isLeftOut)
}

func exactChances(tb testing.TB, text string) (chances [4]float64) {
	tb.Helper()
	position, found := endgame.Find(new(playtest.Board(tb, text)))
	require.True(tb, found, text)
	reader := endgame.Reader{Shelf: &endgame.Shared, Odds: twenty48.StandardOdds}
	for dir, chance := range reader.Chances(&position).Of {
		chances[dir] = float64(chance) / float64(endgame.Sure)
	}
	return chances
}

func TestKnownEndgamesGetTheirChancesAndTheirBestMoves(t *testing.T) {
	for _, e := range knownEndgames(t) {
		chances := exactChances(t, e.Board)
		assert.InDeltaSlice(t, e.Chances[:], chances[:], 0.001, e.Board)
		for _, strength := range []Strength{Normal, Deep} {
			s, board := New(strength), playtest.Board(t, e.Board)
			for _, advice := range []Advice{s.Choose(board), s.Advise(board)} {
				assert.InDelta(
					t,
					slices.Max(e.Chances[:]),
					e.Chances[advice.Best],
					0.002,
					"%s %s",
					strength,
					e.Board,
				)
			}
		}
	}
}

// otherFormations are in no table of known chances.
var otherFormations = []playtest.Endgame{
	{Board: "16384,8192,4096,2048/1024,512,256,128/2,0,0,4/0,2,0,0", Goal: 32768},
	{Board: "16384,8192,4096,0/512,1024,2048,2/256,128,2,4/0,0,2,0", Goal: 32768},
	{Board: "8192,1024,512,2/4096,2048,256,0/64,128,2,0/2,4,0,0", Goal: 16384},
	{Board: "8192,4096,2048,1024/256,512,2,0/128,64,4,0/2,0,0,2", Goal: 16384},
	{Board: "1024,2048,4096,8192/512,256,128,2/2,4,64,0/0,0,2,0", Goal: 16384},
	{Board: "32768,16384,8192,2/1024,2048,4096,0/512,256,2,4/0,0,2,0", Goal: 65536},
}

// wins plays an endgame to its goal from each of its mirror images in turn, and returns the share that it won.
func wins(t *testing.T, text string, goal int64, games int) float64 {
	t.Helper()
	start := playtest.Board(t, text)
	s, won := New(Normal), 0
	for game := range games {
		symmetry := grid.Symmetry(game) % grid.Symmetries
		board := twenty48.BoardOf(symmetry.Board(start))
		seed := uint64(1_000_000 + game)
		state, err := twenty48.Edition(twenty48.Version).SetUp(twenty48.Standard(4), seed, board, 0)
		require.NoError(t, err)
		for !state.Over() && twenty48.TopTile(state.Board()) < goal {
			m, _ := s.Move(state)
			state, _ = state.Next(m)
		}
		if twenty48.TopTile(state.Board()) >= goal {
			won++
		}
	}
	return float64(won) / float64(games)
}

// A few games show only that the solver goes on from the table's merge to the goal. The manual has a long run.
func TestEndgamesArePlayedToTheirGoal(t *testing.T) {
	endgames := knownEndgames(t)
	if isLong() {
		endgames = append(endgames, otherFormations...)
	}
	var won, winnable float64
	for _, e := range endgames {
		chances := exactChances(t, e.Board)
		share := wins(t, e.Board, e.Goal, *endgameGames)
		t.Logf("%-62s won %5.1f%% of %5.1f%%", e.Board, 100*share, 100*slices.Max(chances[:]))
		won += share
		winnable += slices.Max(chances[:])
	}
	assert.Greater(t, won, 0.9*winnable)
}

// wideStarts have ten free cells, and the chance of their whole table.
var wideStarts = map[string]float64{
	"16384,8192,1024,2/4096,2048,512,2/0,0,0,2/0,0,0,0": 0.832,
	"16384,8192,4096,2/2048,1024,512,2/0,0,0,2/0,0,0,0": 0.832,
	"16384,8192,4096,2048/2,4,512,1024/0,0,0,2/0,0,0,0": 0.720,
}

func TestABlockAndASnakeArePlayedAsWellAsTheirTablesWould(t *testing.T) {
	var won, winnable float64
	for text, chance := range wideStarts {
		share := wins(t, text, 32768, *endgameGames)
		t.Logf("%-62s won %5.1f%% of %5.1f%%", text, 100*share, 100*chance)
		won += share
		winnable += chance
	}
	assert.Greater(t, won, 0.85*winnable)
}

func TestNoTableIsGivenUpInTheLastStretchBefore65536(t *testing.T) {
	var hopeless endgame.Chances
	for text, isGivenUp := range map[string]bool{
		"16384,8192,1024,2/4096,2048,512,2/0,0,0,2/0,0,0,0":   true,
		"32768,16384,2048,2/8192,4096,1024,2/0,0,0,2/0,0,0,0": false,
	} {
		small, _ := toSmall(new(playtest.Board(t, text)))
		require.Greater(t, New(Normal).glance(small), int64(doubt), "the network counts the moves left")
		assert.Equal(t, isGivenUp, New(Normal).promisesMore(small, &hopeless), text)
	}
}

func TestTheBlockIsGivenUpForAChainThatClearsTheBoard(t *testing.T) {
	// The table's best is Up, at 76%. Down shifts the corner, and always wins.
	board := playtest.Board(t, "16384,8192,1024,256/4096,2048,512,128/4,16,32,64/4,4,4,0")
	assert.Equal(t, grid.Down, New(Normal).Choose(board).Best)
	early := playtest.Board(t, "16384,8192,1024,256/4096,2048,512,128/4,16,4,64/4,4,4,0")
	_, isFinish := New(Normal).Finish(early)
	assert.False(t, isFinish, "the tiles are far from adding up")
}

func TestTheNetworkDoesNotOverruleTheTableOfANarrowSnake(t *testing.T) {
	// The exact chances are 57%, 42% and 50%.
	for _, text := range []string{
		"16384,8192,4096,2/512,1024,2048,32/256,128,32,16/2,4,2,16",
		"16384,8192,4096,2/512,1024,2048,2/256,128,64,2/2,4,2,32",
		"16384,8192,4096,4/512,1024,2048,4/256,128,64,32/2,4,2,2",
	} {
		board := playtest.Board(t, text)
		small, _ := toSmall(&board)
		_, exact := New(Normal).valueEndgame(&board, small, search.Contenders)
		assert.True(t, exact, text)
	}
}
