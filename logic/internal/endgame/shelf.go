package endgame

import (
	"slices"
	"sync"

	"tilewise/logic/twenty48"
)

// Shared is the one shelf of the app, so that a hint, autoplay and a review each use the others' tables.
var Shared = Shelf{MostBytes: 32 << 20}

// Shelf keeps the tables that were used last. Any goroutine may use it, each through a Reader.
type Shelf struct {
	// MostBytes bounds the tables that are kept. The last one stays whatever its size.
	MostBytes int

	mutex sync.Mutex
	// entries has the latest first.
	entries []*entry
}

type key struct {
	Formation
	odds twenty48.Odds
}

type entry struct {
	key
	// bytes is the table's size after its last answer. The shelf's mutex guards it.
	bytes int

	mutex sync.Mutex
	table *table
}

// take returns the entry for a key, which is empty if the shelf did not have it.
func (s *Shelf) take(k key) *entry {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := s.indexOf(k); i >= 0 {
		return s.entries[i]
	}
	e := &entry{key: k}
	s.entries = slices.Insert(s.entries, 0, e)
	return e
}

// putBack makes an entry the latest, and drops the oldest that no longer fit.
func (s *Shelf) putBack(e *entry, bytes int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	e.bytes = bytes
	if i := s.indexOf(e.key); i >= 0 {
		s.entries = slices.Delete(s.entries, i, i+1)
	}
	s.entries = slices.Insert(s.entries, 0, e)
	for i := 1; i < len(s.entries); i++ {
		bytes += s.entries[i].bytes
		if bytes > s.MostBytes {
			s.entries = slices.Delete(s.entries, i, len(s.entries))
		}
	}
}

func (s *Shelf) indexOf(k key) int {
	return slices.IndexFunc(s.entries, func(e *entry) bool { return e.key == k })
}

// Reader answers from a shelf's tables, for one goroutine. It holds on to the table that it is in, so
// that other readers cannot push that off the shelf between two moves.
type Reader struct {
	Shelf *Shelf
	Odds  twenty48.Odds

	current *entry
}

// Chances returns the exact chance of the merge after each direction.
func (r *Reader) Chances(p *Position) Chances {
	k := key{p.Formation, r.Odds}
	if r.current == nil || r.current.key != k {
		r.current = r.Shelf.take(k)
	}
	e := r.current
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.table == nil {
		e.table = newTable(p.Formation, r.Odds)
	}
	chances := e.table.chances(p)
	r.Shelf.putBack(e, e.table.bytes)
	return chances
}

// Leave lets go of the table, which the shelf may then drop.
func (r *Reader) Leave() { r.current = nil }
