package exchange

import (
	"fmt"
	"slices"

	"golang.org/x/text/encoding/charmap"

	"tilewise/internal/given"
	"tilewise/internal/refusal"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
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
	unpack    func(entry int) given.Turn
}

func newVerseForm(digits []rune, width, sureMoves int, unpack func(int) given.Turn) *verseForm {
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

// verseGame is a replay as far as its digits have been read. A copy can read on, to try a text out.
type verseGame struct {
	form  *verseForm
	start twenty48.Board
	line  given.Line
	// entry has the digits so far of the turn that is under way, and count is that of all digits.
	entry, count int
}

func newVerseGame(form *verseForm, size int) *verseGame {
	return &verseGame{form: form, line: given.Line{Board: emptyBoard(size)}}
}

func (g *verseGame) isWhole() bool { return g.count%g.form.width == 0 }

func (g *verseGame) read(digits string) error {
	for _, digit := range digits {
		value, isDigit := g.form.values[digit]
		if !isDigit {
			return refusal.New("refusal.verse_digit").Number("Move", g.line.Next()).Quoting(string(digit))
		}
		g.entry = g.entry<<digitBits | value
		g.count++
		if !g.isWhole() {
			continue
		}
		if err := g.play(g.form.unpack(g.entry)); err != nil {
			return err
		}
		g.entry = 0
	}
	return nil
}

func (g *verseGame) play(turn given.Turn) error {
	if g.count > startingTiles*g.form.width {
		return g.line.Play(turn)
	}
	err := deal(&g.line, turn.Tile)
	g.start = g.line.Board
	return err
}

func (g *verseGame) finish() (replay, error) {
	switch {
	case g.count < startingTiles*g.form.width:
		return replay{}, refusal.New("refusal.cut")
	case !g.isWhole():
		return replay{}, refusal.New("refusal.cut_move").Number("Move", g.line.Next())
	}
	return replay{source: verseSource, start: position{board: g.start}, turns: g.line.Turns()}, nil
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
