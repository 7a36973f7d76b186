// Package records sums up the saved games: the tables, the statistics and the daily streak.
package records

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tilewise/internal/given"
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
	// Source names the app that a replay came from, and Own marks one that the player says they played.
	Source string `json:"source,omitempty"`
	Own    bool   `json:"own,omitempty"`
	Score  int64  `json:"score"`
	Moves  int    `json:"moves"`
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

// IsPlayers reports whether the game is the player's own, wherever they played it.
func (e Entry) IsPlayers() bool { return !e.Origin.Guest() || e.Own }

func entryOf(r *play.Record, notes store.Notes) Entry {
	best, moves := cmp.Or(r.End, r.Outcome), len(r.Moves)
	for _, kept := range r.Kept {
		if r.Rules.Prefers(kept.Outcome, best) {
			best, moves = kept.Outcome, kept.At+len(kept.Moves)
		}
	}
	e := Entry{
		ID:          r.ID,
		Game:        r.Rules.Game,
		Size:        r.Rules.Size,
		Level:       r.Rules.Match3.Level.ID,
		Played:      r.Played,
		Player:      r.Player,
		Origin:      r.Origin,
		Source:      r.Source,
		Own:         notes.Own,
		Score:       best.Score,
		Moves:       moves,
		Won:         best.Won,
		Over:        best.Over,
		Undos:       r.Undos,
		Hints:       r.Hints,
		SolverMoves: r.SolverMoves,
		Assisted:    r.Undos > 0 || r.Hints > 0 || r.SolverMoves > 0,
		Apart:       r.SolverMoves > 0 || !wasDealt(r) || r.Origin == play.Imported,
		slot:        r.Rules.Slot(),
		seed:        r.Seed,
	}
	if r.Rules.Game == play.Twenty48 {
		board, _ := twenty48.ParseBoard(best.Board)
		e.TopTile = twenty48.TopTile(board.Grid())
	}
	switch saved := notes.Review; {
	case saved == nil || saved.Moves != e.Moves || saved.Score != e.Score:
	case saved.Method == review.Method:
		e.Accuracy = &saved.Accuracy
	default:
		e.OtherAccuracy = &saved.Accuracy
	}
	return e
}

// wasDealt reports whether a game began as games do, here or in the app that it was played in.
func wasDealt(r *play.Record) bool {
	if r.Origin != play.Replay {
		return r.Standard()
	}
	board, _ := twenty48.ParseBoard(r.Start.Board)
	return given.Dealt(board.Grid(), r.Start.Score) != nil
}

// isListed is false for a game with no move of its own, unless it is another app's save.
func isListed(r *play.Record) bool {
	if r.Origin == play.Branch && len(r.Kept) == 0 {
		return !slices.Equal(r.Moves, given.Turns(r.Given).Moves())
	}
	return len(r.Moves) > 0 || r.Origin == play.Imported
}

// Table is games by score, with those that stand apart after the rest.
type Table []Entry

// Load reads every game in a store that has a move, or came from another app.
func Load(ctx context.Context, st *store.Store) (table Table) {
	st.Scan(ctx, func(record *play.Record, notes store.Notes) {
		if isListed(record) {
			table = append(table, entryOf(record, notes))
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
	own := slices.DeleteFunc(slices.Clone(t), func(e Entry) bool { return e.Apart || !e.IsPlayers() })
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
