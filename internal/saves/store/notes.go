package store

import (
	"encoding/json"
	"reflect"
	"slices"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/play"
)

// Review is what is kept of a game's review. It has a file of its own, as the record may be in play.
type Review struct {
	Accuracy float64 `json:"accuracy"`
	// Method says how the moves were judged. The first method wrote none.
	Method int `json:"method,omitempty"`
	// Moves and Score tell the line that was graded from what the game has since become.
	Moves int   `json:"moves"`
	Score int64 `json:"score"`
	// Findings are nil in a review by a version that had no puzzles.
	Findings *puzzle.Findings `json:"findings,omitempty"`
}

// Notes are what is kept beside a record.
type Notes struct {
	// Review is nil if there is none.
	Review *Review
	// Own marks a game from elsewhere that the player says they played.
	Own bool
}

// NotesOf returns what is kept beside a record.
func (s *Store) NotesOf(record *play.Record) Notes { return s.notesOf(record, true) }

func (s *Store) notesOf(record *play.Record, mayBeReviewed bool) (notes Notes) {
	notes.Own = record.Origin.Guest() && s.IsOwn(record.ID)
	if mayBeReviewed {
		notes.Review = s.folder.readReview(record.ID)
	}
	return notes
}

// readReview returns nil for a game that has none. A damaged one is simply made again.
func (f folder) readReview(id play.ID) *Review {
	text, err := textfile.Read(f, f.review(id), MaxFileSize)
	if err != nil {
		return nil
	}
	return decodeReview(text)
}

func decodeReview(text []byte) (review *Review) {
	if json.Unmarshal(text, &review) != nil {
		return nil
	}
	return review
}

// IsOf reports whether it graded the line that is a game's best now.
func (r *Review) IsOf(record *play.Record) bool {
	best, moves := record.BestOutcome()
	return r.Moves == moves && r.Score == best.Score
}

// takeReview keeps a review from elsewhere, unless its game is gone or has one that is as good.
func (s *Store) takeReview(id play.ID, theirs *Review) error {
	ours := s.folder.readReview(id)
	if reflect.DeepEqual(ours, theirs) {
		return nil
	}
	game := s.folder.skim(s.folder.record(id)).version
	if game == nil || ours != nil && slices.Compare(theirs.worth(game), ours.worth(game)) <= 0 {
		return nil
	}
	return s.PutReview(id, *theirs)
}

// worth has what makes one review of a game better than another, the weightiest first.
func (r *Review) worth(game *version) []int {
	one := map[bool]int{true: 1}
	isConfirmed := r.Findings != nil && r.Findings.AreConfirmed
	return []int{one[r.IsOf(&game.Record)], r.Method, one[r.Findings != nil], one[isConfirmed]}
}

// PutReview keeps the result of a review.
func (s *Store) PutReview(id play.ID, review Review) error {
	text, err := jsonLines(review)
	if err != nil {
		return err
	}
	return storage.Patiently(func() error { return s.folder.Replace(s.folder.review(id), text) })
}
