package main

import (
	"cmp"
	"context"
	"slices"

	"tilewise/logic/bank"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

// kind is a band of ratings, and the rarest habit of a puzzle. That is habit.Count if it has none.
type kind struct {
	band  uint16
	habit habit.Habit
}

// mixed returns the candidates with a largest tile, one of each kind in turn. Most would otherwise be easy ones
// about a full board.
func mixed(all []candidate, tile int64) []candidate {
	const bandWidth = 150
	candidates := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return c.topTile() != tile })
	var uses [habit.Count + 1]int
	for _, c := range candidates {
		for h := range c.Habits.Each {
			uses[h]++
		}
	}
	uses[habit.Count] = len(candidates) + 1
	seen, turns := map[kind]int{}, map[bank.Puzzle]int{}
	for _, c := range candidates {
		k := kind{c.Rating / bandWidth, habit.Count}
		for h := range c.Habits.Each {
			if uses[h] < uses[k.habit] {
				k.habit = h
			}
		}
		turns[c.Puzzle] = seen[k]
		seen[k]++
	}
	slices.SortStableFunc(
		candidates,
		func(a, b candidate) int { return cmp.Compare(turns[a.Puzzle], turns[b.Puzzle]) },
	)
	return candidates
}

type referee struct {
	judge    *review.Judge
	champion *solver.Solver
}

func newReferee() *referee {
	return &referee{review.NewJudge(twenty48.StandardFourChance), solver.New(solver.Normal)}
}

// confirm returns the first so many candidates that are fair, and how many it tried for that.
func confirm(candidates []candidate, count int) (kept []bank.Puzzle, tried int) {
	referees := newWorkers(newReferee)
	for len(kept) < count && tried < len(candidates) {
		batch := candidates[tried:min(len(candidates), tried+count-len(kept))]
		areFair := make([]bool, len(batch))
		referees.do(len(batch), func(r *referee, i int) { areFair[i] = r.isFair(&batch[i]) })
		for i, c := range batch {
			if areFair[i] {
				kept = append(kept, c.Puzzle)
			}
		}
		tried += len(batch)
	}
	return kept, tried
}

// isFair reports whether the solver plays the answer too, and every other move proves costly.
func (r *referee) isFair(c *candidate) bool {
	board := c.Board().Grid()
	isCheap := func(dir grid.Direction) bool { return !r.judge.IsCostly(context.Background(), board, dir) }
	return r.champion.Choose(board).Best == c.Answer && !slices.ContainsFunc(c.wrong, isCheap)
}
