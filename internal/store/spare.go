package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tilewise/logic/play"
)

// A spare is a second copy of a game as a sitting left it. It is named after the sitting, so no copy from
// another time or machine lands on it, and it outlasts a record that is replaced while no window looks.

// mostSpares is how many are kept.
const mostSpares = 16

func (f folder) spares() string { return filepath.Join(f.dir, "spares") }

func (f folder) spare(id play.ID, of sitting) string {
	return filepath.Join(f.spares(), string(id)+"."+of.Name+Extension)
}

// sparesOf returns the paths of a game's spares, or for "" of all.
func (f folder) sparesOf(id play.ID) (paths []string) {
	names, _ := f.List(f.spares())
	for _, name := range names {
		if copyName.MatchString(name) && (id == "" || strings.HasPrefix(name, string(id)+".")) {
			paths = append(paths, filepath.Join(f.spares(), name))
		}
	}
	return paths
}

// writeSpare fails in silence, as the record itself is saved. The folder must be locked.
func (f folder) writeSpare(v *version) {
	latest := f.spare(v.ID, v.History[len(v.History)-1])
	if text, err := jsonLines(*v); err != nil || f.Replace(latest, text) != nil {
		return
	}
	var others []contents
	for _, path := range f.sparesOf("") {
		isEarlier := func(of sitting) bool { return path == f.spare(v.ID, of) }
		switch stamp, err := f.Stat(path); {
		case err != nil || path == latest:
		case slices.ContainsFunc(v.History, isEarlier):
			_ = f.Remove(path)
		default:
			others = append(others, contents{path: path, stamp: stamp})
		}
	}
	newestFirst := func(a, b contents) int { return cmp.Compare(b.stamp.Modified, a.stamp.Modified) }
	slices.SortFunc(others, newestFirst)
	for _, oldest := range others[min(len(others), mostSpares-1):] {
		_ = f.Remove(oldest.path)
	}
}

// useSpares puts back the moves that records have lost.
func (s *Store) useSpares() {
	for _, path := range s.folder.sparesOf("") {
		if spare := s.folder.skim(path); spare.version != nil && spare.statedID.Valid() {
			s.useSpare(spare)
		}
	}
}

func (s *Store) useSpare(spare *reading) {
	saved := s.folder.skim(s.folder.record(spare.statedID))
	isSetAside := errors.Is(saved.failure, fs.ErrNotExist) && s.folder.hasAside(filepath.Base(saved.path))
	if saved.failure != nil && !isSetAside {
		return // A game that was deleted stays so.
	}
	how := spare.version.against(saved.version)
	if how == same || how == behind || spare.replayed().damage != nil {
		return
	}
	joined, err := s.take(spare.version)
	switch {
	case err != nil:
		return
	case joined == Beside:
		s.outbox.tell(Event{Kind: Forked, Path: spare.path})
	case joined != Known && saved.damage == nil:
		s.outbox.tell(Event{Kind: Restored, Path: spare.path})
	}
	if spare.version.ID != spare.statedID {
		_ = s.folder.discard(spare.contents) // Its line has another name now.
	}
}
