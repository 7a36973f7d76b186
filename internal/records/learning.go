package records

import (
	"context"

	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// LongestUnasked is the most moves that are reviewed unasked. More take minutes, and much memory.
const LongestUnasked = 200_000

// Teaches reports whether a game's faults are the player's to learn from: it is 2048 at the standard
// odds, and they chose all its moves.
// isMarked says whether they have marked a game from elsewhere as theirs.
func Teaches(record *play.Record, isMarked bool) bool {
	isStandard := record.Rules.Game.Traits().HasCoach && record.Rules.HasStandardOdds()
	isBegunElsewhere := record.Origin.IsFromElsewhere() || record.Origin == play.Imported || record.Source != ""
	return isStandard && record.SolverMoves == 0 && (isMarked || !isBegunElsewhere)
}

// ReviewOf returns what is kept of a game's review.
func ReviewOf(game *play.Game, accuracy float64, findings *puzzle.Findings) learning.Review {
	record := game.Record()
	return learning.Review{
		Accuracy: accuracy,
		Method:   review.Method,
		Moves:    record.Cursor,
		Score:    record.Score,
		Findings: findings,
	}
}

// Recent returns the latest games that there is something to learn from, the latest first. Of those tried
// again it has only the latest, as a few minutes of retries would otherwise push out all the rest.
func (t Table) Recent() Table {
	recent := t.where(Entry.isWorthReviewing)
	recent.Sort(ByDate)
	retries := 0
	recent = recent.where(func(e Entry) bool {
		if e.Origin != play.Branch || e.Counts {
			return true
		}
		retries++
		return retries == 1
	})
	return recent[:min(len(recent), RecentGames)]
}

func (e Entry) isWorthReviewing() bool {
	return e.teaches && (e.Over || e.isLongEnough()) && e.Moves <= LongestUnasked
}

// needsReview reports whether the game is one to learn from, and has no review that says what.
func (e Entry) needsReview() bool { return e.isWorthReviewing() && e.findings == nil }

// Coach reviews a game.
type Coach func(ctx context.Context, game *play.Game) (*review.Report, error)

// Review reviews a saved game if it needs that, and returns its entry. A review that cannot be saved is in
// the entry all the same.
func Review(ctx context.Context, st *store.Store, id play.ID, coach Coach) (Entry, error) {
	game, err := st.Read(id)
	if err != nil {
		return Entry{}, err
	}
	notes := st.NotesOf(game.Record())
	if entry := entryOf(game.Record(), notes); !entry.needsReview() {
		return entry, nil
	}
	best := game.Along(game.BestLine())
	report, err := coach(ctx, best)
	if err != nil {
		return Entry{}, err
	}
	notes.Review = new(ReviewOf(best, report.Accuracy, coaching.Find(best, report)))
	_ = st.PutReview(id, *notes.Review) // It is made again when it is next needed.
	return entryOf(game.Record(), notes), nil
}

// Home returns the one that most games with a home have, or nil.
func (t Table) Home() *puzzle.Home {
	var votes puzzle.Votes
	cast := 0
	for _, e := range t {
		if e.findings != nil && e.findings.Home != nil {
			votes[*e.findings.Home%puzzle.Homes]++
			cast++
		}
	}
	return votes.Winner(cast)
}
