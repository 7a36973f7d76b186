// Package given is 2048 with new tiles that are given in advance, as a replay from another app has them.
package given

import (
	"iter"
	"strings"

	"tilewise/internal/base/pause"
	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// The tiles that can come.
const (
	Two  grid.Piece = 1
	Four grid.Piece = 2
)

// Tile is a new tile on its cell.
type Tile struct {
	At    grid.Cell
	Piece grid.Piece
}

// Put returns a board with the tile on it. It fails unless that is a 2 or a 4 on an empty cell.
func (t Tile) Put(board twenty48.Board) (twenty48.Board, *refusal.Error) {
	cells := board.Grid()
	switch {
	case t.Piece != Two && t.Piece != Four:
		return board, refusal.New("refusal.new_tile")
	case !cells.Contains(t.At):
		return board, refusal.New("refusal.off_board")
	case cells.At(t.At) != grid.Empty:
		return board, refusal.New("refusal.taken")
	}
	cells.Set(t.At, t.Piece)
	return twenty48.BoardOf(cells), nil
}

// TileBetween returns the new tile that is all the difference between two boards, if there is one.
func TileBetween(before, after twenty48.Board) (tile Tile, isFound bool) {
	was, is := before.Grid(), after.Grid()
	for cell, piece := range is.All {
		if piece != was.At(cell) {
			tile = Tile{cell, piece}
			with, fault := tile.Put(before)
			return tile, fault == nil && with == after
		}
	}
	return tile, false
}

// Dealt returns a position's tiles in reading order, if a new game could begin so. Otherwise it returns nil.
func Dealt(board grid.Board, score int64) (tiles []Tile) {
	const mostDealt = 2
	for cell, piece := range board.All {
		if piece != grid.Empty {
			tiles = append(tiles, Tile{cell, piece})
		}
	}
	hasMerged := score != 0 || twenty48.TopTile(board) > twenty48.Value(Four)
	if hasMerged || len(tiles) > mostDealt {
		return nil
	}
	return tiles
}

// Turn is a move, and the tile that came after it.
type Turn struct {
	Dir grid.Direction
	Tile
}

// Play returns the board after the turn, and the points gained. The caller adds the move's number to a fault.
func (t Turn) Play(before twenty48.Board) (after twenty48.Board, gained int64, fault *refusal.Error) {
	slid, gained := before.Slide(t.Dir)
	if slid == before {
		return before, 0, refusal.New("refusal.no_slide")
	}
	after, fault = t.Put(slid)
	return after, gained, fault
}

// Transition tells how the turn, which must be legal, changes a board.
func (t Turn) Transition(before twenty48.Board) *grid.Transition {
	after, _, _ := t.Play(before)
	return &grid.Transition{Before: before.Grid(), After: after.Grid(), Phases: t.steps(before)}
}

func (t Turn) steps(before twenty48.Board) []grid.Phase {
	phases := before.Steps(t.Dir)
	arrivals := &phases[len(phases)-1]
	*arrivals = append(*arrivals, grid.Step{Kind: grid.Appear, Piece: t.Piece, At: t.At})
	return phases
}

// Turns is a line of play as a record has it. Each turn is the letter of its direction, and then the row,
// the column and the number of its tile: L032.
type Turns string

const (
	turnLength = 4
	letters    = "UDLR"
	numbers    = "024"
)

// appendTo writes a legal turn at the end of the text of some Turns.
func (t Turn) appendTo(text []byte) []byte {
	return append(text, letters[t.Dir], '0'+byte(t.At.Row), '0'+byte(t.At.Col), numbers[t.Piece])
}

// Len counts the turns.
func (t Turns) Len() int { return len(t) / turnLength }

// first reads the first turn. It checks only the length and the direction, as playing the turn checks
// its tile.
func (t Turns) first() (turn Turn, ok bool) {
	if t.Len() == 0 {
		return turn, false
	}
	dir := strings.IndexByte(letters, t[0])
	turn.Dir = grid.Direction(dir)
	turn.At = grid.Cell{Row: int8(t[1] - '0'), Col: int8(t[2] - '0')}
	turn.Piece = grid.Piece(strings.IndexByte(numbers, t[3]))
	return turn, dir >= 0
}

// All yields the turns, up to the first that is not written as one.
func (t Turns) All() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		for rest := t; ; rest = rest[turnLength:] {
			turn, ok := rest.first()
			if !ok || !yield(turn) {
				return
			}
		}
	}
}

// Moves returns the turns without their tiles.
func (t Turns) Moves() grid.Moves {
	moves := make(grid.Moves, 0, t.Len())
	for turn := range t.All() {
		moves = append(moves, grid.Move{Dir: turn.Dir})
	}
	return moves
}

// Trace plays legal moves of 2048 from a state, and returns them with the new tile that followed each.
func Trace(state grid.State, moves grid.Moves) Turns {
	text := make([]byte, 0, turnLength*len(moves))
	for _, move := range moves {
		pause.Offer()
		slid, _ := twenty48.BoardOf(state.Board()).Slide(move.Dir)
		state, _ = state.Next(move)
		tile, _ := TileBetween(slid, twenty48.BoardOf(state.Board()))
		text = Turn{move.Dir, tile}.appendTo(text)
	}
	return Turns(text)
}
