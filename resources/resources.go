// Package resources embeds the files that ship inside the app.
package resources

import "embed"

var (
	// Icon is the window's icon. It is icon.png at 128 pixels, as the full size holds up the window's opening.
	//
	//go:embed icon-small.png
	Icon []byte

	// Themes holds the built-in themes under themes/, in the format of a player's own.
	//
	//go:embed themes
	Themes embed.FS

	// Learned holds what training writes: the 4×4 solver's network under solver/ and its tables under digests/,
	// and the coach's networks under coach/.
	//
	//go:embed solver digests coach
	Learned embed.FS

	// Levels holds the built-in match-3 levels under levels/, in the format of a player's own.
	// Their first edition is under levels/first/, and their names and tips are in the translations.
	//
	//go:embed levels
	Levels embed.FS

	// Lessons holds the lessons of 2048 under lessons/, in the order of their names. Their texts are in the
	// translations.
	//
	//go:embed lessons
	Lessons embed.FS

	// Puzzles are the rated ones, as logic/bank/mine writes them.
	//
	//go:embed puzzles.bin
	Puzzles []byte

	// Languages holds the messages of each under translations/, and their fonts under fonts/.
	//
	//go:embed translations fonts/*.ttf
	Languages embed.FS

	// English is the one translation that the web build has from the start.
	//
	//go:embed translations/en.yaml
	English []byte

	// RegularFont is for English, and for all languages that have no font of their own.
	//
	//go:embed fonts/basic-regular.ttf
	RegularFont []byte

	// BoldFont goes with it.
	//
	//go:embed fonts/basic-bold.ttf
	BoldFont []byte
)
