package match3

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

// swapSecond plays a swap under the second rules, and returns it with the board after its first wave has landed.
func swapSecond(t *testing.T, board grid.Board, from, to grid.Cell) (Outcome, grid.Board) {
	t.Helper()
	m, _ := grid.Between(from, to)
	outcome, err := secondEdition.Swap(Lines, board, m, 1)
	require.NoError(t, err)
	board = clearVacant(board)
	for i, phase := range outcome.Phases {
		if outcome.Standings[i].Wave > 1 {
			break
		}
		board = phase.Apply(board)
	}
	return outcome, markVacant(board)
}

func textAt(b grid.Board, row, col int8) string { return PieceText(b.At(at(row, col))) }

func TestStonesHoldCandiesUpOnlyUnderTheSecondRules(t *testing.T) {
	board := staged(t, "./. ## ## ##/. ## * ##/. ## ## ##/./. R R G R")
	m := grid.Move{From: at(5, 4), Dir: grid.Left}
	assert.NotEqual(t, "*", textAt(swapOnce(t, Lines, board, m).Board, 2, 2))

	_, after := swapSecond(t, board, m.From, m.To())
	assert.Equal(t, "*", textAt(after, 2, 2))
	assert.Equal(t, "-", textAt(after, 4, 2), "nothing reaches the middle of a shelter three wide")
	assert.NotContains(t, textAt(after, 4, 1)+textAt(after, 4, 3)+textAt(after, 5, 2), "-", "candies slide in")
}

func TestAWallStopsAllUntilItIsBroken(t *testing.T) {
	const wall = "./# # # # # # # #/"
	_, after := swapSecond(t, staged(t, wall+"./. R R G R"), at(3, 4), at(3, 3))
	assert.Equal(t, 3, count(&after, Vacant))

	_, after = swapSecond(t, staged(t, wall+". R R G R"), at(2, 4), at(2, 3))
	assert.Zero(t, count(&after, Vacant))
}

func TestNoCandySqueezesBetweenTwoStones(t *testing.T) {
	_, after := swapSecond(t, staged(t, ". # ./# - #/. # ./././R R G R"), at(5, 3), at(5, 2))
	assert.Equal(t, "-", textAt(after, 1, 1))
}

func TestFruitLeavesByAnExitAndByNothingElse(t *testing.T) {
	outcome, after := swapSecond(t, staged(t, "F/R/R/G R/U"), at(3, 1), at(3, 0))
	assert.Equal(t, []grid.Cell{at(4, 0)}, outcome.Delivered)
	assert.Zero(t, count(&after, Fruit))

	outcome, _ = swapSecond(t, staged(t, "Rh R G R F U"), at(0, 3), at(0, 2))
	assert.Equal(t, "xxxx..xx", picture(outcome.Waves[0].Cleared))

	outcome, _ = swapSecond(t, staged(t, "* F"), at(0, 0), at(0, 1))
	assert.False(t, outcome.Legal)
}

func TestACagedCandyMatchesWhereItStandsAndIsFreed(t *testing.T) {
	board := staged(t, "./Rc~ R G R/Gc")
	outcome, after := swapSecond(t, board, at(1, 3), at(1, 2))
	assert.Equal(t, "/x", picture(outcome.Waves[0].Struck), "a match beside a cage does nothing to it")
	assert.Equal(t, "R", textAt(after, 1, 0))
	assert.EqualValues(t, 1, after.Floor(at(1, 0)), "the cage takes the hit for the jelly too")

	outcome, _ = swapSecond(t, staged(t, "R R G Rc"), at(0, 3), at(0, 2))
	assert.False(t, outcome.Legal)
}

func TestMossSpreadsOnlyWhenItIsLeftAlone(t *testing.T) {
	outcome, _ := swapSecond(t, staged(t, "R R G R/././././././. . . . . . . M"), at(0, 3), at(0, 2))
	require.Len(t, outcome.Grown, 1)
	assert.Contains(t, []grid.Cell{at(7, 6), at(6, 7)}, outcome.Grown[0])
	assert.Equal(t, 2, count(&outcome.Board, Moss))

	outcome, _ = swapSecond(t, staged(t, "R R G R/M/./././././. . . . . . . M"), at(0, 3), at(0, 2))
	assert.Empty(t, outcome.Grown)
	assert.Equal(t, 1, count(&outcome.Board, Moss))
}

func TestAShuffleLeavesFruitAndSpecialsWhereTheyAre(t *testing.T) {
	dead, err := ParseBoard("F,Gb,B,Y,R,G,B,Y/B,Y,R,G,B,Y,R,G/" + strings.Repeat("R,G,B,Y,R,G,B,Y/B,Y,R,G,B,Y,R,G/", 3))
	require.NoError(t, err)
	outcome, _ := swapSecond(t, dead, at(0, 0), at(0, 1))
	assert.True(t, outcome.Shuffled)
	assert.Regexp(t, "^F,Gb,", BoardText(outcome.Board))
}

func TestTheFirstRulesRefuseWhatTheSecondAdd(t *testing.T) {
	for _, cell := range []string{"F", "U", "M", "Rc", ".c", "-"} {
		level := EndlessLevel()
		level.Layout = cell + level.Layout[1:]
		_, err := Deal(Rules{Lines, level}, 1)
		assert.ErrorIs(t, err, ErrEdition, cell)
	}
}

func TestAWinSpendsTheSpareMovesAndSetsOffAllSpecials(t *testing.T) {
	const spare = 19
	level := Level{ID: "1", Colours: 6, Moves: spare + 1, Collect: [MaxColours]int{3}, Edition: secondEdition}
	level.Layout = BoardText(staged(t, "R R G R/././. . . . Bb"))
	first, err := Deal(Rules{Lines, level}, 1)
	require.NoError(t, err)
	m := grid.Move{From: at(0, 3), Dir: grid.Left}
	told := Tell(first, m)
	won, _ := first.Next(m)

	finale := slices.IndexFunc(told.Standings, func(s Standing) bool { return s.Won })
	spent := told.Standings[finale+mostStripes-1]
	assert.Equal(t, told.Standings[finale-1].Score+spare*sparePoints, spent.Score)
	assert.Equal(t, level.Moves, spent.Moves)
	assert.Greater(t, won.Score(), spent.Score)
	assert.NotRegexp(t, "[hvb*]", won.String())
}

func TestABlastSpreadsFromItsCandyAndAChainGoesOffInTurn(t *testing.T) {
	outcome := swapOnce(t, Lines, staged(t, "Rh R G R . . Bv"), grid.Move{From: at(0, 3), Dir: grid.Left})
	waits := map[grid.StepKind]map[grid.Cell]uint8{grid.Blast: {}, grid.Clear: {}}
	for _, step := range outcome.Phases[1] {
		if step.Kind == grid.Blast {
			step.At = step.Origin
		}
		waits[step.Kind][step.At] = step.Wait
	}
	assert.Equal(t, map[grid.Cell]uint8{at(0, 0): 0, at(0, 6): 6 + fuseTime}, waits[grid.Blast])
	for cell, want := range map[grid.Cell]uint8{at(0, 2): 0, at(0, 5): 5, at(7, 6): 6 + fuseTime + 7} {
		assert.Equal(t, want, waits[grid.Clear][cell], cell)
	}
}

// These pin the second rules as TestGoldenGames does the first.
func TestGoldenGamesOfTheSecondRules(t *testing.T) {
	level := Level{ID: "1", Colours: 5, Moves: 300, Stones: 4, Cages: 2, Fruit: 3, Edition: secondEdition}
	level.Layout = ". . F . . . ./. _ . . ## . ./. .c . . . # ./# # . . .c . ./- . . . . . ./. . M . M . ./U U U U U U U"
	for rule, want := range map[Rule]struct {
		last  string
		score int64
	}{
		Lines: {
			"M,M,M,M,M,M,M/M,_,-,-,-,M,-/-,-,-,-,-,-,-/-,-,-,-,-,-,-/R,-,-,-,-,-,-/G,P,-,-,-,G,B/U,U,U,U,U,U,U",
			32020,
		},
		Groups: {
			"G,G,B,R,G,P,G/B,_,R,B,B,Y,P/R,B,B,R,Y,P,G/Y,R,G,R,Y,G,P/B,P,G,B,R,R,Y/B,Y,P,R,Y,B,Y/U,U,U,U,U,U,U",
			96000,
		},
	} {
		current, err := Deal(Rules{rule, level}, 2048)
		require.NoError(t, err)
		for i := 0; !current.Over(); i++ {
			moves := legalMoves(current)
			current, _ = current.Next(moves[len(moves)-1-i%min(2, len(moves))])
		}
		assert.Equal(t, want.last, current.String())
		assert.Equal(t, want.score, current.Score())
	}
}
