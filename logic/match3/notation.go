package match3

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

const (
	colourLetters = ".RGBYPO"
	maxJelly      = 3
)

// ErrShape says that a board is too small, too large or ragged.
var ErrShape error = refusal.New("refusal.shape")

// CellError names a cell that means nothing.
type CellError struct {
	Text string
	// Row counts from 1.
	Row int
}

func (e CellError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error in a form that can be translated.
func (e CellError) Unwrap() error {
	return refusal.New("refusal.cell").Quoting(e.Text).Number("Row", e.Row)
}

// ColourNames returns the colours as files name them, from red.
func ColourNames() []string { return slices.Clone(colourNames[Red:]) }

// PieceText returns a piece in the notation. A cell that is still to be dealt is ".".
func PieceText(p grid.Piece) string {
	kind := kinds[KindOf(p)]
	if !kind.coloured {
		return kind.mark
	}
	return colourLetters[ColourOf(p):][:1] + kind.mark
}

// BoardText returns a board as rows split by "/" and cells split by ",".
func BoardText(b grid.Board) string {
	var text strings.Builder
	for cell, piece := range b.All {
		if cell.Col > 0 {
			text.WriteByte(',')
		} else if cell.Row > 0 {
			text.WriteByte('/')
		}
		if floor := b.Floor(cell); floor == grid.Hole {
			text.WriteByte('_')
		} else {
			text.WriteString(PieceText(piece))
			text.WriteString(strings.Repeat("~", int(floor)))
		}
	}
	return text.String()
}

// ParseLayout reads a board whose "." cells are left to the deal.
func ParseLayout(text string) (grid.Board, error) {
	rows, err := grid.SplitRows(text)
	if err != nil {
		return grid.Board{}, err
	}
	if !isSide(len(rows)) || !isSide(len(rows[0])) {
		return grid.Board{}, ErrShape
	}
	b := grid.Board{Rows: int8(len(rows)), Cols: int8(len(rows[0]))}
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return grid.Board{}, ErrShape
		}
		for c, word := range row {
			piece, floor, ok := ParseCell(word)
			if !ok {
				return grid.Board{}, CellError{word, r + 1}
			}
			cell := grid.Cell{Row: int8(r), Col: int8(c)}
			b.Set(cell, piece)
			b.SetFloor(cell, floor)
		}
	}
	return b, nil
}

// ParseBoard reads what BoardText writes of a game, in any letter case and with the spacing that grid.SplitRows takes.
func ParseBoard(text string) (grid.Board, error) {
	b, err := ParseLayout(text)
	for cell := range b.All {
		if isGap(&b, cell) {
			return grid.Board{}, CellError{PieceText(b.At(cell)), int(cell.Row) + 1}
		}
	}
	return b, err
}

// rulesLabel stands before a position whose pieces alone would be taken for those of earlier rules.
var rulesLabel = regexp.MustCompile(`(?i)^\s*rules\s*(\d{1,3})\s*:`)

// PositionText returns a game's board for a player to pass on. It names the rules where the pieces do not show them.
func (e Edition) PositionText(game grid.State) string {
	if EditionOf(markVacant(game.Board())) >= e {
		return game.String()
	}
	return fmt.Sprintf("rules %d: %s", e, game)
}

// ParsePosition is ParseBoard for what PositionText writes. With no label, the rules are the first that have
// the board's pieces.
func ParsePosition(text string) (grid.Board, Edition, error) {
	named := 0
	if label := rulesLabel.FindStringSubmatch(text); label != nil {
		named, _ = strconv.Atoi(label[1]) // The pattern has checked it.
		text = text[len(label[0]):]
	}
	b, err := ParseBoard(text)
	return b, max(EditionOf(b), Edition(named)), err
}

func isSide(n int) bool { return n >= MinSide && n <= grid.MaxSide }

// isGap reports whether a cell is left to the deal, which may be in a cage.
func isGap(b *grid.Board, c grid.Cell) bool {
	piece := b.At(c)
	lacksColour := kinds[KindOf(piece)].coloured && ColourOf(piece) == NoColour
	return lacksColour && b.Floor(c) != grid.Hole
}

// markVacant marks the empty cells of a board in play, which the notation would else leave to the deal.
func markVacant(b grid.Board) grid.Board {
	for cell, piece := range b.All {
		if piece == grid.Empty && b.Floor(cell) != grid.Hole {
			b.Set(cell, Piece(NoColour, Vacant))
		}
	}
	return b
}

// clearVacant is the inverse of markVacant.
func clearVacant(b grid.Board) grid.Board {
	for cell, piece := range b.All {
		if KindOf(piece) == Vacant {
			b.Set(cell, grid.Empty)
		}
	}
	return b
}

var piecesByText = func() map[string]grid.Piece {
	pieces := map[string]grid.Piece{}
	for _, piece := range append(Pieces(), grid.Empty, Piece(NoColour, Caged), Piece(NoColour, Vacant)) {
		pieces[strings.ToLower(PieceText(piece))] = piece
	}
	return pieces
}()

// Pieces returns every piece that a game can have.
func Pieces() (pieces []grid.Piece) {
	for kind := range Kind(len(kinds)) {
		switch {
		case kinds[kind].coloured:
			for colour := Red; colour <= Orange; colour++ {
				pieces = append(pieces, Piece(colour, kind))
			}
		case kind != Vacant:
			pieces = append(pieces, Piece(NoColour, kind))
		}
	}
	return pieces
}

// ParseCell reads one cell of a layout.
func ParseCell(word string) (piece grid.Piece, floor grid.Floor, ok bool) {
	if word == "_" {
		return grid.Empty, grid.Hole, true
	}
	bare := strings.TrimRight(word, "~")
	piece, ok = piecesByText[strings.ToLower(bare)]
	layers := len(word) - len(bare)
	isBuried := layers > 0 && KindOf(piece) == Exit // Nothing could ever clear jelly under an exit.
	return piece, grid.Floor(layers), ok && layers <= maxJelly && !isBuried
}
