package match3

import (
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

// Version numbers these rules in records. A change to how a game unfolds or
// scores needs a new number, with the old behaviour kept for the old one.
const Version = 2

// The range of a level.
const (
	MinSide    = 6
	MinColours = 4
	MaxColours = int(Orange)
	MaxMoves   = 999
	// MaxGoals is how many goals a level may have, as more could not be read on a phone.
	MaxGoals = 4
)

// The points for each thing. Those for a cleared candy are multiplied by the number of its wave.
const (
	candyPoints = 20
	jellyPoints = 100
	// blockerPoints is for a hit on a stone, a cage or moss.
	blockerPoints = 40
	fruitPoints   = 500
	// sparePoints is the bonus for each move left at a win.
	sparePoints = 300
)

var specialPoints = [...]int64{RowStripe: 60, ColumnStripe: 60, Bomb: 120, Rainbow: 200}

// Rule says which candies match.
type Rule string

// The rules of matching.
const (
	// Lines matches three or more in a row or a column.
	Lines Rule = "lines"
	// Groups matches any three or more that touch.
	Groups Rule = "groups"
)

// Endless is the ID of the level with no goal and no limit.
const Endless = "endless"

// Level is a task, less the words that introduce it.
type Level struct {
	ID string `json:"id"`
	// Layout is the board before the deal.
	Layout  string `json:"layout"`
	Colours int    `json:"colours"`
	// Moves is the limit, or 0 for none.
	Moves int `json:"moves"`
	// Score and Collect are goals, as are any jelly, moss and fruit in the layout. Collect counts by
	// colour, from red.
	Score   int64           `json:"score"`
	Collect [MaxColours]int `json:"collect"`
	Stars   Stars           `json:"stars"`
	// Edition is the version of the rules that the level asks for, or 0 for the first.
	Edition Edition `json:"edition,omitempty"`
	// Stones and Cages are how many to break. Fruit is how many to bring down, if more than the layout has.
	Stones int `json:"stones,omitempty"`
	Cages  int `json:"cages,omitempty"`
	Fruit  int `json:"fruit,omitempty"`
	// Extra counts those of the Moves that a player was given after a loss.
	Extra int `json:"extra,omitempty"`
}

// AsSet returns the level without any extra moves.
func (l Level) AsSet() Level {
	l.Moves, l.Extra = l.Moves-l.Extra, 0
	return l
}

// StarsFor returns the stars that a winning score earns, which with extra moves are none.
func (l Level) StarsFor(score int64) int {
	if l.Extra > 0 {
		return 0
	}
	return l.Stars.For(score)
}

// Stars are the scores for one, two and three stars.
type Stars [3]int64

// For returns the stars that a winning score earns. A win always earns one.
func (s Stars) For(score int64) int {
	earned := 1
	for earned < len(s) && score >= s[earned] {
		earned++
	}
	return earned
}

// EndlessLevel returns 8×8 with six colours, which is also what a level starts from.
func EndlessLevel() Level {
	row := strings.Repeat(",.", 8)[1:]
	return Level{ID: Endless, Layout: strings.Repeat("/"+row, 8)[1:], Colours: MaxColours}
}

// EndlessUnder returns the endless level under some rules.
func EndlessUnder(edition Edition) Level {
	level := EndlessLevel()
	if edition > firstEdition {
		level.Edition = edition
	}
	return level
}

// Rules are the choices that shape a game.
type Rules struct {
	Rule  Rule  `json:"rule"`
	Level Level `json:"level"`
}

// Edition returns the version of the rules that a new game is played under.
func (r Rules) Edition() Edition { return max(firstEdition, r.Level.Edition) }

// Why a level cannot be played.
var (
	ErrMatch  error = refusal.New("refusal.standing_match")
	ErrNoMove error = refusal.New("refusal.no_move")
	ErrNoExit error = refusal.New("refusal.no_exit")
	errGoals        = refusal.New("refusal.goals")
)

// GapError names a cell that is left to the deal, where each colour would make a match. It is an ErrNoMove.
type GapError struct{ Cell grid.Cell }

func (e GapError) Error() string { return e.Unwrap()[0].Error() }

// Unwrap returns the error in a form that can be translated, and ErrNoMove.
func (e GapError) Unwrap() []error {
	row, column := int(e.Cell.Row)+1, int(e.Cell.Col)+1
	return []error{refusal.New("refusal.gap").Number("Row", row).Number("Column", column), ErrNoMove}
}

func (r *ruleBook) check(layout *grid.Board) error {
	level := &r.Level
	switch {
	case r.Rule != Lines && r.Rule != Groups:
		return refusal.New("refusal.rule").Quoting(string(r.Rule))
	case level.Colours < MinColours || level.Colours > MaxColours:
		return refusal.New("refusal.colours").Number("Value", level.Colours)
	case level.Moves < 0 || level.Moves > MaxMoves || level.ID == "" || (level.Moves == 0) != (level.ID == Endless):
		return refusal.New("refusal.level")
	case len(r.Rule.matches(layout)) > 0:
		return ErrMatch
	case r.fruitWanted() > 0 && !hasWayOut(layout):
		return ErrNoExit
	case level.Stones > count(layout, Blocker)+count(layout, Strong), level.Cages > count(layout, Caged):
		return errGoals
	}
	goals := (&state{rules: r, board: *layout}).goals()
	for _, goal := range goals {
		if int(goal.Colour) > level.Colours {
			return errGoals
		}
	}
	if len(goals) > MaxGoals || level.Moves > 0 && len(goals) == 0 {
		return errGoals
	}
	return nil
}
