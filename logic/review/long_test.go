//go:build !race

package review

import (
	"flag"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

var long = flag.Bool("long", false, "judge every known endgame, and more moves of each game")

func TestAComputedEndgameHasItsComputedChances(t *testing.T) {
	endgames := playtest.Endgames(t)
	if !*long {
		endgames = endgames[1:4] // Each further table takes up to a second.
	}
	var exact int
	for _, e := range endgames {
		c := newStandardJudge().Weigh(playtest.Board(t, e.Board))
		require.Equal(t, e.Goal, c.Goal.Tile)
		assert.True(t, c.IsForPerfectPlay, e.Board)
		for dir := range c.Directions {
			if e.Chances[dir] == 0 {
				assert.False(t, c.Exact[dir], "%s %s", e.Board, dir)
				assert.Positive(
					t,
					c.Chances[dir],
					"%s: %s leaves the formation, and is estimated",
					e.Board,
					dir,
				)
				continue
			}
			if !c.Exact[dir] {
				// Only the table of ten free cells, in which two more tiles may move, can overrule it.
				assert.Greater(t, float64(c.Chances[dir]), 100*e.Chances[dir]+1, "%s %s", e.Board, dir)
				continue
			}
			exact++
			assert.InDelta(t, 100*e.Chances[dir], c.Chances[dir], 0.15, "%s %s", e.Board, dir)
			if c.Exact[c.Best] {
				lost := math.Floor(100*e.Chances[c.Best]) - math.Floor(100*e.Chances[dir])
				assert.Equal(t, lost >= 5, c.GradeOf(dir) >= Inaccuracy, "%s %s", e.Board, dir)
			}
		}
	}
	assert.GreaterOrEqual(t, exact, 5)
}

func TestTheReasonsInAGameAreTrueOfItsBoards(t *testing.T) {
	lastMoves := 40
	if *long {
		lastMoves = 150
	}
	seen := map[Reason]bool{}
	for seed, style := range styles {
		game := newSubject(style.style, levels[4][1].skill, 4).playGame(t, seed)
		judge, moves := newStandardJudge(), len(game.Record().Moves)
		for at := max(0, moves-lastMoves); at < moves; at++ {
			board := game.At(at).Board()
			c := judge.Weigh(board)
			for dir := range c.Directions {
				if c.GradeOf(dir) >= Inaccuracy {
					m := Move{Played: dir, Choices: c, Why: new(judge.explain(board, &c, dir))}
					requireTrue(t, board, &m)
					seen[m.Why.Reason] = true
				}
			}
		}
	}
	assert.GreaterOrEqual(t, len(seen), 8, seen)
}
