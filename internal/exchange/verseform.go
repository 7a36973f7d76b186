package exchange

import (
	"slices"

	"golang.org/x/text/encoding/charmap"

	"tilewise/logic/given"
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
	width int
	// sureMoves is how many legal moves in a row no word makes by chance.
	sureMoves int
	unpack    unpacking
}

type unpacking func(entry int) (given.Turn, play.Time)

func newVerseForm(digits []rune, width, sureMoves int, unpack unpacking) *verseForm {
	form := &verseForm{digits: digits, values: map[rune]int{}, width: width, sureMoves: sureMoves, unpack: unpack}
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

	currentForm = newVerseForm(currentDigits, 3, 3, unpackCurrent)
	olderForm   = newVerseForm(olderDigits, 1, 10, unpackOlder)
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
	// timeSteps are those of play.Time, but counted from 0, and with the unknown one last.
	timeSteps = 1 << 11
)

func unpackCurrent(entry int) (turn given.Turn, took play.Time) {
	turn.Dir = grid.Direction(entry & 0b11)
	turn.Piece = given.Two + grid.Piece(entry>>tileBit&0b11)
	turn.At = grid.Cell{Row: int8(entry >> rowBit & 0b111), Col: int8(entry >> columnBit & 0b111)}
	return turn, play.Time((entry>>timeBit + 1) % timeSteps)
}

func packCurrent(turn given.Turn, took play.Time) int {
	tile := int(turn.Piece-given.Two)<<tileBit | int(turn.At.Col)<<columnBit | int(turn.At.Row)<<rowBit
	return int(turn.Dir) | tile | (int(took)+timeSteps-1)%timeSteps<<timeBit
}

func unpackOlder(entry int) (turn given.Turn, took play.Time) {
	const columnBit, tileBit, directionBit = 2, 4, 5
	turn.Dir = [...]grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left}[entry>>directionBit]
	turn.Piece = given.Two + grid.Piece(entry>>tileBit&1)
	turn.At = grid.Cell{Row: int8(entry & 0b11), Col: int8(entry >> columnBit & 0b11)}
	return turn, play.Untimed
}
