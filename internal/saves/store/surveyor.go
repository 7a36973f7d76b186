package store

import (
	"context"
	"slices"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/autosave"
	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// latestCount is how many of the latest records a start waits for.
const latestCount = 100

// surveyor reads the records, and corrects the index by them.
type surveyor struct {
	folder *datadir.Folder
	writer *autosave.Writer
	copies *copies.Gatherer
	// open ends when the store is closed, and cuts a survey short.
	open context.Context
	stop context.CancelFunc

	// gate guards the catalog. It is held for seconds, so neither a save nor a start may wait for it.
	gate    saves.Gate
	catalog index.Catalog
}

func newSurveyor(folder *datadir.Folder, writer *autosave.Writer) *surveyor {
	s := &surveyor{
		folder: folder,
		writer: writer,
		copies: &copies.Gatherer{Folder: folder},
		gate:   saves.NewGate(),
	}
	s.catalog.Folder = folder
	s.open, s.stop = context.WithCancel(context.Background())
	return s
}

// enter takes the catalog. What it returns lets go, and delivers events.
func (s *surveyor) enter() (leave func()) {
	leaveGate := s.gate.Enter()
	return func() {
		leaveGate()
		s.folder.Events.Deliver()
	}
}

// surveyLatest goes by the latest records alone, once, so that a start takes no longer in a large folder.
func (s *surveyor) surveyLatest() {
	if s.folder.HasStarted() {
		return
	}
	defer s.enter()()
	if !s.folder.HasStarted() {
		names, _ := s.folder.List(s.folder.Dir)
		s.folder.SweepDrafts(s.folder.Dir, names)
		s.survey(false)
		s.folder.EndStart()
	}
}

func (s *surveyor) surveyAll() {
	s.surveyLatest()
	defer s.enter()()
	s.takeInIndexCopies()
	learning.Reviews{Folder: s.folder}.TakeInCopies(s.writer.Has)
	s.survey(true)
}

// survey needs the gate. What fails here is tried again by the next one.
func (s *surveyor) survey(wantsAll bool) {
	_ = s.writer.TryFlush()
	// Records are written before the index, so each best in it is in a record that is read after it.
	known := s.writer.LatestIndex()
	ids, err := s.copies.Gather()
	if err != nil {
		return
	}
	hasAll := wantsAll || len(ids) <= latestCount
	if !hasAll {
		ids = latestOf(ids, known)
	}
	if s.catalog.Update(s.open, ids, s.folder.SkimAtHand) {
		_ = s.writer.Correct(s.catalog.Corrections(known, hasAll)...)
	}
}

// latestOf returns the games that were begun last, and the current ones to compare them with.
func latestOf(ids []play.ID, known *index.Index) []play.ID {
	own := slices.DeleteFunc(ids, play.ID.IsFromElsewhere)
	latest := own[max(0, len(own)-latestCount):]
	for _, entry := range known.Slots {
		if entry.Current != "" && !slices.Contains(latest, entry.Current) {
			latest = append(latest, entry.Current)
		}
	}
	return latest
}

// takeInIndexCopies deletes the conflict copies of the index, once it has what they add. A file that is no index
// is left, whatever its name.
func (s *surveyor) takeInIndexCopies() {
	names, _ := s.folder.List(s.folder.Dir)
	for _, name := range names {
		if !storage.IsCopyOf(datadir.IndexName, name) {
			continue
		}
		file, err := s.folder.ReadWhole(s.folder.Path(name))
		if err != nil {
			continue
		}
		theirs, err := index.Decode(file)
		if err != nil || theirs.Slots == nil {
			continue
		}
		if s.writer.Correct(index.FromConflictCopy(theirs, s.writer.LatestIndex())...) == nil {
			_ = s.folder.Discard(file)
		}
	}
}

// bestsWithout returns a slot's bests once one of its games no longer counts. It needs the gate.
func (s *surveyor) bestsWithout(game *recordfile.Copy, known bests.Scores) (bests.Scores, error) {
	if game.Earned < known.Under(game.Rules) {
		return known, nil // Reading every record is slow, so it is done only for the best game.
	}
	ids, err := s.copies.Gather()
	if err != nil {
		return known, err
	}
	others := slices.DeleteFunc(ids, func(id play.ID) bool { return id == game.ID })
	s.catalog.Update(context.Background(), others, s.folder.Skim)
	return s.catalog.Bests(game.Rules.Slot(), known), nil
}
