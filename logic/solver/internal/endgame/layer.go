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

type slot struct {
	free freeTiles
	// stored is the chance plus one, and zero in an unused slot.
	stored Chance
}

const slotBytes = 8

// find returns the slot that holds a position, or else the one where it belongs.
func (l *layer) find(free freeTiles) *slot {
	const scatter = 0x9e3779b1
	at, _ := bits.Mul32(uint32(free)*scatter, uint32(len(l.slots)))
	for {
		if s := &l.slots[at]; s.free == free || s.stored == 0 {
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
		if s.stored != 0 {
			*l.find(s.free) = s
		}
	}
	return len(l.slots) - len(old)
}
