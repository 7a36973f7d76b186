package ntuple

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/logic/solver/internal/bitboard"
)

func TestTheAssemblyAgreesWithItsTwinAndStaysInTheTables(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var got, want Places
	for range 20_000 {
		b := bitboard.Board(random.Uint64())
		layouts[Summit].locate(b, &got)
		layouts[Summit].locateInGo(b, &want)
		require.Equal(t, want, got)
	}
	layouts[Summit].locate(math.MaxUint64, &got)
	require.Equal(t, uint32(Size-1), slices.Max(got[:]))
}

func TestWeightsReadBackAndACutFileIsRefused(t *testing.T) {
	written := new(Network)
	written[Race][0], written[Race][1], written[Summit][Size-1] = math.MinInt16, 64, math.MaxInt16
	var file bytes.Buffer
	require.NoError(t, written.Write(&file))
	read, err := Read(bytes.NewReader(file.Bytes()))
	require.NoError(t, err)
	require.True(t, slices.Equal(written[Race][:], read[Race][:]) && slices.Equal(written[Summit][:], read[Summit][:]))
	_, err = Read(bytes.NewReader(file.Bytes()[:file.Len()/2]))
	require.Error(t, err)
}
