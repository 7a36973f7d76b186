package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/internal/endgame"
)

func TestAnUnknownNetworkIsRefused(t *testing.T) {
	_, err := trainersNamed([]string{"5x5", "4x4"})
	const known = "4x4-block, 4x4-early, 4x4-late, 4x4-snake, 5x5, 6x6"
	require.EqualError(t, err, `"4x4" is not a network: use `+known)

	for count, names := range map[int][]string{1: {"5x5"}, len(courses) + len(endgame.Shapes): nil} {
		chosen, err := trainersNamed(names)
		require.NoError(t, err)
		assert.Len(t, chosen, count)
	}
}
