package endgame

import "math"

// risk is the square root of the chance of failing, from 0 to lost. In sixteen bits, that tells apart the
// small risks on which most moves turn.
type risk uint16

const lost risk = math.MaxUint16

func riskOf(c Chance) risk {
	return risk(math.Round(math.Sqrt(float64(Sure-c)/float64(Sure)) * float64(lost)))
}

func (r risk) squared() uint64 { return uint64(r) * uint64(r) }

func (r risk) chance() Chance { return Sure - Chance(r.squared()*uint64(Sure)/lost.squared()) }
