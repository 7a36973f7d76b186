// Package draft is a level of match-3 while a player builds it.
package draft

import (
	"maps"
	"strings"

	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

// Draft is a level at one moment. A copy can be changed freely, as nothing writes to what two of them share.
type Draft struct {
	levels.Level
	// Board takes the place of the level's Layout. Its empty cells are left to the deal.
	Board grid.Board
	// whole has the cells that a smaller board has dropped, for when it grows again.
	whole grid.Board
}

// New returns a level that can be played as it is.
func New(id, name string) Draft {
	const colours, moves, reds = 5, 20, 30
	level := match3.EndlessUnder(match3.Version)
	level.ID, level.Colours, level.Moves, level.Collect[0] = id, colours, moves, reds
	return Of(levels.Level{Level: level, Name: levels.Text{"en": name}, Own: true})
}

// Of takes a level that has been read from a file.
func Of(level levels.Level) Draft {
	board, _ := match3.ParseLayout(level.Layout)
	return Draft{Level: level, Board: board}
}

// Settled returns the draft with all that follows from a change: no goal asks for more than the board has, and
// the rules are late enough for its pieces.
func (d Draft) Settled() Draft {
	d.Layout = match3.BoardText(d.Board)
	d.Stones, d.Cages = min(d.Stones, d.StonesOnBoard()), min(d.Cages, d.CagesOnBoard())
	clear(d.Collect[d.Colours:])
	if match3.EditionOf(d.Board) == match3.Version || d.Stones > 0 || d.Fruit > 0 {
		d.Edition = match3.Version
	}
	if d.Pointer != nil && !match3.Lines.Allows(d.Board, *d.Pointer) {
		d.Pointer = nil
	}
	return d
}

// StonesOnBoard is the most that a goal can ask for.
func (d Draft) StonesOnBoard() int {
	return match3.Blocker.CountOn(&d.Board) + match3.Strong.CountOn(&d.Board)
}

// CagesOnBoard is the most that a goal can ask for.
func (d Draft) CagesOnBoard() int { return match3.Caged.CountOn(&d.Board) }

// FruitOnBoard is the least that a level asks for.
func (d Draft) FruitOnBoard() int { return match3.Fruit.CountOn(&d.Board) }

// BasketsOnBoard counts the ways out for fruit.
func (d Draft) BasketsOnBoard() int { return match3.Exit.CountOn(&d.Board) }

// Resize adds or drops rows at the bottom, and columns at the right.
func (d *Draft) Resize(rows, cols int8) {
	d.whole.Rows, d.whole.Cols = grid.MaxSide, grid.MaxSide
	copyCells(&d.whole, &d.Board)
	d.Board = grid.Board{Rows: rows, Cols: cols}
	copyCells(&d.Board, &d.whole)
}

func copyCells(to, from *grid.Board) {
	for cell, piece := range from.All {
		if to.Contains(cell) {
			to.Set(cell, piece)
			to.SetFloor(cell, from.Floor(cell))
		}
	}
}

// Reword returns a name or a tip with new words in the language that a player reads it in. The others stay.
func Reword(text levels.Text, language, typed string) levels.Text {
	reworded := levels.Text{}
	maps.Copy(reworded, text)
	reworded[language] = strings.TrimSpace(typed)
	maps.DeleteFunc(reworded, func(_, said string) bool { return said == "" })
	if len(reworded) == 0 {
		return nil
	}
	return reworded
}
