package store

import (
	"encoding/json"

	"tilewise/internal/puzzle"
	"tilewise/internal/storage"
	"tilewise/internal/textfile"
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
	// Own marks a replay that the player says they played.
	Own bool
}

// NotesOf returns what is kept beside a record.
func (s *Store) NotesOf(record *play.Record) Notes { return s.notesOf(record, true) }

func (s *Store) notesOf(record *play.Record, mayBeReviewed bool) (notes Notes) {
	notes.Own = record.Origin == play.Replay && s.IsOwn(record.ID)
	if mayBeReviewed {
		notes.Review = s.folder.readReview(record.ID)
	}
	return notes
}

// readReview returns nil for a game that has none. A damaged one is simply made again.
func (f folder) readReview(id play.ID) (review *Review) {
	text, err := textfile.Read(f, f.review(id), MaxFileSize)
	if err != nil || json.Unmarshal(text, &review) != nil {
		return nil
	}
	return review
}

// PutReview keeps the result of a review.
func (s *Store) PutReview(id play.ID, review Review) error {
	text, err := jsonLines(review)
	if err != nil {
		return err
	}
	return storage.Patiently(func() error { return s.folder.Replace(s.folder.review(id), text) })
}
