package grid

import (
	"fmt"
	"slices"
	"strings"

	"tilewise/internal/base/refusal"
)

// Direction is one of the four ways to push a piece.
type Direction uint8

// The directions, in the order of directionNames and directionLetters.
const (
	Up Direction = iota
	Down
	Left
	Right
)

const directionLetters = "UDLR"

var directionNames = [...]string{"up", "down", "left", "right"}

func (d Direction) String() string { return directionNames[d] }

// ParseDirection reads a direction's name in any letter case.
func ParseDirection(text string) (Direction, error) {
	for d, name := range directionNames {
		if strings.EqualFold(strings.TrimSpace(text), name) {
			return Direction(d), nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a direction: use up, down, left or right", text)
}

// Move is a push in a direction. A game that pushes the whole board leaves From zero.
type Move struct {
	From Cell
	Dir  Direction
}

// To returns the cell that the piece on From is pushed to.
func (m Move) To() Cell { return m.From.Toward(m.Dir) }

// Between returns the move from one cell to another, if they are neighbours.
func Between(from, to Cell) (Move, bool) {
	for dir := Up; dir <= Right; dir++ {
		if from.Toward(dir) == to {
			return Move{from, dir}, true
		}
	}
	return Move{}, false
}

// MaxMoves is the most that a game holds, over all its lines.
const MaxMoves = 5_000_000

// ErrTooMany marks a game past MaxMoves.
var ErrTooMany error = refusal.New("refusal.too_many")

// Moves is a line of play. Its text is one of the letters UDLR for each move,
// after a row digit and a column digit unless From is zero.
type Moves []Move

// MarshalText implements encoding.TextMarshaler.
func (moves Moves) MarshalText() ([]byte, error) {
	text := make([]byte, 0, len(moves))
	for _, m := range moves {
		if m.From != (Cell{}) {
			text = append(text, '0'+byte(m.From.Row), '0'+byte(m.From.Col))
		}
		text = append(text, directionLetters[m.Dir])
	}
	return text, nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (moves *Moves) UnmarshalText(text []byte) error {
	if len(text) > 3*MaxMoves {
		return ErrTooMany
	}
	parsed := slices.Grow(Moves(nil), len(text))
	for len(text) > 0 {
		var m Move
		if len(text) > 2 && isCoordinate(text[0]) && isCoordinate(text[1]) {
			m.From = Cell{int8(text[0] - '0'), int8(text[1] - '0')}
			text = text[2:]
		}
		dir := strings.IndexByte(directionLetters, text[0])
		if dir < 0 {
			return refusal.New("refusal.letter").
				Number("Move", len(parsed)+1).
				With("Value", fmt.Sprintf("%q", text[0]))
		}
		m.Dir = Direction(dir)
		parsed = append(parsed, m)
		text = text[1:]
	}
	*moves = parsed
	return nil
}

func isCoordinate(c byte) bool { return c >= '0' && c < '0'+MaxSide }
