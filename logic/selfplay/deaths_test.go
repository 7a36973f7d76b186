package selfplay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

func TestDeathsOnBothSidesOfALargeMergeShareAStretch(t *testing.T) {
	var deaths Deaths
	for _, board := range []string{
		"16384,8192,4096,2048/128,256,512,1024/64,32,8,4/2,4,2,8",  // 32,764
		"16384,8192,4096,2048/128,256,512,1024/64,32,16,8/2,4,2,4", // 32,772
		"512,256,128,64/4,8,16,32/2,4,2,4/4,2,4,2",
		"2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", // Stopped alive.
	} {
		deaths.Add(Result{Last: playtest.Typed(t, board).State()})
	}
	assert.Equal(t, []Stretch{
		{From: 992, To: 1087, Games: 1, Share: 0.25},
		{From: 31744, To: 34815, Games: 2, Share: 1},
	}, deaths.Stretches())
}

func TestStretchesLeaveNoGapAndDoNotOverlap(t *testing.T) {
	last := stretchAround(2)
	for sum := int64(2); sum < 70_000; sum += 2 {
		s := stretchAround(sum)
		require.True(t, s.From <= sum && sum <= s.To, "%d is not in %+v", sum, s)
		require.True(t, s == last || s.From == last.To+1, "%+v follows %+v", s, last)
		last = s
	}
}
