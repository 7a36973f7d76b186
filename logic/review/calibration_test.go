//go:build !race

package review

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/solver"
)

var thorough = flag.Bool("thorough", false, "calibrate on the games of docs/review.md")

// firstLegal plays the first direction in an order that can be played.
func firstLegal(order func() []grid.Direction) func(grid.State) (grid.Move, bool) {
	return func(state grid.State) (grid.Move, bool) {
		for _, dir := range order() {
			if _, ok := state.Next(grid.Move{Dir: dir}); ok {
				return grid.Move{Dir: dir}, true
			}
		}
		return grid.Move{}, false
	}
}

func newPlayer(name string) func(grid.State) (grid.Move, bool) {
	random, ways := rand.New(rand.NewPCG(1, 1)), []grid.Direction{grid.Left, grid.Down, grid.Right, grid.Up}
	switch name {
	case "random":
		return firstLegal(func() []grid.Direction {
			random.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
			return ways
		})
	case "circling":
		return func(state grid.State) (grid.Move, bool) {
			m, ok := firstLegal(func() []grid.Direction { return ways })(state)
			next := slices.Index(ways, m.Dir) + 1
			ways = slices.Concat(ways[next:], ways[:next])
			return m, ok
		}
	case "corner":
		return firstLegal(func() []grid.Direction { return ways })
	}
	return solver.New(solver.Strength(name)).Move
}

func TestAccuracyRanksPlayersAsTheirScoresDo(t *testing.T) {
	type result struct{ score, accuracy float64 }
	for size := 4; size <= 6; size++ {
		results := map[string]result{}
		for _, name := range []string{"random", "circling", "corner", "deep"} {
			games, most := []int{60, 6, 1}[size-4], 12_000
			if *thorough {
				games, most = games*5, 70_000
			}
			if name == "deep" {
				games, most = 1, most/4
			}
			var mean result
			player := newPlayer(name)
			for seed := range games {
				game := playWith(t, playtest.Dealt(t, size, uint64(seed)), most, player)
				mean.score += float64(game.State().Score()) / float64(games)
				mean.accuracy += reviewOf(t, game).Accuracy / float64(games)
			}
			results[name] = mean
			t.Logf("%d×%[1]d %-8s %3d games, mean score %8.0f, accuracy %5.1f", size, name, games, mean.score, mean.accuracy)
		}
		assert.GreaterOrEqual(t, results["deep"].accuracy, 95.0)
		assert.Less(t, max(results["random"].accuracy, results["circling"].accuracy), 65.0)
		delete(results, "deep") // Its game is cut short, so its score says nothing.
		for name, one := range results {
			for other, two := range results {
				// Closer scores than this are a tie in so few games.
				if one.score > 1.5*two.score {
					assert.Greater(t, one.accuracy, two.accuracy, "%d×%[1]d: %s and %s", size, name, other)
				}
			}
		}
	}
}
