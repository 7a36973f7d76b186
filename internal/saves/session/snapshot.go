package session

import (
	"time"

	"tilewise/internal/saves/autosave"
	"tilewise/internal/saves/index"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// Snapshot is all that a screen needs to show. It never changes once a Session has returned it.
type Snapshot struct {
	// Transition leads to the board. Its pointer changes only when the board does.
	Transition  *grid.Transition
	Score, Best int64
	// Gained is what the move just made scored.
	Gained int64
	// Before and Move are those of the move just made. Before is nil if there is none.
	Before grid.State
	Move   grid.Move
	Moves  int
	// HasMoves is true from the first move on, even while that is undone.
	HasMoves bool
	// SolverMoves counts those that the player did not choose.
	SolverMoves int
	Rules       play.Rules
	Origin      play.Origin
	// Setup and Begun tell the game from any other.
	Setup play.Setup
	Begun time.Time
	// First is the position before any move.
	First, State grid.State
	Won, Over    bool
	// JustWon is true only straight after the player's move that met the goal.
	JustWon          bool
	CanUndo, CanRedo bool
}

// IsOfSameGame reports whether two snapshots are of one game, at whatever moves.
func (s *Snapshot) IsOfSameGame(other *Snapshot) bool {
	return s.Begun.Equal(other.Begun) && s.Setup == other.Setup
}

func (s *Session) publish(shown *grid.Transition) {
	s.show(shown)
	s.mark(index.Played)
}

func (s *Session) mark(cause index.Cause) {
	s.store.Mark(autosave.Place{
		Slot:    s.slot,
		Journal: s.journal,
		Ahead:   s.ahead,
		Best:    s.latest.Best,
		Found:   s.found,
		Cause:   cause,
	})
}

func (s *Session) show(shown *grid.Transition) {
	record := s.game.Record()
	s.noteScore()
	s.latest = &Snapshot{
		Transition:  shown,
		Score:       record.Score,
		Best:        s.best(),
		Moves:       record.Cursor,
		HasMoves:    len(record.Moves) > 0,
		SolverMoves: record.SolverMoves,
		Rules:       record.Rules,
		Origin:      record.Origin,
		Setup:       record.Setup,
		Begun:       record.Begun,
		First:       s.game.At(0),
		State:       s.game.State(),
		Won:         record.Won,
		Over:        record.Over,
		CanUndo:     record.Cursor > 0 || record.Previous != "" && record.Previous != s.unreachable,
		CanRedo:     record.Cursor < len(record.Moves) || len(s.ahead) > 0,
	}
}

func (s *Session) republish() { s.publish(s.latest.Transition) }

func (s *Session) publishMove(before grid.State, m grid.Move) {
	s.publish(grid.Play(before, m))
	s.latest.Gained = s.latest.Score - before.Score()
	s.latest.Before, s.latest.Move = before, m
}
