package play

import (
	"errors"

	"tilewise/logic/grid"
)

// lineWeight is what a kept line counts toward grid.MaxMoves beside its moves, which bounds a file's size.
const lineWeight = 100

// ErrBlocked says that the rules do not allow a move.
var ErrBlocked = errors.New("the move changes nothing")

// Game is a record in play. Each change to it returns the Edit that brings a copy of the record along.
type Game struct {
	record   Record
	line     timeline
	state    grid.State // at the cursor
	slotBest *int64
	weight   int // what counts toward grid.MaxMoves
}

// New begins a game.
func New(setup Setup, player string) (*Game, error) {
	first, err := setup.first()
	if err != nil {
		return nil, err
	}
	origin := Typed
	if setup.Start.Dealt {
		origin, setup.Start.Board = Fresh, first.String()
	}
	begun := Now()
	record := Record{
		ID: newID(), Begun: begun, Player: player, Origin: origin, Setup: setup,
		Status: Status{Played: begun, Peak: first.Score(), Outcome: outcomeOf(first)},
	}
	record.Format = record.EarliestFormat()
	return &Game{record: record, line: newTimeline(first), state: first}, nil
}

// Follow notes that the game replaces another, in a slot with this best score.
func (g *Game) Follow(previous ID, best int64) {
	g.record.Previous, g.record.BestBefore = previous, best
}

// SetSlotBest gives the slot's best score, which deleting a game may have put below the one that this game began with.
func (g *Game) SetSlotBest(best int64) { g.slotBest = &best }

// Record returns the game's own record. Only its names, source, level and times may be changed through it.
func (g *Game) Record() *Record { return &g.record }

// State returns the position at the cursor.
func (g *Game) State() grid.State { return g.state }

// Best returns what the game brings to the player's best score.
func (g *Game) Best() int64 {
	if !g.record.Ranked() {
		return 0
	}
	return g.record.Earned
}

// Play makes a move at the cursor. The move that redo would make is a redo, and
// keeps the moves after it. Any other replaces them. It fails with ErrBlocked or grid.ErrTooMany.
func (g *Game) Play(m grid.Move) (Edit, error) { return g.PlayTimed(m, Untimed) }

// PlayTimed is Play for a move that took some time. A redo keeps the time that its move first had.
func (g *Game) PlayTimed(m grid.Move, took Time) (Edit, error) {
	next, ok := g.state.Next(m)
	if !ok {
		return Edit{}, ErrBlocked
	}
	cursor := g.record.Cursor
	if cursor < len(g.record.Moves) && g.record.Moves[cursor] == m {
		return g.commit(Edit{}, cursor+1, next), nil
	}
	edit := Edit{At: cursor, Moves: grid.Moves{m}, Times: Times{took}.trimmed()}
	if g.worthKeeping() {
		edit.Keep = new(outcomeOf(g.line.end))
	}
	weight := g.weightAfter(edit)
	if weight > grid.MaxMoves {
		return Edit{}, grid.ErrTooMany
	}
	g.weight = weight
	g.line.cut(cursor, g.state)
	g.line.push(next)
	return g.commit(edit, cursor+1, next), nil
}

// PlayForSolver is Play for a move that the player did not choose. Nothing is earned from then on.
func (g *Game) PlayForSolver(m grid.Move) (Edit, error) {
	g.record.SolverMoves++
	edit, err := g.Play(m)
	if err != nil {
		g.record.SolverMoves--
	}
	return edit, err
}

// Undo takes back a move, unless the cursor is at the start.
func (g *Game) Undo() (Edit, bool) {
	if g.record.Cursor == 0 {
		return Edit{}, false
	}
	g.record.Undos++
	return g.Seek(g.record.Cursor - 1), true
}

// CountHint notes that the player was shown a move.
func (g *Game) CountHint() Edit {
	g.record.Hints++
	return g.commit(Edit{}, g.record.Cursor, g.state)
}

// Rename has the game go on under another player's name.
func (g *Game) Rename(player string) Edit {
	return g.commit(Edit{Player: &player}, g.record.Cursor, g.state)
}

// Seek puts the cursor after the first n moves.
func (g *Game) Seek(n int) Edit {
	return g.commit(Edit{}, n, g.line.at(g.record.Moves, n))
}

func (g *Game) commit(edit Edit, cursor int, state grid.State) Edit {
	edit.Status = g.record.Status
	edit.Played, edit.Cursor, edit.Outcome = Now(), cursor, outcomeOf(state)
	if edit.End = (Outcome{}); cursor < g.line.length {
		edit.End = outcomeOf(g.line.end)
	}
	edit.Peak = max(edit.Peak, state.Score())
	if edit.SolverMoves == 0 {
		edit.Earned = max(edit.Earned, state.Merit())
	}
	g.record.Apply(edit)
	g.state = state
	return edit
}

// worthKeeping reports whether the moves after the cursor finished the game, won it or set the best.
func (g *Game) worthKeeping() bool {
	if g.record.Cursor == len(g.record.Moves) {
		return false
	}
	end := g.line.end
	isSlotBest := g.slotBest != nil && end.Merit() >= *g.slotBest
	leads := isSlotBest || end.Merit() > g.record.BestBefore
	setBest := leads && end.Merit() == g.Best() && end.Merit() > g.state.Merit()
	wonLater := end.Won() && !g.state.Won()
	return setBest || wonLater || end.Over()
}

func (g *Game) weightAfter(e Edit) int {
	if e.Keep != nil {
		return g.weight + len(e.Moves) + lineWeight
	}
	dropped := len(g.record.Moves) - e.At - g.record.borrowed(e.At)
	return g.weight + len(e.Moves) - dropped
}
