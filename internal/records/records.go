// Package records sums up the saved games: the tables, the statistics, the daily games and what there is to learn.
package records

import (
	"slices"
	"time"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/saves/store"
	"tilewise/logic/given"
	"tilewise/logic/match3"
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
	// Source names the app that a replay came from.
	Source string `json:"source,omitempty"`
	// File is the name of the one that it was imported from.
	File string `json:"file,omitempty"`
	// Own marks a game from elsewhere that the player says they played.
	Own   bool  `json:"own,omitempty"`
	Score int64 `json:"score"`
	Moves int   `json:"moves"`
	// TopTile is for 2048.
	TopTile int64 `json:"top_tile,omitempty"`
	// Rule and Stars are for match-3.
	Rule  match3.Rule `json:"rule,omitempty"`
	Stars int         `json:"stars,omitempty"`
	// Extra counts the moves that were added to a level after a loss.
	Extra int  `json:"extra_moves,omitempty"`
	Won   bool `json:"won"`
	Over  bool `json:"over"`

	Undos       int  `json:"undos"`
	Hints       int  `json:"hints"`
	SolverMoves int  `json:"solver_moves"`
	Assisted    bool `json:"assisted"`
	// Apart marks a game that the solver played, or that did not have a standard start, odds and rule.
	Apart    bool     `json:"apart"`
	Accuracy *float64 `json:"accuracy,omitempty"`
	// OtherAccuracy is from a review by another method, and cannot be compared with any Accuracy.
	OtherAccuracy *float64 `json:"other_accuracy,omitempty"`
	// Counts marks a real game of the player's own. The statistics are of those alone.
	Counts bool `json:"counts"`
	// IsFirst marks the real game that was the first of its size to make its top tile, from 2048 on.
	IsFirst bool `json:"first,omitempty"`
	// Daily is the date whose daily game it is, or zero.
	Daily Date `json:"daily,omitzero"`

	begun time.Time
	slot  play.Slot
	// isWin and isToy are those of its play.Summary.
	isWin, isToy bool
	// deal is zero unless a seed dealt the game.
	deal deal
	// findings are nil unless its best line has a review that has them.
	findings *puzzle.Findings
	teaches  bool
	copyOf   play.ID
	// isOpen is true unless the game is over where it stands, which need not be at the end of its best line.
	isOpen bool
	// isRetry marks a try at a daily game that is not the first, even if the first has been deleted.
	isRetry bool
}

// IsPlayers reports whether the game is the player's own, wherever they played it.
func (e Entry) IsPlayers() bool { return !e.Origin.IsFromElsewhere() || e.Own }

// Slot returns the game's.
func (e Entry) Slot() play.Slot { return e.slot }

// HasUsualRule is false for a game of match-3 under any rule but lines.
func (e Entry) HasUsualRule() bool { return e.Rule == "" || e.Rule == match3.Lines }

// CanGoOn reports whether the game has a move where it stands.
func (e Entry) CanGoOn() bool { return e.isOpen }

// Summarise returns the entry of a game as far as its record alone can tell.
func Summarise(r *play.Record) Entry { return entryOf(r, store.Notes{}) }

func entryOf(r *play.Record, notes store.Notes) Entry {
	best, moves := r.BestOutcome()
	summary := r.Rules.Summarise(best)
	e := Entry{
		ID:          r.ID,
		Game:        r.Rules.Game,
		Size:        r.Rules.Size,
		Level:       r.Rules.Match3.Level.ID,
		Played:      r.Played,
		Player:      r.Player,
		Origin:      r.Origin,
		Source:      r.Source,
		File:        r.File,
		Own:         notes.Own,
		Score:       best.Score,
		Moves:       moves,
		TopTile:     summary.TopTile,
		Rule:        summary.Rule,
		Stars:       summary.Stars,
		Extra:       r.Rules.Match3.Level.Extra,
		Won:         best.Won,
		Over:        best.Over,
		Undos:       r.Undos,
		Hints:       r.Hints,
		SolverMoves: r.SolverMoves,
		Assisted:    r.Undos > 0 || r.Hints > 0 || r.SolverMoves > 0,
		Apart:       r.SolverMoves > 0 || !wasDealt(r) || r.Origin == play.Imported,
		begun:       r.Begun,
		slot:        r.Rules.Slot(),
		isWin:       summary.IsWin,
		isToy:       summary.IsToy,
		deal:        dealOf(r.Setup),
		Daily:       DailyDate(r.Setup),
		copyOf:      r.CopyOf,
		isOpen:      !r.Over,
		teaches:     Teaches(r, notes.Own),
	}
	e.Apart = e.Apart || !e.HasUsualRule() || e.Extra > 0
	switch saved := notes.Review; {
	case saved == nil || !saved.IsOf(r):
	case saved.Method == review.Method:
		e.Accuracy, e.findings = &saved.Accuracy, saved.Findings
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
	board, _ := twenty48.ReadBoard(r.Start.Board)
	return given.Dealt(board.Grid(), r.Start.Score) != nil
}

// isListed is false for a game with no move of its own, unless it is another app's save.
func isListed(r *play.Record) bool {
	if r.IsUntriedBranch() {
		return false
	}
	if r.Origin == play.Branch && len(r.Kept) == 0 {
		return !slices.Equal(r.Moves, given.Turns(r.Given).Moves())
	}
	return len(r.Moves) > 0 || r.Origin == play.Imported
}
