package exchange

import (
	"tilewise/internal/base/refusal"
	"tilewise/logic/given"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// verseGame is a replay as far as its digits have been read. A copy can read on, to try a text out.
type verseGame struct {
	form  *verseForm
	start twenty48.Board
	line  given.Line
	times play.Times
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

func (g *verseGame) play(turn given.Turn, took play.Time) error {
	if g.count > startingTiles*g.form.width {
		g.times = append(g.times, took)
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
	start := position{board: g.start}
	return replay{source: verseSource, start: start, turns: g.line.Turns(), times: g.times}, nil
}
