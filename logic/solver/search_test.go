package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/search"
)

func TestAllDirectionsAreSearchedEquallyDeepWhenAllAreAskedFor(t *testing.T) {
	const depth = 3
	random, s := rand.New(rand.NewPCG(3, 3)), New(Normal)
	var cutShort int
	for range 20 {
		small, _ := toSmall(new(randomBoard(random, 4, 10).Grid()))
		all := s.searchSmall(small, depth, search.AllDirections)
		var moves [4]bitboard.Board
		bitboard.Table().Push(small, &moves)
		for dir, after := range moves {
			if after != small {
				require.Equal(t, s.searchFrom(small).Expect(after, depth), all[dir])
			}
		}
		if s.searchSmall(small, depth, search.Contenders) != all {
			cutShort++
		}
	}
	assert.Positive(t, cutShort, "a move alone should take less work")
}

func TestTheSearchWeighsA4AsTheGameDoes(t *testing.T) {
	// Left leaves the one empty cell under a 2. Another 2 starts a chain of merges, and a 4 ends the game.
	const (
		small = "64,128,16,8/128,256,64,4/256,64,128,2/0,512,32,1024"
		large = "8,16,32,64,16/64,128,256,16,8/128,256,64,32,4/256,64,128,64,2/0,512,32,1024,128"
	)
	for _, text := range []string{small, large} {
		board := playtest.Board(t, text)
		for _, strength := range []Strength{Normal, Deep, MonteCarlo} {
			twos, fours := NewForOdds(strength, 0).Advise(board), NewForOdds(strength, 1).Advise(board)
			assert.Greater(t, twos.Values[grid.Left], fours.Values[grid.Left], "%s %s", strength, text)
		}
	}
}
