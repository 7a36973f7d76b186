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

func TestARunGoesOnFromItsCheckpointExactly(t *testing.T) {
	const size, samplesInARound = 5, 500
	c := &courses[2]
	play := func(dir string, rounds int) chance.Network {
		r, err := resume("test", dir, chance.NewNetwork(size), courseDecay, rand.NewPCG(1, 1))
		require.NoError(t, err)
		teacher := newTeacher(c, r.learner.network, r.random)
		playRound := func() float64 { return r.playRound(teacher, samplesInARound, firstPace) }
		require.NoError(t, r.finish(rounds, playRound))
		return r.learner.network
	}
	dir := t.TempDir()
	first := play(dir, 1)
	resumed := play(dir, 3)
	assert.False(t, slices.Equal(first, resumed))
	assert.True(t, slices.Equal(play(t.TempDir(), 3), resumed))
}
