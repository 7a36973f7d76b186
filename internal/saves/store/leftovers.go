package store

import (
	"path/filepath"
	"strings"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/logic/play"
)

// Two machines often write the index or a review at the same time, and a sync tool then keeps a copy. These take
// in what such a copy adds, and delete it. A file that is not one of ours is left, whatever its name.

// takeInIndexes takes the names in the data folder. All but the stars of the first release is in the records.
func (s *Store) takeInIndexes(names []string) {
	for _, name := range names {
		if !storage.IsCopyOf(indexName, name) {
			continue
		}
		file, err := s.folder.read(filepath.Join(s.folder.dir, name))
		if err != nil {
			continue
		}
		theirs, err := decodeIndex(file)
		if err == nil && theirs.Slots != nil && s.correct(starsFrom(theirs, s.shelves())...) == nil {
			_ = s.folder.discard(file)
		}
	}
}

func starsFrom(theirs, ours *Shelves) (found []correction) {
	for slot, shelf := range theirs.Slots {
		if was := ours.Slots[slot]; shelf.Stars > was.Stars {
			now := was
			now.Stars = shelf.Stars
			found = append(found, correction{slot: slot, was: was, now: now})
		}
	}
	return found
}

// takeInReviews keeps the better of a review and its copy, once their game has come to tell which that is.
func (s *Store) takeInReviews() {
	names, _ := s.folder.List(s.folder.reviews())
	for _, name := range names {
		id := play.ID(name[:min(len(name), ownIDLength(name))])
		if !id.Valid() || !storage.IsCopyOf(filepath.Base(s.folder.review(id)), name) || !s.Has(id) {
			continue
		}
		file, err := s.folder.read(filepath.Join(s.folder.reviews(), name))
		if err != nil {
			continue
		}
		review := decodeReview(textfile.Text(file.data))
		if review != nil && s.takeReview(id, review) == nil {
			_ = s.folder.discard(file)
		}
	}
}

// ownIDLength returns how long the ID that a name begins with is, if the app made it.
func ownIDLength(name string) int {
	if IsGuest(play.ID(name)) {
		return strings.Index(name, "-") + 1 + 2*digestBytes
	}
	return len(idTime) + nameLength
}
