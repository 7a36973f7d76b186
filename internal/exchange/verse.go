package exchange

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"tilewise/internal/given"
	"tilewise/internal/refusal"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

const (
	// VerseExtension ends the name of a 2048verse replay's file.
	VerseExtension = ".vrs"

	verseSource = "2048verse"
	// startingTiles are the first entries of a replay, whose directions mean nothing.
	startingTiles = 2
	digitBits     = 7
)

// verseForm is a way to write each turn as a number, in digits of base 128.
type verseForm struct {
	digits []rune
	values map[rune]int
	// width is how many digits a turn has.
	width  int
	unpack func(entry int) given.Turn
}

func newVerseForm(digits []rune, width int, unpack func(int) given.Turn) *verseForm {
	form := &verseForm{digits: digits, values: map[rune]int{}, width: width, unpack: unpack}
	for value, digit := range digits {
		form.values[digit] = value
	}
	return form
}

func (f *verseForm) isDigit(r rune) bool {
	_, is := f.values[r]
	return is
}

var (
	currentDigits = slices.Concat(span('0', '9'), span('a', 'z'), span('A', 'Z'), span('À', 'ÿ'), []rune("¤¾"))
	olderDigits   = slices.Concat(span(' ', '~'), codePage850(128, 160))

	currentForm = newVerseForm(currentDigits, 3, unpackCurrent)
	olderForm   = newVerseForm(olderDigits, 1, unpackOlder)
)

func span(first, last rune) (runes []rune) {
	for r := first; r <= last; r++ {
		runes = append(runes, r)
	}
	return runes
}

func codePage850(first, last byte) (runes []rune) {
	for b := first; b <= last; b++ {
		runes = append(runes, charmap.CodePage850.DecodeByte(b))
	}
	return runes
}

// Where the parts of an entry begin in the current form. Its directions are in the order of grid's.
const (
	tileBit, columnBit, rowBit, timeBit = 2, 4, 7, 10
	unknownTime                         = 1<<11 - 1
)

func unpackCurrent(entry int) (turn given.Turn) {
	turn.Dir = grid.Direction(entry & 0b11)
	turn.Piece = given.Two + grid.Piece(entry>>tileBit&0b11)
	turn.At = grid.Cell{Row: int8(entry >> rowBit & 0b111), Col: int8(entry >> columnBit & 0b111)}
	return turn
}

func packCurrent(turn given.Turn) int {
	tile := int(turn.Piece-given.Two)<<tileBit | int(turn.At.Col)<<columnBit | int(turn.At.Row)<<rowBit
	return int(turn.Dir) | tile | unknownTime<<timeBit
}

func unpackOlder(entry int) (turn given.Turn) {
	const columnBit, tileBit, directionBit = 2, 4, 5
	turn.Dir = [...]grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left}[entry>>directionBit]
	turn.Piece = given.Two + grid.Piece(entry>>tileBit&1)
	turn.At = grid.Cell{Row: int8(entry & 0b11), Col: int8(entry >> columnBit & 0b11)}
	return turn
}

func parseVerse(text []byte) (replay, error) {
	form, size, body, err := findVerse(text)
	if err != nil {
		return replay{}, err
	}
	read := replay{source: verseSource}
	line := given.Line{Board: emptyBoard(size)}
	var entry, count int
	for at, digit := range body {
		move := count/form.width + 1 - startingTiles
		value, isDigit := form.values[digit]
		if !isDigit {
			return read, refusal.New("refusal.verse_digit").
				Number("Move", max(1, move)).
				Quoting(string(digit))
		}
		entry = entry<<digitBits | value
		if count++; count%form.width != 0 {
			continue
		}
		turn := form.unpack(entry)
		entry = 0
		if move > 0 {
			err = line.Play(turn)
		} else {
			err = deal(&line, turn.Tile)
			read.start.board = line.Board
		}
		// A space at the end is a move in the older form. One that cannot be played is only a space.
		if err != nil && move > 0 && strings.Trim(body[at:], " ") == "" {
			if body[at-1] == ' ' {
				return read, refusal.New("refusal.verse_spaces").Number("Move", move-1)
			}
			break
		}
		if err != nil {
			return read, err
		}
	}
	switch {
	case count < startingTiles*form.width:
		return read, refusal.New("refusal.cut")
	case count%form.width != 0:
		return read, refusal.New("refusal.cut_move").Number("Move", line.Next())
	}
	read.turns = line.Turns()
	return read, nil
}

// deal puts a starting tile on a line that has no turn yet.
func deal(line *given.Line, tile given.Tile) error {
	board, fault := tile.Put(line.Board)
	if fault != nil {
		return errStartingTiles
	}
	line.Board = board
	return nil
}

// CheckVerse says why a game cannot be written as a 2048verse replay, if it cannot.
func CheckVerse(game *play.Game) error {
	record := game.Record()
	if record.Rules.Game != play.Twenty48 {
		return refusal.New("refusal.verse_game")
	}
	// A typed position may look like a deal, but the replay would claim that it was one.
	switch tiles := dealOf(game); {
	case tiles == nil, !record.Start.Dealt && record.Source == "":
		return refusal.New("refusal.verse_start")
	case len(tiles) != startingTiles:
		return refusal.New("refusal.verse_one_tile")
	}
	return nil
}

func dealOf(game *play.Game) []given.Tile { return given.Dealt(game.At(0).Board(), game.At(0).Score()) }

// ExportVerse returns a game's best line as a 2048verse replay, in Latin-1.
func ExportVerse(game *play.Game) ([]byte, error) {
	if err := CheckVerse(game); err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, "%dx%[1]d-1_", game.Record().Rules.Size)
	write := func(turn given.Turn) {
		entry := packCurrent(turn)
		for place := currentForm.width - 1; place >= 0; place-- {
			digit := currentForm.digits[entry>>(place*digitBits)%(1<<digitBits)]
			text = append(text, byte(digit)) // Latin-1 is the start of Unicode.
		}
	}
	for _, tile := range dealOf(game) {
		write(given.Turn{Tile: tile})
	}
	for turn := range given.Trace(game.At(0), game.BestLine()).All() {
		write(turn)
	}
	return text, nil
}
