package play

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

// ErrNewer marks data that only a later version of the app can read.
var ErrNewer error = refusal.New("refusal.newer")

// Kind names a game.
type Kind string

// The games.
const (
	Twenty48 Kind = "2048"
	Match3   Kind = "match3"
)

// Slot names a place that holds one game in progress, with its own undo chain and best score.
type Slot string

// SizeSlot returns the slot of a 2048 board size.
func SizeSlot(size int) Slot { return Slot(fmt.Sprintf("%s-%dx%[2]d", Twenty48, size)) }

// LevelSlot returns the slot of a match-3 level.
func LevelSlot(id string) Slot { return Slot(string(Match3) + "-" + id) }

// Split returns the slot's game, and its size or level.
func (s Slot) Split() (Kind, string) {
	kind, rest, _ := strings.Cut(string(s), "-")
	return Kind(kind), rest
}

// Rules say which game is played, and how.
type Rules struct {
	Game    Kind `json:"game"`
	Version int  `json:"version"`
	twenty48.Rules
	Match3 match3.Rules `json:"match3,omitzero"`
}

// Rules2048 returns the current version of 2048 with the given choices.
func Rules2048(choices twenty48.Rules) Rules {
	return Rules{Game: Twenty48, Version: twenty48.Version, Rules: choices}
}

// RulesMatch3 returns match-3 with the given choices, in the version that their level asks for.
func RulesMatch3(choices match3.Rules) Rules {
	return Rules{Game: Match3, Version: int(choices.Edition()), Match3: choices}
}

// Slot returns the place for games under these rules.
func (r Rules) Slot() Slot {
	if r.Game == Match3 {
		return LevelSlot(r.Match3.Level.ID)
	}
	return SizeSlot(r.Size)
}

// PositionText returns a position as it is copied, to begin a game under the same version of the rules.
func (r Rules) PositionText(position grid.State) string {
	if r.Game == Match3 {
		return match3.Edition(r.Version).PositionText(position)
	}
	return position.String()
}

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

// RecordFormat returns the earliest format that can hold a game, so that as many versions as possible read it.
func (s Setup) RecordFormat() int {
	if s.Given != "" {
		return GivenFormat
	}
	return Format
}

// Deal returns a standard start with a random seed, short enough to pass to a friend.
func Deal(rules Rules) Setup {
	return Setup{Rules: rules, Seed: rand.Uint64N(1 << 40), Start: Start{Dealt: true}}
}

// first returns the state before any move.
func (s Setup) first() (grid.State, error) {
	switch {
	case s.Rules.Game == "" || s.Rules.Version < 1:
		return nil, refusal.New("refusal.no_rules")
	case s.Given != "" && (s.Start.Dealt || s.Rules.Game == Match3):
		return nil, refusal.New("refusal.given_start")
	case s.Rules.Game == Twenty48 && s.Rules.Version <= twenty48.Version:
		return s.first2048()
	case s.Rules.Game == Match3 && s.Rules.Version <= match3.Version:
		return s.firstMatch3()
	}
	return nil, ErrNewer
}

func (s Setup) firstMatch3() (grid.State, error) {
	edition := match3.Edition(s.Rules.Version)
	if s.Start.Dealt {
		return edition.Deal(s.Rules.Match3, s.Seed)
	}
	board, err := match3.ParseBoard(s.Start.Board)
	if err != nil {
		return nil, err
	}
	return edition.SetUp(s.Rules.Match3, s.Seed, board)
}

func (s Setup) first2048() (grid.State, error) {
	edition := twenty48.Edition(s.Rules.Version)
	if s.Start.Dealt {
		return edition.Deal(s.Rules.Rules, s.Seed)
	}
	board, err := twenty48.ParseBoard(s.Start.Board)
	if err != nil {
		return nil, err
	}
	setUp := func(board twenty48.Board, score int64) (grid.State, error) {
		return edition.SetUp(s.Rules.Rules, s.Seed, board, score)
	}
	return given.Begin(setUp, board, s.Start.Score, given.Turns(s.Given))
}

// Standard reports whether the game was dealt by its seed, at the standard odds.
func (s Setup) Standard() bool {
	return s.Start.Dealt && (s.Rules.Game == Match3 || s.Rules.FourChance == twenty48.StandardFourChance)
}
