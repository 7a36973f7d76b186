package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tilewise/logic/play"
)

// A spare is a second copy of a game, as a sitting or an import left it. It is named after the sitting, so no copy
// from another time or machine lands on it, and it outlasts a record that is replaced while no window looks. A game
// in play has one too, as a kill leaves no time to write it.

const (
	// mostSpares is how many are kept of the player's games, and how many again of guests'.
	mostSpares = 16
	// spareGap is the least time from one spare of a game in play to the next.
	spareGap = 2 * time.Second
	// spareGapPerMove keeps the bytes that are written each second from growing with the game.
	spareGapPerMove = 200 * time.Microsecond
)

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

func (j *Journal) lacksSpare() bool { return j.spareLags && !j.closed && !j.version.isBare() }

func (j *Journal) isDueASpare() bool {
	return j.closed && j.sitting && !j.spared || j.lacksSpare() && !time.Now().Before(j.spareFrom)
}

func (j *Journal) writeSpare() {
	j.spared, j.spareLags = j.closed, false
	j.spareFrom = time.Now().Add(spareGap + time.Duration(len(j.version.Moves))*spareGapPerMove)
	if !j.version.isBare() {
		spare := *j.version
		spare.Open = !j.closed
		j.store.folder.writeSpare(&spare)
	}
}

// nextSpare rings when a game in play is due a spare. It is nil if none will be.
func (s *Store) nextSpare() <-chan time.Time {
	defer s.enter()()
	if i := slices.IndexFunc(s.journals, (*Journal).lacksSpare); i >= 0 {
		return time.After(time.Until(s.journals[i].spareFrom))
	}
	return nil
}

func (s *Store) spareImport(added *version) {
	if unlock, err := s.folder.lock(); err == nil {
		defer unlock()
		s.folder.writeSpare(added)
	}
}

// writeSpare fails in silence, as the record itself is saved. The folder must be locked.
func (f folder) writeSpare(v *version) {
	latest := f.spare(v.ID, sitting{Name: "import"})
	if len(v.History) > 0 {
		latest = f.spare(v.ID, v.History[len(v.History)-1])
	}
	if text, err := v.encode(); err != nil || f.Replace(latest, text) != nil {
		return
	}
	var others []contents
	for _, path := range f.sparesOf("") {
		isEarlier := func(of sitting) bool { return path == f.spare(v.ID, of) }
		isAlike := IsGuest(play.ID(filepath.Base(path))) == IsGuest(v.ID)
		switch stamp, err := f.Stat(path); {
		case err != nil || path == latest || !isAlike:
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
		if spare := s.atHand().skim(path); spare.version != nil && spare.statedID.Valid() {
			s.useSpare(spare)
		}
	}
}

func (s *Store) useSpare(spare *reading) {
	saved := s.atHand().skim(s.folder.record(spare.statedID))
	isSetAside := errors.Is(saved.failure, fs.ErrNotExist) && s.folder.hasAside(filepath.Base(saved.path))
	if saved.failure != nil && !isSetAside {
		return // A game that was deleted stays so.
	}
	how := spare.version.against(saved.version)
	// While another machine plays, its spare may only have come before its record.
	mayBeEarly := spare.wasOpen && s.catalog.hasGlanced.Load() && saved.version != nil &&
		saved.damage == nil &&
		spare.version.History.follows(saved.version.History)
	if how.addsNothing() || mayBeEarly || spare.replayed().damage != nil {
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
