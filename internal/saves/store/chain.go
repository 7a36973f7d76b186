package store

import (
	"strings"
	"time"

	"tilewise/logic/play"
)

// Previous returns the game that a record replaced. If that has forked since, it is the line that was being
// played when the record began.
func (s *Store) Previous(record *play.Record) play.ID {
	names, _ := s.folder.List(s.folder.games())
	named := s.folder.skim(s.folder.record(record.Previous)).version
	if named == nil {
		return record.Previous
	}
	distance := func(v *version) time.Duration { return v.Played.Sub(record.Begun).Abs() }
	nearest := named
	for _, name := range names {
		if !strings.HasPrefix(name, named.Begun.UTC().Format(idTime)) || idOf(name) == "" {
			continue
		}
		fork := s.folder.skim(s.folder.record(idOf(name))).version
		isFork := fork != nil && fork.CopyOf == named.ID && fork.Begun.Equal(named.Begun)
		if isFork && distance(fork) < distance(nearest) {
			nearest = fork
		}
	}
	return nearest.ID
}

// Before returns the game that undo can lead to from a record whose previous one is lost to damage, or "".
func (s *Store) Before(record *play.Record) play.ID {
	if record.Previous != lostID && !s.folder.hasAside(string(record.Previous)+Extension) {
		return ""
	}
	s.Refresh()
	defer s.catalog.gate.enter()()
	return s.catalog.before(record.Rules.Slot(), record.Begun)
}
