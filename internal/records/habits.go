package records

import (
	"context"

	"tilewise/internal/learn/verdict"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// GamesToLearnFrom returns the games that a verdict on the player is of, which may be none. Those are their latest
// unaided ones or, if all their recent games had help, the latest of those.
func GamesToLearnFrom(ctx context.Context, st *store.Store) verdict.Games {
	recent := latestWithHabits(ctx, st)
	games := verdict.Games{AreOwn: true}
	shown := recent.where(Entry.IsUnaided)
	if games.AreAided = len(shown) == 0; games.AreAided {
		shown = recent
	}
	for _, e := range shown[:min(len(shown), verdict.MostGames)] {
		game, err := st.Read(e.ID)
		switch {
		case err != nil: // The store tells of it.
		case len(games.Latest) < verdict.LearnedGames:
			games.Latest = append(games.Latest, game.Along(game.BestLine()))
		default:
			games.Earlier = append(games.Earlier, game.Along(game.BestLine()))
		}
	}
	return games
}

// latestWithHabits reads more of the records only if the latest have too few.
func latestWithHabits(ctx context.Context, st *store.Store) (table Table) {
	const firstLook, widening = 64, 16
	for count, hasMore := firstLook, true; hasMore && len(table) < verdict.MostGames; count *= widening {
		table = nil
		hasMore = st.ScanLatest(ctx, count, func(record *play.Record, notes store.Notes) {
			if e := entryOf(record, notes); verdict.GoesWith(record) && e.showsHabits() {
				table = append(table, e)
			}
		})
	}
	table.Sort(ByDate)
	return table[:min(len(table), RecentGames)]
}

// showsHabits leaves out a game that was tried again, as most of its moves are in another.
func (e Entry) showsHabits() bool { return e.isWorthReviewing() && !e.Apart && e.Origin != play.Branch }

// IsUnaided forgives the odd undo, which most players make after a slip of the finger.
func (e Entry) IsUnaided() bool {
	const movesForAnUndo = 50
	return e.Hints == 0 && e.SolverMoves == 0 && e.Undos <= e.Moves/movesForAnUndo
}

// GamesBeside returns the games for the verdict that goes with a game. Those are the player's latest
// if it is theirs, and else that game alone.
func GamesBeside(ctx context.Context, st *store.Store, game *play.Game) verdict.Games {
	if record := game.Record(); Teaches(record, st.NotesOf(record).Own) {
		if games := GamesToLearnFrom(ctx, st); len(games.Latest) > 0 {
			return games
		}
	}
	return verdict.Games{Latest: []*play.Game{game}}
}
