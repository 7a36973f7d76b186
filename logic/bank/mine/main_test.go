//go:build !race

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/bank"
	"tilewise/logic/twenty48"
)

func TestMiningGivesPuzzlesThatSurviveTheirFile(t *testing.T) {
	puzzles := renew(nil, quotas{256: 2})
	require.Len(t, puzzles, 2)
	assert.EqualValues(t, 256, twenty48.TopTile(puzzles[0].Board().Grid()))
	assert.NotEqual(t, puzzles[0].Answer, puzzles[0].Fault)
	file, err := bank.Encode(puzzles)
	require.NoError(t, err)
	decoded, err := bank.Decode(file)
	require.NoError(t, err)
	assert.Equal(t, puzzles, decoded)
}

func TestRenewingKeepsWhatDatesAreDrawnFromAndDropsALatePuzzleThatIsWrong(t *testing.T) {
	all, err := read("../../../resources/" + bank.FileName)
	require.NoError(t, err)
	early, late, wrong := all[0], all[len(all)-1], all[len(all)-2]
	early.Answer, early.Fault = early.Fault, early.Answer
	wrong.Answer, wrong.Fault = wrong.Fault, wrong.Answer
	renewed := renew([]bank.Puzzle{early, wrong, late}, quotas{64: 1, 8192: 1})
	assert.Equal(t, []bank.Puzzle{early, late}, renewed)
}

func TestFittingRecoversTheRatingsThatResultsCameFrom(t *testing.T) {
	players := []float64{900, 1000, 1100, 1200, 1400, 1500, 1600, 1700}
	var solved [][]float64
	for rating := 1100.0; rating <= 1500; rating += 10 {
		var row []float64
		for _, player := range players {
			row = append(row, bank.Chance(player, rating))
		}
		solved = append(solved, row)
	}
	fittedPuzzles, fittedPlayers := fitRatings(solved)
	assert.InDeltaSlice(t, players, fittedPlayers, 20)
	assert.InDelta(t, 1100, fittedPuzzles[0], 20)
	assert.InDelta(t, 1500, fittedPuzzles[len(solved)-1], 20)
}
