package ntuple

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/logic/internal/bitboard"
)

func TestTheAssemblyAgreesWithItsTwinAndStaysInTheTables(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var got, want Places
	for range 20_000 {
		b := bitboard.Board(random.Uint64())
		stage := Stage(random.IntN(int(Stages)))
		layouts[stage].locate(b, &got)
		layouts[stage].locateInGo(b, &want)
		require.Equal(t, want, got)
	}
	layouts[Stages-1].locate(math.MaxUint64, &got)
	require.Equal(t, uint32(int(Stages)*StageSize-1), slices.Max(got[:stagedShapes*symmetries]))
	require.Equal(t, uint32(Size-1), slices.Max(got[:]))
	require.NotPanics(t, func() { Prefetch(new([Size]int8), &got) })
}
