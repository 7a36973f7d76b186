package solver

import (
	"math/rand/v2"

	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

const playouts = 100

// monteCarlo is the baseline: it values each direction by the mean score of random games after it.
// Its chance comes from the board alone.
func monteCarlo[B comparable](m search.Model[B], b B, odds twenty48.Odds) (values [4]int64) {
	random := rand.New(rand.NewPCG(m.Hash(b), playouts))
	var (
		first, later search.Options[B]
		spawns       []B
	)
	m.Push(b, &first)
	for dir, start := range first.After {
		if values[dir] = search.Blocked; start == b {
			continue
		}
		var points int64
		for range playouts {
			for after, live := start, true; live; {
				spawns = m.Spawns(after, spawns[:0])
				draw := random.IntN(twenty48.WholeOdds * len(spawns) / 2)
				next := spawns[draw/twenty48.WholeOdds*2]
				if int64(draw%twenty48.WholeOdds) < odds.Fours() {
					next = spawns[draw/twenty48.WholeOdds*2+1]
				}
				m.Push(next, &later)
				legal := make([]int, 0, len(later.After))
				for way := range later.After {
					if later.After[way] != next {
						legal = append(legal, way)
					}
				}
				if live = len(legal) > 0; live {
					way := legal[random.IntN(len(legal))]
					after, points = later.After[way], points+later.Gained[way]
				}
			}
		}
		values[dir] = first.Gained[dir] + points/playouts
	}
	return values
}
