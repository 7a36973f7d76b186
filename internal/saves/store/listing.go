package store

import (
	"context"
	"slices"
	"sync"
	"time"

	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// Listing is the names of the player's games at one moment. Those say when a game was begun, so the games of a few
// days can be read without the rest.
type Listing struct {
	store *Store
	// begunHere is in order. claimed are the records from elsewhere that are marked as the player's.
	begunHere, claimed []play.ID
	unsaved            map[play.ID]*recordfile.Copy
}

// List reads no record.
func (s *Store) List() *Listing {
	ids := s.savedIDs()
	l := &Listing{store: s, unsaved: s.UnsavedGames()}
	l.begunHere = slices.DeleteFunc(ids, func(id play.ID) bool {
		return id.IsFromElsewhere() || l.unsaved[id] != nil
	})
	slices.Sort(l.begunHere)
	marks, _ := s.folder.Names(datadir.MarksName) // Most players have none.
	for _, name := range marks {
		if id := play.ID(name); id.Valid() && id.Origin() == play.Friend {
			l.claimed = append(l.claimed, id)
		}
	}
	return l
}

// ScanSeed is Store.Scan for the games of one seed that were begun between two times, and with no reviews. A game
// that the disk has no room for is taken as it stands in memory.
func (l *Listing) ScanSeed(
	ctx context.Context,
	seed uint64,
	from, to time.Time,
	visit func(*play.Record, Notes),
) {
	first, _ := slices.BinarySearch(l.begunHere, play.IDAt(from, ""))
	end, _ := slices.BinarySearch(l.begunHere, play.IDAt(to.Add(time.Second), ""))
	ids := l.store.seeds.withoutOthers(seed, slices.Concat(l.begunHere[first:end], l.claimed))
	visitIfMeant := func(record *play.Record) {
		if record.Seed == seed && !record.Begun.Before(from) && !record.Begun.After(to) {
			visit(record, Notes{Own: record.Origin.IsFromElsewhere()})
		}
	}
	l.store.readEach(ctx, ids, func(record *play.Record) {
		l.store.seeds.note(record)
		visitIfMeant(record)
	})
	for _, game := range l.unsaved {
		visitIfMeant(&game.Record)
	}
}

// seeds are those of the records that a listing has read. A game's seed never changes.
type seeds struct {
	mu    sync.Mutex
	known map[play.ID]uint64
}

func (s *seeds) note(record *play.Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.known == nil {
		s.known = map[play.ID]uint64{}
	}
	s.known[record.ID] = record.Seed
}

// withoutOthers drops the games that are known to have another seed.
func (s *seeds) withoutOthers(wanted uint64, ids []play.ID) []play.ID {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(ids, func(id play.ID) bool {
		seed, isKnown := s.known[id]
		return isKnown && seed != wanted
	})
}
