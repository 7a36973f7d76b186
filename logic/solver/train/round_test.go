//go:build !race

package main

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/ntuple"
)

var roundLength = flag.Int("moves", 50_000, "play `N` moves in each round")

func TestARoundLearnsAndGoesOnFromACheckpointExactly(t *testing.T) {
	short := lesson{moves: *roundLength, pace: 1, wreckedShare: 0.1, drills: &crowdedDrills}
	unbroken, teacher := newMemory(), newTeacher(endgame.Shipped)
	first := unbroken.playRound(short, teacher)
	path := filepath.Join(t.TempDir(), "network")
	require.NoError(t, unbroken.save(path))
	second := unbroken.playRound(short, teacher)
	assert.Less(t, second.byStage[0].deathRate(), 0.8*first.byStage[0].deathRate())

	resumed := newMemory()
	require.NoError(t, resumed.load(path))
	assert.Equal(t, second, resumed.playRound(short, teacher))
	assert.True(t, slices.Equal(unbroken.bytes(), resumed.bytes()))
}

func TestAnOpeningLearnsAndLeavesTheStagesAlone(t *testing.T) {
	short, m := opening(1), newMemory()
	short.moves = 4 * *roundLength
	first := m.playRound(short, nil)
	second := m.playRound(short, nil)
	assert.Less(t, second.byStage[0].drills, first.byStage[0].drills, "its games last longer")
	hasLearned := func(weight float32) bool { return weight != 0 }
	assert.False(t, slices.ContainsFunc(m.weights[:ntuple.OpeningStart], hasLearned))
}
