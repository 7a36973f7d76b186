package gameview

import (
	"context"

	"tilewise/internal/learn/verdict"
	"tilewise/logic/play"
	"tilewise/ui/internal/widgets/bound"
)

// Tutor learns from the player's games, in the background.
type Tutor interface {
	// Yield makes background work pause, as the player is playing.
	Yield()
	NoteEnding(id play.ID)
	// NoteTile is called with each new top tile of a game. It calls onFirst, later, if the tile is 2048 or
	// more and the player has never made one before.
	NoteTile(slot play.Slot, id play.ID, tile int64, onFirst func())
	// Verdict hands over the one that goes with a game, and Plan what a coached game is to work on.
	Verdict(ctx context.Context, game *play.Game, use func(*verdict.Verdict))
	Plan(ctx context.Context, use func(verdict.Plan))
	// Due is how many puzzles wait in Learn.
	Due() bound.Source[int]
}
