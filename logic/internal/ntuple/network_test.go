//go:build !race

package ntuple

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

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
