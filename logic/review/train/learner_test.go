//go:build !race

package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/internal/chance"
	"tilewise/logic/twenty48"
)

func TestTheSlopeIsThatOfTheCrossEntropy(t *testing.T) {
	const nudge = 1e-3
	random := rand.New(rand.NewPCG(1, 1))
	l, after := newLearner(chance.NewNetwork(4), courseDecay, random), layOut(4, 11, random)
	s := sample{After: after, Goal: chance.GoalOf(&after, 4), Odds: twenty48.StandardOdds, Target: 1}
	l.study(&s)
	loss := func() float64 { return -math.Log(float64(l.network.Estimate(&l.pass, &s.After, s.Goal, s.Odds))) }
	input, hidden := chance.InputRows+int(l.pass.Inputs[3].Row), int(l.pass.Active[0].Row)
	for _, row := range []int{input, hidden, chance.OutputRow} {
		for unit := range 16 {
			before := loss()
			l.network[row][unit] += nudge
			assert.InDelta(t, (loss()-before)/nudge, l.slope[row][unit], 1e-3, "row %d, unit %d", row, unit)
			l.network[row][unit] -= nudge
		}
	}
}

func TestEveryCourseGivesSamplesOfItsSubjectAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, c := range courses {
		teacher := newTeacher(&c, newLearner(chance.NewNetwork(c.size), courseDecay, random).network, random)
		var samples []sample
		for len(samples) < 300 {
			samples = teacher.playEpisodes(samples)
		}
		for _, s := range samples {
			require.Equal(t, c.subject, s.Goal.Subject())
			require.True(t, s.Target >= 0 && s.Target <= 1 && !s.Goal.IsReached(&s.After))
		}
	}
}
