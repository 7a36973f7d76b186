package main

import (
	"cmp"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"tilewise/logic/bank"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

const (
	// tries is how often each solver is shown each puzzle. Its judgement errs differently each time.
	tries = 16
	// Ratings are pulled toward the middle as if they had this spread, or one that all solve would have none.
	middle, spread = 1300, 600
)

// rate gives each candidate its fault, habits and rating. It leaves out those that would say nothing of a player.
// The known puzzles are tried too, and fix the scale.
func rate(fresh, known []candidate) (telling []candidate) {
	candidates := slices.Concat(fresh, known)
	solved := make([][]float64, len(candidates))
	newWorkers(func() *team { return newTeam(solvers) }).do(len(candidates), func(t *team, i int) {
		solved[i] = t.try(&candidates[i], rand.New(rand.NewPCG(uint64(i), 2)))
	})
	puzzles, players := fitRatings(solved)
	log.Printf("the solvers are rated %.0f", players)
	var shift float64
	for i, c := range known {
		shift += (float64(c.Rating) - puzzles[len(fresh)+i]) / float64(len(known))
	}
	for i, c := range candidates[:len(fresh)] {
		if tellsSkill(solved[i], players) {
			c.Rating, c.Habits = uint16(math.Round(puzzles[i]+shift)), habitsOf(c.Puzzle)
			telling = append(telling, c)
		}
	}
	return telling
}

// try returns the share of its tries in which each player found the answer. It also sets the fault.
func (t *team) try(c *candidate, random *rand.Rand) (solved []float64) {
	var chosen [4]int
	for _, player := range t.players {
		before := chosen[c.Answer]
		for range tries {
			dir, _, _ := player.Move(c.board, random)
			chosen[mirror.Direction(dir)]++
		}
		solved = append(solved, float64(chosen[c.Answer]-before)/tries)
	}
	c.Fault = slices.MaxFunc(
		c.wrong,
		func(a, b grid.Direction) int { return cmp.Compare(chosen[a], chosen[b]) },
	)
	return solved
}

// fitRatings finds those under which the results are likeliest, for the puzzles and the players in turn.
func fitRatings(solved [][]float64) (puzzles, players []float64) {
	const rounds = 100
	puzzles = slices.Repeat([]float64{middle}, len(solved))
	players = slices.Repeat([]float64{middle}, len(solved[0]))
	for range rounds {
		for i := range puzzles {
			puzzles[i] = refined(
				puzzles[i],
				players,
				func(player int) float64 { return 1 - solved[i][player] },
			)
		}
		for j := range players {
			players[j] = refined(players[j], puzzles, func(puzzle int) float64 { return solved[puzzle][j] })
		}
	}
	return puzzles, players
}

// refined takes one step of Newton's method, from the share that a rating won against each of its opponents.
func refined(rating float64, opponents []float64, won func(opponent int) float64) float64 {
	const pull = (bank.Unit / spread) * (bank.Unit / spread)
	slope, curve := pull*(middle-rating)/bank.Unit, pull
	for i, opponent := range opponents {
		expected := bank.Chance(rating, opponent)
		slope += won(i) - expected
		curve += expected * (1 - expected)
	}
	return rating + bank.Unit*max(-1, min(1, slope/curve))
}

// tellsSkill reports whether the stronger half of the players find an answer now and then, and more often than the rest.
func tellsSkill(solved, players []float64) bool {
	half := len(players) / 2
	median := slices.Sorted(slices.Values(players))[half]
	var weak, strong float64
	for j, rating := range players {
		if rating < median {
			weak += solved[j] / float64(half)
		} else {
			strong += solved[j] / float64(half)
		}
	}
	const leastFound = 0.3
	return strong > weak && strong >= leastFound
}

func habitsOf(p bank.Puzzle) (habits habit.Set) {
	for h := range habit.All.Each {
		watch := review.Watch{Habits: habit.SetOf(h), Corner: habit.BottomLeft}
		keeps := watch.Keeps(p.Board().Grid(), twenty48.StandardFourChance)
		if keeps.Has(p.Answer) && !keeps.Has(p.Fault) {
			habits |= habit.SetOf(h)
		}
	}
	return habits
}
