// Package startup says what a window opens with. It stands apart so that the web build links no command line.
package startup

import (
	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/exchange"
	"tilewise/logic/play"
)

// Launch is what is asked of a window.
type Launch struct {
	Config *config.Source
	// Files has DataDir in it.
	Files   storage.Files
	DataDir string
	// Refuges are where moves can wait while DataDir cannot be written.
	Refuges []string
	// Game, if set, takes the place of the saved game in its slot.
	Game *play.Game
	// Resume, if set, is a saved game of that slot to go on with. Game then only stands in for it.
	Resume play.ID
	// Kind and Level, if set, are what to open in place of what was open last.
	Kind  play.Kind
	Level string
	// Warning names something in Game's file that may not mean what it was taken to.
	Warning error
	// Imports are for the table. They are shown, unless Game is a copy of the one.
	Imports []exchange.Incoming
}
