package review

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

func TestALossThatIsShownAsTenIsAlwaysAMistake(t *testing.T) {
	for _, chances := range [][2]float32{{80.6, 71.2}, {80.4, 69.6}, {99.2, 90}} {
		m := faulty(chances[0], chances[1])
		assert.Equal(t, Figure{Points: 10}, m.Loss(m.Played), chances)
		assert.Equal(t, Mistake, m.Grade(), chances)
	}
	m := faulty(80.4, 70.5)
	assert.Equal(t, Figure{Points: 9}, m.Loss(m.Played))
	assert.Equal(t, Inaccuracy, m.Grade())
}

func TestALossIsTheDifferenceOfTheFiguresAndOneLossHasOneGrade(t *testing.T) {
	random, grades := rand.New(rand.NewPCG(5, 5)), map[float32]Grade{}
	for range 5000 {
		best := 100 * random.Float32()
		m := faulty(best, best*random.Float32())
		m.Exact = [4]bool{random.IntN(4) == 0, random.IntN(4) == 0}
		lost := m.ChanceLost(grid.Down)
		require.InDelta(t, m.Figure(grid.Up).Points-m.Figure(grid.Down).Points, lost, 1e-4, m)
		require.Equal(t, best < 10, m.Loss(grid.Down).HasDecimal)
		if earlier, isKnown := grades[lost]; isKnown {
			require.Equal(t, earlier, m.Grade(), m)
		}
		grades[lost] = m.Grade()
	}
}
