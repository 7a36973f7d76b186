package ntuple

import (
	"bytes"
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
}

func TestWeightsReadBackAndACutFileIsRefused(t *testing.T) {
	written := new(Network)
	written[0], written[StageSize], written[1], written[Size-1] = math.MinInt16, math.MaxInt16, 64, -1
	var file bytes.Buffer
	require.NoError(t, written.Write(&file))
	read, err := Read(bytes.NewReader(file.Bytes()))
	require.NoError(t, err)
	require.True(t, slices.Equal(written[:], read[:]))
	_, err = Read(bytes.NewReader(file.Bytes()[:file.Len()/2]))
	require.Error(t, err)
}
