package solver

import (
	"math/bits"

	"tilewise/logic/grid"
	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/search"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// inPoints turns each direction's chance of living on into the points that it can expect, some of which are sure.
func (s *Solver) inPoints(b *grid.Board, values, sure [4]int64) Advice {
	wide := wideboard.Of(b)
	toCome := s.outlook.finalScore(wide.Sum()) - wideboard.Points(wide)
	for dir, value := range values {
		if value != search.Blocked {
			values[dir] = sure[dir] + scale(toCome-sure[dir], value)
		}
	}
	return newAdvice(values, true)
}

// ownPoints go by the real tiles, where the search may have seen smaller ones.
func ownPoints(b *grid.Board) (points [4]int64) {
	tiles := twenty48.BoardOf(*b)
	for dir := range points {
		_, points[dir] = tiles.Slide(grid.Direction(dir))
	}
	return points
}

// withSearch turns a value of the network into the solver's own chance. The network learns from play
// with no search, and the search escapes most small risks but few large ones: where such play dies
// in 1%, 5% and 12% of stretches, the solver dies in about 0.1%, 0.5% and 2%.
func withSearch(value int64) int64 {
	const leastShare = 16
	risk := safe - value
	squared := max(0, risk) * risk / safe
	return safe - ((leastShare-1)*squared+risk)/leastShare
}

// scale returns a share of some points. It takes two steps because a product could overflow.
func scale(points, share int64) int64 { return points/safe*share + points%safe*share/safe }

// pointsFor returns the score of a game that has merged a sum of tiles as far as it goes, from 2s.
func pointsFor(sum int64) (points int64) {
	for ; sum != 0; sum &= sum - 1 {
		exponent := bits.TrailingZeros64(uint64(sum))
		points += int64(exponent-1) << exponent
	}
	return points
}

// deathRates are about how often the solver dies in a stretch, out of safe, by the large tiles that it
// carries through it. With any more it is lost.
var deathRates = [...]int64{4: safe / 3000, 5: safe / 400, 6: safe / 100, 7: safe * 15 / 100, 8: safe * 5 / 6}

// outlook works out the score at which a game will end, and remembers it for one stretch.
type outlook struct{ stretch, score int64 }

// finalScore leaves out the risks within the network's horizon, as a direction's value has those.
func (o *outlook) finalScore(sum int64) int64 {
	first := ntuple.StretchOf(sum)
	if o.score != 0 && o.stretch == first {
		return o.score
	}
	// stretchFade is the share of the horizon that reaches past a stretch, whose moves add 2.2 each.
	const stretchFade = safe - safe*ntuple.StretchSum*10/22/ntuple.Horizon
	*o = outlook{stretch: first}
	alive, inSight := int64(safe), int64(safe)
	for stretch := first; alive > 0; stretch++ {
		rate := int64(safe)
		if walls := bits.OnesCount64(uint64(stretch)); walls < len(deathRates) {
			rate = deathRates[walls]
		}
		dying := scale(alive, scale(rate, safe-inSight))
		o.score += scale(pointsFor((stretch+1)*ntuple.StretchSum-2), dying)
		alive -= dying
		inSight = scale(inSight, stretchFade)
	}
	return o.score
}
