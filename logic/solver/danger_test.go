//go:build !race

package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/survival"
	"tilewise/logic/twenty48"
)

func TestAMoveThatIsWellAheadIsStillCheckedForADeath(t *testing.T) {
	// Down must die within four moves, and Up is safe for seven.
	board := playtest.Board(t, "4,16,8,2,4/4,32,16,4,2/8,128,32,16,4/2,4,64,32,16/1024,256,2,64,32")
	for _, strength := range []Strength{Normal, Deep} {
		assert.Equal(t, grid.Up, New(strength).Choose(board).Best, strength)
		assert.Equal(t, grid.Up, New(strength).Advise(board).Best, strength)
	}
}

func TestMovesInEqualDangerAreStillToldApart(t *testing.T) {
	board := playtest.Board(t, "64,4,2,4,0/8,32,8,256,4/16,256,2,8,2048/8,2,4,16,4/2,4,2,128,2")
	plain := playtest.Survivor{FourChance: 0.1}
	require.InDelta(t, plain.Lives(board, grid.Up, 5), plain.Lives(board, grid.Right, 5), 1e-9)
	values := New(Normal).Advise(board).Values
	assert.NotEqual(t, values[grid.Up], values[grid.Right])
}

// longestLives returns the most new tiles that each direction can live through, up to the horizon.
func longestLives(board grid.Board, fourChance float64) (lives [4]int) {
	plain := playtest.Survivor{FourChance: fourChance}
	for dir := grid.Up; dir <= grid.Right; dir++ {
		for lives[dir] < survival.Horizon && plain.Lives(board, dir, lives[dir]+1) > 0 {
			lives[dir]++
		}
	}
	return lives
}

func TestNoSureDeathIsChosenWhereAnotherMoveCanLastLonger(t *testing.T) {
	boards := 40
	if *long {
		boards = 400
	}
	random := rand.New(rand.NewPCG(8, 8))
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		for _, fourChance := range []float64{0.1, 0.9} {
			solvers := []*Solver{NewForOdds(Normal, fourChance), NewForOdds(Deep, fourChance)}
			for found := 0; found < boards; {
				board := playtest.Crowded(random, size, 7+random.IntN(9))
				lives := longestLives(board, fourChance)
				longest := max(lives[0], lives[1], lives[2], lives[3])
				if !hasALateDeath(lives, longest) {
					continue
				}
				found++
				text := twenty48.BoardOf(board)
				for _, s := range solvers {
					require.Equal(t, longest, lives[s.Choose(board).Best], "%s %s", s.strength, text)
					require.Equal(t, longest, lives[s.Advise(board).Best], "%s %s", s.strength, text)
				}
			}
		}
	}
}

// hasALateDeath reports whether some direction is a trap that a glance would not show.
func hasALateDeath(lives [4]int, longest int) bool {
	for _, life := range lives {
		if life > 0 && life < longest {
			return true
		}
	}
	return false
}
