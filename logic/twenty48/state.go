package twenty48

import (
	"bytes"
	"slices"
	"strconv"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
	"tilewise/logic/internal/dice"
)

type state struct {
	rules *Rules
	dice  dice.Dice
	score int64
	board Board
}

// Deal returns the standard start: two tiles placed by the seed.
func (e Edition) Deal(rules Rules, seed uint64) (grid.State, error) {
	if err := e.check(rules); err != nil {
		return nil, err
	}
	s := &state{rules: &rules, dice: dice.New(seed), board: Board{size: int8(rules.Size)}}
	s.addTile()
	s.addTile()
	return s, nil
}

// SetUp returns a start from a given board and score.
func (e Edition) SetUp(rules Rules, seed uint64, board Board, score int64) (grid.State, error) {
	if err := e.check(rules); err != nil {
		return nil, err
	}
	if board.Size() != rules.Size {
		return nil, refusal.New("refusal.board_size").Number("Rows", board.Size()).Number("Size", rules.Size)
	}
	if score < 0 || score > MaxScore {
		return nil, refusal.New("refusal.start_score").With("Value", strconv.FormatInt(score, 10))
	}
	if slices.Max(board.cells()) == 0 {
		return nil, refusal.New("refusal.board_empty")
	}
	return &state{rules: &rules, dice: dice.New(seed), board: board, score: score}, nil
}

func (s *state) Next(m grid.Move) (grid.State, bool) {
	next := *s
	if !next.play(m, nil) {
		return s, false
	}
	return new(next), true
}

// After is Next for several moves, up to the first that is blocked. It makes no state but the last.
func (s *state) After(moves grid.Moves) (end grid.State, played int) {
	next := *s
	for played < len(moves) && next.play(moves[played], nil) {
		played++
	}
	return &next, played
}

func (s *state) Steps(m grid.Move) []grid.Phase {
	var told story
	if next := *s; !next.play(m, &told) {
		return nil
	}
	return []grid.Phase{told.slides, told.arrivals}
}

// play changes the state, so it is only for a copy that nobody has seen.
func (s *state) play(m grid.Move, told *story) bool {
	board, gained := s.board.slide(m.Dir, told)
	if board == s.board || m.From != (grid.Cell{}) {
		return false
	}
	s.board, s.score = board, s.score+gained
	appeared := s.addTile()
	if told != nil {
		told.arrivals = append(told.arrivals, appeared)
	}
	return true
}

// NewTile returns the tile that a game with this seed would add to the board, which must have room.
func (b Board) NewTile(fourChance float64, seed uint64) grid.Step {
	s := state{rules: &Rules{FourChance: fourChance}, dice: dice.New(seed), board: b}
	return s.addTile()
}

// addTile draws the cell first and the value second. Records depend on that order.
func (s *state) addTile() grid.Step {
	cells := s.board.cells()
	index := -1
	for range s.dice.Pick(bytes.Count(cells, []byte{0})) + 1 {
		index += 1 + bytes.IndexByte(cells[index+1:], 0)
	}
	cells[index] = 1
	if s.dice.Chance(s.rules.FourChance) {
		cells[index] = 2
	}
	return grid.Step{Kind: grid.Appear, Piece: grid.Piece(cells[index]), At: s.board.cell(int8(index))}
}

func (s *state) Won() bool {
	return Value(grid.Piece(slices.Max(s.board.cells()))) >= s.rules.Goal
}

func (s *state) Board() grid.Board { return s.board.Grid() }
func (s *state) Score() int64      { return s.score }
func (s *state) Merit() int64      { return s.score }
func (s *state) Over() bool        { return s.board.Over() }
func (s *state) String() string    { return s.board.String() }
