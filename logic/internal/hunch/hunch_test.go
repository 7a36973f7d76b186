package hunch

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/wideboard"
)

func packed(t *testing.T, board string) bitboard.Board {
	return new(wideboard.Of(new(playtest.Board(t, board)))).Packed()
}

func TestTheShippedHunchPrefersAChainToTheSameTilesScattered(t *testing.T) {
	chain := Shipped().Value(packed(t, "0,0,0,0/2,0,0,0/4,8,16,32/512,256,128,64"))
	scattered := Shipped().Value(packed(t, "0,64,0,0/2,512,4,128/0,8,256,16/32,0,0,0"))
	assert.Greater(t, chain, scattered+1)
}

func TestWhatIsLearnedSurvivesAFile(t *testing.T) {
	n, board := new(Network), packed(t, "2,4,8,16/32,64,128,256/512,1024,4,2/8,0,32,0")
	n.Adjust(board, 5)
	var file bytes.Buffer
	require.NoError(t, n.Write(&file))
	read, err := Read(&file)
	require.NoError(t, err)
	assert.InDelta(t, 5, read.Value(board), 0.6)
}
