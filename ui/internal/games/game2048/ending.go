package game2048

import (
	"tilewise/internal/base/words"
	"tilewise/internal/saves/session"
	"tilewise/ui/internal/widgets/gamecards"
)

// Ending shows a game that is both won and over as a win.
func (g *game) Ending(latest *session.Snapshot) gamecards.Message {
	text := g.screen.Kit.Words
	filled := func(message string) func() string {
		return func() string {
			tile := words.Tile(topTile(latest))
			return text.Fill(message, words.Args{"Tile": tile, "Score": text.Number(latest.Score)})
		}
	}
	newGame := gamecards.Choice{Label: text.Label("new_game"), Do: g.screen.NewGame}
	message := gamecards.Message{
		Title:     filled("over.title"),
		Detail:    filled("over.lost"),
		Primary:   newGame,
		Secondary: gamecards.Choice{Label: text.Label("over.review"), Do: g.review},
	}
	before := g.screen.Record().BestBefore
	beatsEarlierBest := before > 0 && latest.Best > before
	if beatsEarlierBest && latest.Score == latest.Best {
		message.Title = text.Label("over.best")
	}
	if latest.Won {
		message.Title, message.Detail = filled("won.title"), filled("over.detail")
	}
	if !latest.Over {
		message.Detail = filled("won.detail")
		message.Primary = gamecards.Choice{Label: text.Label("won.keep_going"), Do: g.screen.Uncover}
		message.Secondary = newGame
	}
	return message
}

func (g *game) review() { g.screen.Links.Review(g.screen.Game()) }
