// Package games says what the rest of the app knows of a game. Each game fills in one Descriptor,
// and nothing else names it.
package games

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/games/picture"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

// Descriptor is one game.
type Descriptor struct {
	Kind play.Kind
	// Name is the ID of a message.
	Name string

	// Style draws its pieces in a window, and Picture in a picture to share.
	Style   func(*words.Catalog) board.Style
	Picture picture.Style

	NewScreen func(gameview.Needs) *gameview.Screen
	// Help and Settings return what stands under its name on those screens.
	Help     func(*kit.Kit) []fyne.CanvasObject
	Settings func(form.Form) []*form.Row

	// Daily deals the game of a date, in a job.
	Daily func(day time.Time, player string) *play.Game
	// DailyName is the ID of a message.
	DailyName string
	// NewStanding is nil if a replay needs no cards beside its board.
	NewStanding func(*board.Board) Standing
	Records     Records
}

// HasCoach reports whether its games can be reviewed, and its positions explored.
func (d *Descriptor) HasCoach() bool { return d.Kind.Traits().HasCoach }

// Standing is what a replay shows of a game beside its board.
type Standing interface {
	Cards() fyne.CanvasObject
	// Flights cover the screen.
	Flights() fyne.CanvasObject
	Title() string
	// Show takes up a position, after so many of a record's moves, and returns its marks on the board.
	// The one before it is nil unless the board is playing the move between them.
	Show(record *play.Record, moves int, before, position grid.State) []board.Mark
}

// Records is how a game stands in the records.
type Records struct {
	Tables func(*words.Catalog) []Table
	// Badge returns the short text at the end of a game's row, and its colours.
	Badge func(*records.Entry, *theme.Look) (string, theme.Tile)
	// Outcome returns what a row says first, or "".
	Outcome func(*words.Catalog, *records.Entry) string
	// SlotName lets a table be narrowed to one of its slots. It is nil if each slot has its own table.
	SlotName func(*words.Catalog, play.Slot) string
	// TopTile returns the colours of a top tile. It is nil if the game has none.
	TopTile func(value int64, look *theme.Look) theme.Tile
}

// Table is a tab of the records.
type Table struct {
	Name func() string
	// Slot is "" for all of the game's slots.
	Slot play.Slot
}

// List is all the games, in the order in which they are offered. The first opens on a first run.
type List []*Descriptor

// Index returns the place of a game, or of the first if there is no such game.
func (l List) Index(kind play.Kind) int {
	return max(0, slices.IndexFunc(l, func(game *Descriptor) bool { return game.Kind == kind }))
}

// Of returns the game at Index.
func (l List) Of(kind play.Kind) *Descriptor { return l[l.Index(kind)] }

// Names returns each game's name.
func (l List) Names(text *words.Catalog) []func() string {
	names := make([]func() string, len(l))
	for i, game := range l {
		names[i] = text.Label(game.Name)
	}
	return names
}

// Coached returns the first game that has a coach, which is the one that Learn teaches.
func (l List) Coached() *Descriptor { return l[slices.IndexFunc(l, (*Descriptor).HasCoach)] }

// PNG returns a picture of a game.
func (l List) PNG(game *play.Game, look *theme.Look, text *words.Catalog) ([]byte, error) {
	return picture.PNG(game, l.Of(game.Record().Rules.Game).Picture, look, text)
}
