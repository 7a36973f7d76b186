package game2048

import (
	"tilewise/internal/base/words"
	"tilewise/internal/records"
)

func (g *game) DailyResult(try records.Entry) (name, result string) {
	text := g.screen.Kit.Words
	args := words.Args{"Tile": words.Tile(try.TopTile), "Score": text.Number(try.Score)}
	return text.Text("menu.daily"), text.Fill("daily.made", args)
}
