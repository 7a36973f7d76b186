package levels

import (
	"errors"

	"go.yaml.in/yaml/v3"

	"tilewise/internal/base/yamlfile"
	"tilewise/logic/match3"
)

// check deals the level, which is the only proof that it can be played.
func (r *reader) check() {
	level := &r.level
	if level.Moves == 0 {
		r.Fail(yamlfile.Fault{Kind: yamlfile.MissingKey, Key: "moves"})
		return
	}
	if _, err := ProvenDeal(level.Level); err != nil {
		r.Fail(r.whyUndealt(err))
		return
	}
	// A best score goes with the layout's text, which must not depend on the file's spacing.
	layout, _ := match3.ParseLayout(level.Layout)
	level.Layout = match3.BoardText(layout)
	// Only a swap among the layout's own candies matches in every deal.
	if level.Pointer != nil && !match3.Lines.Allows(layout, *level.Pointer) {
		r.refuse(r.pointer)
	}
}

// whyUndealt turns an error of the rules into a fault of the file.
func (r *reader) whyUndealt(err error) yamlfile.Fault {
	if cell, isCell := errors.AsType[match3.CellError](err); isCell {
		return yamlfile.Fault{Kind: yamlfile.BadCell, Line: r.lineOf(cell.Row), Value: cell.Text}
	}
	if gap, isGap := errors.AsType[match3.GapError](err); isGap {
		row, column := int(gap.Cell.Row)+1, int(gap.Cell.Col)+1
		return yamlfile.Fault{Kind: yamlfile.UnfillableCell, Line: r.lineOf(row), Row: row, Column: column}
	}
	fault := yamlfile.Fault{Line: r.lineOf(0)}
	switch {
	case errors.Is(err, match3.ErrShape):
		fault.Kind = yamlfile.BadShape
	case errors.Is(err, match3.ErrMatch):
		fault.Kind = yamlfile.StandingMatch
	case errors.Is(err, match3.ErrNoMove):
		fault.Kind = yamlfile.NoMove
	case errors.Is(err, match3.ErrNoExit):
		fault.Kind = yamlfile.NoExit
	case errors.Is(err, match3.ErrEdition):
		return yamlfile.Fault{Kind: yamlfile.LaterRules}
	default:
		return yamlfile.Fault{Kind: yamlfile.BadGoals}
	}
	return fault
}

// lineOf returns the line of the board's row, from 1. For row 0, and for a board that is not written a row to
// a line, it is that of the key.
func (r *reader) lineOf(row int) int {
	switch {
	case r.board.Key == nil:
		return 0
	case r.board.Value.Style == yaml.LiteralStyle:
		return r.board.Key.Line + row
	}
	return r.board.Key.Line
}
