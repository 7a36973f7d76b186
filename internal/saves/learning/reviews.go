// Package learning keeps what the coach and Learn have in a data folder: each game's review, and the progress.
package learning

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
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

// DecodeReview returns nil for a damaged one, which is simply made again.
func DecodeReview(data []byte) (review *Review) {
	if json.Unmarshal(textfile.Text(data), &review) != nil {
		return nil
	}
	return review
}

// IsOf reports whether it graded the line that is a game's best now.
func (r *Review) IsOf(record *play.Record) bool {
	best, moves := record.BestOutcome()
	return r.Moves == moves && r.Score == best.Score
}

// worth has what makes one review of a game better than another, the weightiest first.
func (r *Review) worth(game *play.Record) []int {
	one := map[bool]int{true: 1}
	isConfirmed := r.Findings != nil && r.Findings.AreConfirmed
	return []int{one[r.IsOf(game)], r.Method, one[r.Findings != nil], one[isConfirmed]}
}

// Reviews are those in a data folder. Any goroutine may use them.
type Reviews struct{ Folder *datadir.Folder }

// Of returns nil for a game that has none.
func (r Reviews) Of(id play.ID) *Review {
	data, err := r.Folder.Read(r.Folder.ReviewPath(id), recordfile.MaxSize)
	if err != nil {
		return nil
	}
	return DecodeReview(data)
}

// Put keeps a game's review.
func (r Reviews) Put(id play.ID, review Review) error {
	text, err := saves.Line(json.Marshal(review))
	if err != nil {
		return err
	}
	return r.Folder.Put(r.Folder.ReviewPath(id), text)
}

// Offer keeps a review from elsewhere, unless its game is gone or has one that is as good.
func (r Reviews) Offer(id play.ID, theirs *Review) error {
	ours := r.Of(id)
	if reflect.DeepEqual(ours, theirs) {
		return nil
	}
	game := r.Folder.SkimGame(id).Copy
	if game == nil {
		return nil
	}
	if ours != nil && slices.Compare(ours.worth(&game.Record), theirs.worth(&game.Record)) >= 0 {
		return nil
	}
	return r.Put(id, *theirs)
}

// TakeInCopies keeps the better of each review and its conflict copy. A copy waits until its game has come,
// which alone can tell. A file that is no review is left, whatever its name.
func (r Reviews) TakeInCopies(hasGame func(play.ID) bool) {
	names, _ := r.Folder.Names(datadir.ReviewsName)
	for _, name := range names {
		id := play.ID(name[:min(len(name), play.ID(name).UsualLength())])
		isCopy := id.Valid() && storage.IsCopyOf(filepath.Base(r.Folder.ReviewPath(id)), name)
		if !isCopy || !hasGame(id) {
			continue
		}
		file, err := r.Folder.ReadWhole(r.Folder.Path(datadir.ReviewsName, name))
		if err != nil {
			continue
		}
		if review := DecodeReview(file.Data); review != nil && r.Offer(id, review) == nil {
			_ = r.Folder.Discard(file)
		}
	}
}
