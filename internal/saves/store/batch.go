package store

import (
	"errors"
	"slices"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// Batch adds games that come together, with at most one look at all the saved ones. It is for one goroutine.
type Batch struct {
	*Store
	// openings has the saved games by their first board. It is nil until that look.
	openings map[index.Opening][]play.ID
	// hasNoReplays is true if the records were listed, and none of them was another app's.
	hasNoReplays bool
}

// NewBatch returns a batch that has not looked yet.
func (s *Store) NewBatch() *Batch { return &Batch{Store: s} }

// Look is Refresh, unless the batch has done that.
func (b *Batch) Look() {
	if b.openings != nil {
		return
	}
	b.Refresh()
	defer b.surveyor.enter()()
	b.openings = b.surveyor.catalog.ByOpening()
}

// Add puts a record among the saved games, and gives it another ID if it goes beside one. The games in play stay
// the ones in play.
func (b *Batch) Add(file *recordfile.Replayed) (copies.Joined, error) {
	b.surveyor.surveyLatest()
	defer b.folder.Events.Deliver()
	if err := b.Flush(); err != nil {
		return copies.Known, err
	}
	added := file.Copy()
	known, slot := b.LatestIndex(), added.Rules.Slot()
	joined, err := b.join(added)
	file.Game.Record().ID = added.ID
	if err != nil || joined == copies.Known {
		return joined, err
	}
	if unlock, err := b.folder.LockOutWriters(); err == nil {
		copies.WriteSpare(b.folder, added)
		unlock()
	}
	if added.Origin != play.Replay {
		b.dropReplaysOf(added)
	}
	correction := known.Correction(slot)
	correction.Now.Scores = correction.Now.With(bests.OfClaimed(&added.Record, b.IsOwn(added.ID)))
	if added.Origin.IsFromElsewhere() && !correction.ChangesBests() {
		return joined, nil
	}
	// A rescued game was in play, and will be again unless another has been since.
	if _, hasEntry := known.Slots[slot]; hasEntry && !file.Rescued && !added.Origin.IsFromElsewhere() {
		correction.Now.Since = saves.Later(correction.Now.Since, added.Played)
	}
	return joined, b.Correct(correction)
}

// join saves a game, and remembers it for the later ones in the batch to be compared with.
func (b *Batch) join(added *recordfile.Copy) (copies.Joined, error) {
	joined, err := copies.Join(b.folder, added)
	b.hasNoReplays = b.hasNoReplays && added.Origin != play.Replay
	first := index.OpeningOf(added.Start)
	if b.openings != nil && !slices.Contains(b.openings[first], added.ID) {
		b.openings[first] = append(b.openings[first], added.ID)
	}
	return joined, err
}

// Owns reports whether a saved game has this ID and this start.
func (b *Batch) Owns(id play.ID, setup play.Setup) bool {
	b.surveyor.surveyLatest()
	_ = b.TryFlush()
	saved := b.folder.SkimGame(id).Copy
	return saved != nil && saved.Setup == setup
}

// TakeBack adds a record of the player's own that was kept elsewhere, to a folder that is not open.
func TakeBack(files storage.Files, dir string, text []byte) error {
	file, err := recordfile.Decode(text)
	if err != nil {
		return err
	}
	file.Rescued = true
	s := Open(files, dir, nil)
	_, err = s.NewBatch().Add(file)
	return errors.Join(err, s.Close())
}
