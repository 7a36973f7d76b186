package exchange

import (
	"fmt"

	"tilewise/internal/base/refusal"
	"tilewise/logic/given"
	"tilewise/logic/play"
)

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
	write := func(turn given.Turn, took play.Time) {
		entry := packCurrent(turn, took)
		for place := currentForm.width - 1; place >= 0; place-- {
			digit := currentForm.digits[entry>>(place*digitBits)%(1<<digitBits)]
			text = append(text, byte(digit)) // Latin-1 is the start of Unicode.
		}
	}
	for _, tile := range dealOf(game) {
		write(given.Turn{Tile: tile}, play.Untimed)
	}
	best, move := game.Along(game.BestLine()).Record(), 0
	for turn := range given.Trace(game.At(0), best.Moves).All() {
		write(turn, best.Times.At(move))
		move++
	}
	return text, nil
}
