package endgame

import "math/bits"

// layer holds the chances of the positions that have one sum of tiles. Every move adds to the sum, so the
// work stays within a few layers at a time, and those fit in the processor's cache.
//
// It is an open hash table because a built-in map takes half as long again.
type layer struct {
	slots []slot
	used  int
}

// slot has a position's free tiles, and above them its chance plus one. An unused slot is zero.
type slot uint64

const (
	slotBytes = 8
	keyBits   = 4 * mostFree
	keyMask   = 1<<keyBits - 1
)

func newSlot(free freeTiles, chance Chance) slot { return slot(chance+1)<<keyBits | slot(free) }

func (s slot) key() freeTiles { return freeTiles(s & keyMask) }
func (s slot) chance() Chance { return Chance(s>>keyBits) - 1 }

// find returns the slot that holds a position, or else the one where it belongs.
func (l *layer) find(free freeTiles) *slot {
	const scatter = 0x9e3779b97f4a7c15
	at, _ := bits.Mul64(uint64(free)*scatter, uint64(len(l.slots)))
	for {
		if s := &l.slots[at]; s.key() == free || *s == 0 {
			return s
		}
		if at++; int(at) == len(l.slots) {
			at = 0
		}
	}
}

func (l *layer) crowded() bool { return 3*l.used >= 2*len(l.slots) }

// grow makes room, and returns how many slots it added.
func (l *layer) grow() int {
	const fewestSlots = 64
	old := l.slots
	l.slots = make([]slot, max(fewestSlots, 2*len(old)))
	for _, s := range old {
		if s != 0 {
			*l.find(s.key()) = s
		}
	}
	return len(l.slots) - len(old)
}
