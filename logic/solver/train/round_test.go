package main

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/solver/internal/ntuple"
)

func TestAShortRoundLearnsAndRepeatsExactly(t *testing.T) {
	var seen [2]*progress
	for i := range seen {
		m, err := newMemory()
		require.NoError(t, err)
		m.rounds = 1 // Past the guidance, so that all that it knows is learned.
		seen[i] = (&learner{ntuple.Race, m}).playRound(300_000, func(source *rand.PCG) curriculum {
			return &raceDrills{source: source, random: rand.New(source)}
		})
	}
	assert.Equal(t, seen[0], seen[1])
	assert.Greater(t, seen[0].points/seen[0].games, 5000.0, "greedy play gets about 3,000")
}
