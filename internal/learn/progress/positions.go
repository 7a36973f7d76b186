package progress

import (
	"slices"
	"strings"
	"time"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Position is a board that the player has named and kept.
type Position struct {
	Board grid.Board
	Name  string
}

// Title returns its name, or else one from its largest tile.
func (p Position) Title(text *words.Catalog) string {
	if p.Name != "" {
		return words.Plain(p.Name)
	}
	return text.Fill("positions.unnamed", words.Args{"Tile": p.topTile()})
}

// Caption returns its size and its largest tile.
func (p Position) Caption() string { return words.Join(words.Size(int(p.Board.Rows)), p.topTile()) }

func (p Position) topTile() string { return words.Tile(twenty48.TopTile(p.Board)) }

// Mark returns the attempt that keeps the position under its name, or that lets it go.
func (p Position) Mark(isKept bool, now time.Time) Attempt {
	return Attempt{
		At:     now,
		Lesson: PositionMark,
		Task:   twenty48.BoardOf(p.Board).String() + " " + p.Name,
		Solved: isKept,
	}
}

// Positions returns those that are kept, the latest first. The last mark of a board decides.
func (l Log) Positions() (kept []Position) {
	seen := map[twenty48.Board]bool{}
	for _, a := range slices.Backward(l) {
		if a.Lesson != PositionMark {
			continue
		}
		text, name, _ := strings.Cut(a.Task, " ")
		board, err := twenty48.ReadBoard(text)
		if err == nil && !seen[board] && a.Solved {
			kept = append(kept, Position{board.Grid(), name})
		}
		seen[board] = true
	}
	return kept
}
