package grid

// State is a position in a game, with its rules and its dice. It never changes:
// the same move from the same state always has the same result.
type State interface {
	// Next returns the state after m, or false if m cannot be played.
	Next(m Move) (State, bool)
	// Steps tells what Next does. It stands apart so that a replay need not pay for it.
	Steps(m Move) []Phase
	Board() Board
	Score() int64
	// Merit is what the position counts toward a best score.
	Merit() int64
	// Won reports whether the goal is met. A won game may go on.
	Won() bool
	// Over reports whether no move can be played.
	Over() bool
	// String returns the board in the game's notation.
	String() string
}
