package play

import (
	"strings"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

// Kind names a game.
type Kind string

// The games.
const (
	Twenty48 Kind = "2048"
	Match3   Kind = "match3"
)

// rulebooks is the one table of games below the window. Saving, the bests, the records and the commands ask it,
// and compare no kinds.
var rulebooks = []rulebook{rulebook2048, rulebookMatch3}

// Traits are what is true of every game of a kind.
type Traits struct {
	Kind Kind
	// HasCoach is whether its games can be reviewed.
	HasCoach bool
	// TakesGivenTiles is whether a record may list its new tiles, as a replay from another app does.
	TakesGivenTiles bool
	// HasLevels is whether a slot is a level, which is won or lost. Otherwise it is a size of board.
	HasLevels bool
	// MovesNameACell is whether a move is a cell and a direction, and not a direction alone.
	MovesNameACell bool
	// FalseStart is the number of moves under which a game that was given up is no loss.
	FalseStart int
}

// rulebook is one game's row in the table.
type rulebook struct {
	Traits
	latestVersion int
	// first returns the state before any move.
	first func(Setup) (grid.State, error)
	// slotName tells apart the game's slots.
	slotName        func(Rules) string
	positionText    func(Rules, grid.State) string
	hasStandardOdds func(Rules) bool
	summarise       func(Rules, Outcome) Summary
}

// Summary is what the records show of how a game ended, beside its score.
type Summary struct {
	// TopTile is 0 in a game with no tiles.
	TopTile int64
	// Rule and Stars are a level's.
	Rule  match3.Rule
	Stars int
	// IsWin is whether the statistics count a win. They do not go by a goal that the player has set.
	IsWin bool
	// IsToy marks a game that was set up to be won in a minute.
	IsToy bool
}

// Kinds lists the games.
func Kinds() (kinds []Kind) {
	for _, book := range rulebooks {
		kinds = append(kinds, book.Kind)
	}
	return kinds
}

// IsKnown reports whether this version of the app has the game.
func (k Kind) IsKnown() bool { return k.rulebook() != &unknownGame }

// Traits returns those of the game.
func (k Kind) Traits() Traits { return k.rulebook().Traits }

func (k Kind) rulebook() *rulebook {
	for i := range rulebooks {
		if rulebooks[i].Kind == k {
			return &rulebooks[i]
		}
	}
	return &unknownGame
}

// unknownGame stands for a game of a later version. It has no version that can be played.
var unknownGame = rulebook{
	slotName:        func(Rules) string { return "" },
	hasStandardOdds: func(Rules) bool { return false },
	summarise:       func(Rules, Outcome) Summary { return Summary{} },
}

// Slot names a place that holds one game in progress, with its own undo chain and best score.
type Slot string

func (k Kind) slot(name string) Slot { return Slot(string(k) + "-" + name) }

// Split returns the slot's game, and its size or level.
func (s Slot) Split() (Kind, string) {
	kind, rest, _ := strings.Cut(string(s), "-")
	return Kind(kind), rest
}
