package solver

import (
	"math/rand/v2"
	"slices"

	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

const playouts = 100

// monteCarlo is the baseline: it values each direction by the mean score of random games after it.
// Its chance comes from the board alone.
func monteCarlo[B comparable](rules search.Rules[B], points func(B) int64, b B, odds twenty48.Odds) Advice {
	random := rand.New(rand.NewPCG(rules.Hash(b), playouts))
	var (
		values       [4]int64
		first, later [4]B
		spawns       []B
	)
	rules.Push(b, &first)
	for dir, start := range first {
		if values[dir] = search.Blocked; start == b {
			continue
		}
		var scored int64
		for range playouts {
			for after := start; ; {
				spawns = rules.Spawns(after, spawns[:0])
				draw := random.IntN(twenty48.WholeOdds * len(spawns) / 2)
				next := spawns[draw/twenty48.WholeOdds*2]
				if int64(draw%twenty48.WholeOdds) < odds.Fours() {
					next = spawns[draw/twenty48.WholeOdds*2+1]
					scored -= 4 // The board's points take it for a merge.
				}
				rules.Push(next, &later)
				legal := slices.DeleteFunc(later[:], func(pushed B) bool { return pushed == next })
				if len(legal) == 0 {
					scored += points(next) - points(b)
					break
				}
				after = legal[random.IntN(len(legal))]
			}
		}
		values[dir] = scored / playouts
	}
	return newAdvice(values, true)
}
