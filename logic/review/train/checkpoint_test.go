//go:build !race

package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/internal/chance"
)

// The late course has a champion's game to go on with, and the larger boards go back into their last one.
func TestARunGoesOnFromItsCheckpointExactly(t *testing.T) {
	const samplesInARound = 500
	for _, c := range courses[1:3] {
		play := func(dir string, rounds int) chance.Network {
			r, err := resume("test", dir, chance.NewNetwork(c.size), courseDecay, rand.NewPCG(1, 1))
			require.NoError(t, err)
			teacher := newTeacher(&c, r.learner.network, r.random)
			playRound := func() float64 { return r.playRound(teacher, samplesInARound, firstPace) }
			require.NoError(t, r.finish(rounds, playRound))
			return r.learner.network
		}
		dir := t.TempDir()
		first := play(dir, 2)
		resumed := play(dir, 5)
		assert.False(t, slices.Equal(first, resumed), c.subject)
		assert.True(t, slices.Equal(play(t.TempDir(), 5), resumed), c.subject)
	}
}
