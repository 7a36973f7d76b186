package main

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

// boardOf reads an exponent for each cell, in reading order.
func boardOf(t *testing.T, digits string) (b bitboard.Board) {
	t.Helper()
	for cell := range cells {
		exponent, err := strconv.ParseUint(digits[cell:cell+1], 16, 4)
		require.NoError(t, err)
		b = b.With(cell, uint8(exponent))
	}
	return b
}

func TestStraysAreTheLargeTilesOutsideABlockOrASnake(t *testing.T) {
	for digits, want := range map[string]int{
		"eda0cb9000000012": 0,
		"ec00db00a9000012": 0,
		"edcb789a00000012": 0,
		"000b009c001d000e": 1,
		"1e00000000000000": 1,
		"0600000000000000": 0,
		"e00dcb0000000000": 1,
	} {
		assert.Equal(t, want, strays(boardOf(t, digits)), digits)
	}
}

func TestArrangedBoardsLieInTheirStretchAndWrecksKeepTheirLargeTiles(t *testing.T) {
	dice := rand.NewPCG(1, 1)
	random := rand.New(dice)
	for stretch := range stretches {
		b := arranged(stretch, someStyle(random))
		require.Equal(t, stretch, ntuple.Stretch(b))
		require.Zero(t, strays(b))
		require.GreaterOrEqual(t, wreck(b, random, dice).Sum(), b.Sum())
	}
}
