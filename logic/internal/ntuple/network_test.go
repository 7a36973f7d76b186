//go:build !race

package ntuple

import (
	"bytes"
	"io"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/asset"
	"tilewise/logic/internal/bitboard"
)

func TestWeightsReadBackAndACutFileIsRefused(t *testing.T) {
	written, read := new(Weights), new(Weights)
	written[0], written[StageSize], written[1], written[Size-1] = math.MinInt16, math.MaxInt16, 64, -1
	for part := range Parts {
		var file bytes.Buffer
		require.NoError(t, written.Write(part, &file))
		require.Error(t, new(Weights).read(part, bytes.NewReader(file.Bytes()[:file.Len()/2])))
		require.NoError(t, read.read(part, &file))
	}
	require.True(t, slices.Equal(written[:], read[:]))
}

func TestABoardLoadsOnlyItsStageAndThoseBefore(t *testing.T) {
	var (
		mutex  sync.Mutex
		opened []string
	)
	n := New(func(name string) io.Reader {
		mutex.Lock()
		defer mutex.Unlock()
		opened = append(opened, name)
		return asset.Open(asset.Solver + name)
	})
	const early, lastStretch bitboard.Board = 0x0001_0123, 0x0001_0078_29ab_1cde
	assert.InDelta(t, Safe, n.OpeningValue(early), Safe/20)
	assert.Equal(t, []string{opening.Name()}, opened)
	assert.InDelta(t, Safe, n.Value(early), Safe/10)
	assert.ElementsMatch(t, []string{opening.Name(), shared.Name(), Part(0).Name()}, opened)
	assert.Less(t, n.Value(lastStretch), n.Value(early))
	assert.Len(t, opened, int(Parts))
}
