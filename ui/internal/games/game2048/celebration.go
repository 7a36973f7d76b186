package game2048

import (
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/sound"
)

// isNewBest reports whether a game has ended above the best score that there was before it.
func isNewBest(screen *gameview.Screen, latest *session.Snapshot) bool {
	if !latest.Over || latest.Score != latest.Best {
		return false
	}
	before := screen.Record().BestBefore
	return before > 0 && latest.Best > before
}

// celebrateMove follows a move of the player's own. The ending has made its sound.
func (g *game) celebrateMove() {
	if latest := g.screen.Latest(); latest.JustWon || isNewBest(g.screen, latest) {
		g.throwConfetti(g.screen.Board.Remaining())
	}
}

// celebrateFirst is for a tile that the player has never made before. The news of that comes late, so it
// returns a function, which does nothing once the tile or its game has gone.
func (g *game) celebrateFirst(tile int64) func() {
	made := g.screen.Latest()
	hasEnding := made.JustWon || made.Over
	return func() {
		latest := g.screen.Latest()
		// The driver has no place for a board that another screen covers.
		isShown := !fyne.CurrentApp().Driver().AbsolutePositionForObject(g.screen.Board).IsZero()
		if hasEnding || !isShown || latest.Over || topTile(latest) != tile {
			return
		}
		wait := g.screen.Board.Remaining()
		g.throwConfetti(wait)
		g.screen.Kit.Sound.Play(sound.Cue{Effect: sound.Win, After: max(wait, endingGap)})
	}
}

func (g *game) throwConfetti(wait time.Duration) {
	centre, _ := g.topTileSquare()
	g.screen.Kit.CelebrateAt(g.screen.Board, centre, wait)
}

// topTileSquare returns where the largest tile lies on the board.
func (g *game) topTileSquare() (centre fyne.Position, side float32) {
	var top grid.Cell
	tiles := g.screen.Latest().State.Board()
	for cell := range tiles.All {
		if tiles.At(cell) > tiles.At(top) {
			top = cell
		}
	}
	return g.screen.Board.CentreOf(top), g.screen.Board.CellSide()
}
