package play

import (
	"math/rand/v2"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

// ErrNewer marks data that only a later version of the app can read.
var ErrNewer error = refusal.New("refusal.newer")

// Rules say which game is played, and how.
type Rules struct {
	Game    Kind `json:"game"`
	Version int  `json:"version"`
	twenty48.Rules
	Match3 match3.Rules `json:"match3,omitzero"`
}

// Slot returns the place for games under these rules.
func (r Rules) Slot() Slot { return r.Game.slot(r.Game.rulebook().slotName(r)) }

// PositionText returns a position as it is copied, to begin a game under the same version of the rules.
func (r Rules) PositionText(position grid.State) string {
	return r.Game.rulebook().positionText(r, position)
}

// HasStandardOdds reports whether new pieces come as they do by default.
func (r Rules) HasStandardOdds() bool { return r.Game.rulebook().hasStandardOdds(r) }

// Summarise returns what the records show of an outcome.
func (r Rules) Summarise(end Outcome) Summary { return r.Game.rulebook().summarise(r, end) }

// Start is a game's first position.
type Start struct {
	// Dealt is true if the seed made the board, and false if somebody gave it.
	Dealt bool   `json:"dealt"`
	Board string `json:"board"`
	Score int64  `json:"score"`
}

// Setup is all that decides a game, apart from its moves.
type Setup struct {
	Rules Rules  `json:"rules"`
	Seed  uint64 `json:"seed,string"`
	Start Start  `json:"start"`
	// Given has the first moves of a 2048 game, each with its new tile. The seed gives the tiles after any
	// other moves.
	Given string `json:"given,omitempty"`
}

// Deal returns a standard start with a random seed, short enough to pass to a friend.
func Deal(rules Rules) Setup {
	return Setup{Rules: rules, Seed: rand.Uint64N(1 << 40), Start: Start{Dealt: true}}
}

// first returns the state before any move.
func (s Setup) first() (grid.State, error) {
	book := s.Rules.Game.rulebook()
	switch {
	case s.Rules.Game == "" || s.Rules.Version < 1:
		return nil, refusal.New("refusal.no_rules")
	case s.Rules.Version > book.latestVersion:
		return nil, ErrNewer
	case s.Given != "" && (s.Start.Dealt || !book.TakesGivenTiles):
		return nil, refusal.New("refusal.given_start")
	}
	return book.first(s)
}

// Standard reports whether the game was dealt by its seed, at the standard odds.
func (s Setup) Standard() bool { return s.Start.Dealt && s.Rules.HasStandardOdds() }
