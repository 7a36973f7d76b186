package play

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// ErrNewer marks data that only a later version of the app can read.
var ErrNewer = errors.New("it was saved by a newer version of Tilewise")

// Kind names a game.
type Kind string

// Twenty48 is the game of 2048.
const Twenty48 Kind = "2048"

// Slot names a place that holds one game in progress, with its own undo chain and best score.
type Slot string

// Rules say which game is played, and how.
type Rules struct {
	Game    Kind `json:"game"`
	Version int  `json:"version"`
	twenty48.Rules
}

// Rules2048 returns the current version of 2048 with the given choices.
func Rules2048(choices twenty48.Rules) Rules {
	return Rules{Game: Twenty48, Version: twenty48.Version, Rules: choices}
}

// Slot returns the place for games under these rules.
func (r Rules) Slot() Slot { return Slot(fmt.Sprintf("%s-%dx%[2]d", r.Game, r.Size)) }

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
}

// Deal returns a standard start with a random seed, short enough to pass to a friend.
func Deal(rules Rules) Setup {
	return Setup{Rules: rules, Seed: rand.Uint64N(1 << 40), Start: Start{Dealt: true}}
}

// first returns the state before any move. It is the one place that knows each kind of game.
func (s Setup) first() (grid.State, error) {
	switch {
	case s.Rules.Game == "" || s.Rules.Version < 1:
		return nil, errors.New("it names no rules")
	case s.Rules.Game != Twenty48 || s.Rules.Version > twenty48.Version:
		return nil, ErrNewer
	case s.Start.Dealt:
		return twenty48.Deal(s.Rules.Rules, s.Seed)
	}
	board, err := twenty48.ParseBoard(s.Start.Board)
	if err != nil {
		return nil, err
	}
	return twenty48.SetUp(s.Rules.Rules, s.Seed, board, s.Start.Score)
}

func (s Setup) standard() bool {
	return s.Start.Dealt && s.Rules.FourChance == twenty48.StandardFourChance
}
