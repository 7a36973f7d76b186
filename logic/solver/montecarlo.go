package solver

import (
	"math/rand/v2"

	"tilewise/logic/solver/internal/odds"
)

const playouts = 100

// monteCarlo is the baseline: it values each direction by the mean score of random games after it.
// Its chance comes from the board alone.
func monteCarlo[B comparable](m model[B], b B, o odds.Odds) (values [4]int64) {
	random := rand.New(rand.NewPCG(m.hash(b), playouts))
	var (
		first, later options[B]
		spawns       []B
	)
	m.push(b, &first)
	for dir, start := range first.after {
		if values[dir] = blocked; start == b {
			continue
		}
		var points int64
		for range playouts {
			for after, live := start, true; live; {
				spawns = m.spawns(after, spawns[:0])
				draw := random.IntN(odds.Whole * len(spawns) / 2)
				next := spawns[draw/odds.Whole*2]
				if int64(draw%odds.Whole) < o.Fours() {
					next = spawns[draw/odds.Whole*2+1]
				}
				m.push(next, &later)
				legal := make([]int, 0, len(later.after))
				for way := range later.after {
					if later.after[way] != next {
						legal = append(legal, way)
					}
				}
				if live = len(legal) > 0; live {
					way := legal[random.IntN(len(legal))]
					after, points = later.after[way], points+later.gained[way]
				}
			}
		}
		values[dir] = first.gained[dir] + points/playouts
	}
	return values
}
