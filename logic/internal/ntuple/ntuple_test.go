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
	require.Equal(t, uint32(OpeningStart-1), slices.Max(got[:]))
	LocateOpening(math.MaxUint64, &got)
	require.Equal(t, uint32(Size-1), slices.Max(got[:OpeningPlaces]))
	require.NotPanics(t, func() { Prefetch(new([Size]int8), &got) })
}

func TestASnakeHasItsFourLargestTilesAlongAnEdge(t *testing.T) {
	// The top left cell is the last digit.
	for b, want := range map[bitboard.Board]bool{
		0x0001_0012_5612_7cde: true,
		0x000d_001c_0029_0a1e: false,
		0x0007_001c_002d_013e: true,
		0xedcb_0001_0000_0000: true,
		0x0000_0012_09ab_7cde: false,
		0x0000_0012_0012_6cde: false,
		0x0000_0012_0012_9abc: false,
	} {
		require.Equal(t, want, IsSnake(b), "%016x", b)
	}
}
