package endgame

// Recipe describes a digest.
type Recipe struct {
	// Name is that of its file: the shape, how many tiles are held, and the tile to be built.
	Name      string
	Formation Formation
	// Chain has the cells of the held tiles that the merge may run on into, in their order.
	Chain []uint8
	// Untidy is what a game is worth once a held tile is out of its place.
	Untidy Chance
	// Worth is the share of games that a position must save to be kept.
	Worth float64
}

const (
	// spareSum is how far past the merge the free tiles may add up. Good play wins few games beyond it.
	spareSum = 48
	// carelessSum is what people may pile up beside a small target, and still merge it.
	carelessSum = 384
	// settledTarget is a 64. Most that can go wrong after a merge does so before another 64 is built.
	settledTarget = 6
)

// NewWhole computes the table in which any merge is a win.
func NewWhole(f Formation) *Whole { return newWhole(f, max(f.mostSum(), carelessSum), isWon) }

func isWon(outcome) Chance { return Sure }

// table counts a merge for less if the few tiles that it leaves may force a held one out of its place. A table
// does not know the held tiles, so the merge must be as safe if it stops there as if it runs on along the chain.
func (r *Recipe) table() *Whole {
	f := r.Formation
	settled := Formation{f.held | 1<<f.targetCell, settledTarget, f.targetCell}
	settling := newWhole(settled, settled.mostSum(), isWon)
	runningOn := r.chanceOfChain()
	return newWhole(f, f.mostSum(), func(merge outcome) Chance {
		if merge.untidy() {
			return r.Untidy
		}
		left := f.leftBy(merge)
		settles := r.Untidy + (Sure - r.Untidy).times(settling.risk(outcome(left)).chance())
		return max(r.Untidy, settles.times(runningOn(left)))
	})
}

// chanceOfChain returns what the next merge of the chain is worth, by the free tiles that this one leaves.
func (r *Recipe) chanceOfChain() func(left freeTiles) Chance {
	if len(r.Chain) == 0 {
		return func(freeTiles) Chance { return Sure }
	}
	// Two 64s stand for the merged tile and the held one, whatever those are.
	merged := r.Formation.targetCell
	f := Formation{r.Formation.held &^ (1 << merged), settledTarget, r.Chain[0]}
	next := (&Recipe{Formation: f, Chain: r.Chain[1:], Untidy: r.Untidy}).table()
	at := 4 * f.freeIndex(int(merged))
	return func(left freeTiles) Chance {
		before := freeTiles(1)<<at - 1
		return next.risk(outcome(left&before | settledTarget<<at | left&^before<<4)).chance()
	}
}

func (c Chance) times(other Chance) Chance { return Chance(uint64(c) * uint64(other) / uint64(Sure)) }

// leftBy returns the free tiles after a merge, with the merged one counted as held.
func (f Formation) leftBy(merge outcome) freeTiles {
	free := merge.free()
	if f.holdsTarget() {
		return free
	}
	before := freeTiles(1)<<(4*f.freeIndex(int(f.targetCell))) - 1
	return free&before | free>>4&^before
}

// mostSum is where the table of a digest ends.
func (f Formation) mostSum() int {
	toBuild := 2 << f.target
	if f.holdsTarget() {
		toBuild /= 2
	}
	return toBuild + spareSum
}
