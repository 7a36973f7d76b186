package store

// EventKind says what happened to the saved games.
type EventKind uint8

const (
	// SetAside means that a damaged file was moved to Path.
	SetAside EventKind = iota
	// Recovered means that a damaged file was copied to Path, and its game goes on from the last sound move.
	Recovered
	// Newer means that a later version wrote Path, which is left untouched.
	Newer
	// Unreadable means that Path could not be read, and is left untouched.
	Unreadable
	// NotSaving means that the folder Path cannot be written.
	NotSaving
	// SavingAgain follows NotSaving once everything is written after all.
	SavingAgain
	// Forked means that another window played the same game, and this one's line is now the record Path.
	Forked
)

// Event is something that the player should be told.
type Event struct {
	Kind EventKind
	Path string
	Err  error
}
