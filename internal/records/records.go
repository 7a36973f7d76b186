// Package records sums up the saved games: the tables, the statistics and the daily streak.
package records

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// Entry is one game in a table. Its score, moves and top tile are those of the line that scored most.
type Entry struct {
	ID     play.ID     `json:"id"`
	Game   play.Kind   `json:"game"`
	Size   int         `json:"size,omitempty"`
	Level  string      `json:"level,omitempty"`
	Played time.Time   `json:"played"`
	Player string      `json:"player"`
	Origin play.Origin `json:"origin"`
	Score  int64       `json:"score"`
	Moves  int         `json:"moves"`
	// TopTile is for 2048.
	TopTile int64 `json:"top_tile,omitempty"`
	Won     bool  `json:"won"`
	Over    bool  `json:"over"`

	Undos       int  `json:"undos"`
	Hints       int  `json:"hints"`
	SolverMoves int  `json:"solver_moves"`
	Assisted    bool `json:"assisted"`
	// Apart marks a game that the solver played, or that did not have a standard start and odds.
	Apart    bool     `json:"apart"`
	Accuracy *float64 `json:"accuracy,omitempty"`
	// OtherAccuracy is from a review by another method, and cannot be compared with any Accuracy.
	OtherAccuracy *float64 `json:"other_accuracy,omitempty"`

	slot play.Slot
	seed uint64
}

func entryOf(r *play.Record, saved *store.Review) Entry {
	best, moves := cmp.Or(r.End, r.Outcome), len(r.Moves)
	for _, kept := range r.Kept {
		if r.Rules.Prefers(kept.Outcome, best) {
			best, moves = kept.Outcome, kept.At+len(kept.Moves)
		}
	}
	e := Entry{
		ID: r.ID, Game: r.Rules.Game, Size: r.Rules.Size, Level: r.Rules.Match3.Level.ID, Played: r.Played, Player: r.Player, Origin: r.Origin,
		Score: best.Score, Moves: moves, Won: best.Won, Over: best.Over,
		Undos: r.Undos, Hints: r.Hints, SolverMoves: r.SolverMoves, Assisted: r.Undos > 0 || r.Hints > 0 || r.SolverMoves > 0,
		Apart: r.SolverMoves > 0 || !r.Standard() || r.Origin == play.Imported,
		slot:  r.Rules.Slot(), seed: r.Seed,
	}
	if board, err := twenty48.ParseBoard(best.Board); err == nil {
		e.TopTile = twenty48.TopTile(board.Grid())
	}
	switch {
	case saved == nil || saved.Moves != e.Moves || saved.Score != e.Score:
	case saved.Method == review.Method:
		e.Accuracy = &saved.Accuracy
	default:
		e.OtherAccuracy = &saved.Accuracy
	}
	return e
}

// Table is games by score, with those that stand apart after the rest.
type Table []Entry

// Load reads every game in a store that has a move, or came from another app.
func Load(ctx context.Context, st *store.Store) (table Table) {
	st.Scan(ctx, func(record *play.Record, saved *store.Review) {
		if len(record.Moves) > 0 || record.Origin == play.Imported {
			table = append(table, entryOf(record, saved))
		}
	})
	rank := map[bool]int{true: 1}
	slices.SortFunc(table, func(a, b Entry) int {
		return cmp.Or(rank[a.Apart]-rank[b.Apart], cmp.Compare(b.Score, a.Score), a.Played.Compare(b.Played))
	})
	return table
}

// Of returns the games of a kind and of a slot. Either may be "" for all.
func (t Table) Of(kind play.Kind, slot play.Slot) Table {
	return slices.DeleteFunc(slices.Clone(t), func(e Entry) bool { return kind != "" && e.Game != kind || slot != "" && e.slot != slot })
}

// Stats sums up the player's own games that do not stand apart.
type Stats struct {
	Games, Wins int
	// TopTiles counts the games by their largest tile.
	TopTiles map[int64]int
	// Scores has every game, and Accuracies those that were reviewed, the oldest first.
	Scores, Accuracies []float64
}

// Stats sums up a table.
func (t Table) Stats() Stats {
	own := slices.DeleteFunc(slices.Clone(t), func(e Entry) bool { return e.Apart || e.Origin == play.Friend })
	slices.SortFunc(own, func(a, b Entry) int { return a.Played.Compare(b.Played) })
	stats := Stats{Games: len(own), TopTiles: map[int64]int{}}
	for _, e := range own {
		if e.Won {
			stats.Wins++
		}
		if e.TopTile > 0 {
			stats.TopTiles[e.TopTile]++
		}
		if stats.Scores = append(stats.Scores, float64(e.Score)); e.Accuracy != nil {
			stats.Accuracies = append(stats.Accuracies, *e.Accuracy)
		}
	}
	return stats
}
