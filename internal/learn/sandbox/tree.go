package sandbox

import (
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// The steps are a tree for each position that was visited. A step's first move is its main line.

func (s *Step) isEdit() bool { return s.Move == nil && s.parent != nil }

// isInsideEntry reports whether it is one of several edits in a row, and only leads to the next.
func (s *Step) isInsideEntry() bool {
	return s.isEdit() && len(s.children) == 1 && s.children[0].isEdit()
}

func (s *Step) isOnlyEdits() bool {
	return s.isEdit() &&
		!slices.ContainsFunc(s.children, func(child *Step) bool { return !child.isOnlyEdits() })
}

func (s *Step) root() *Step {
	for s.parent != nil {
		s = s.parent
	}
	return s
}

// Visit goes to a position. Of what was tried before, it keeps that position's lines, and those around the board that
// was entered last.
func (s *Sandbox) Visit(rules play.Rules, board grid.Board) {
	isThere := func(root *Step) bool { return root.Board() == board }
	s.roots = slices.DeleteFunc(s.roots, func(root *Step) bool {
		return !isThere(root) && (s.entered == nil || s.entered.root() != root)
	})
	if !slices.ContainsFunc(s.roots, isThere) {
		s.roots = slices.Insert(s.roots, 0, stillStep(board))
	}
	s.rules = rules
	s.GoTo(s.roots[slices.IndexFunc(s.roots, isThere)])
}

func stillStep(board grid.Board) *Step {
	return &Step{Transition: &grid.Transition{Before: board, After: board}}
}

// GoTo stands on a step. The line goes on from there as it did when it was last on show.
func (s *Sandbox) GoTo(step *Step) {
	s.line = s.line[:0]
	for on := step; on != nil; on = on.parent {
		s.line = append(s.line, on)
		if on.parent != nil {
			on.parent.next = on
		}
	}
	slices.Reverse(s.line)
	s.at = len(s.line) - 1
	for on := step.next; on != nil; on = on.next {
		s.line = append(s.line, on)
	}
}

// add goes on from the current step. What followed that becomes another line, unless it was the same step, or only
// a part of an entry that has been taken back.
func (s *Sandbox) add(step *Step) {
	parent := s.Now()
	step.parent = parent
	if parent.isEdit() && step.isEdit() {
		parent.children = slices.DeleteFunc(parent.children, (*Step).isOnlyEdits)
	}
	if twin := slices.IndexFunc(parent.children, step.isSameAs); twin >= 0 {
		step = parent.children[twin]
	} else {
		parent.children = append(parent.children, step)
	}
	if step.isEdit() {
		s.entered = step
	}
	s.GoTo(step)
}

func (s *Step) isSameAs(other *Step) bool {
	isSameKind := s.Move == nil && other.Move == nil ||
		s.Move != nil && other.Move != nil && *s.Move == *other.Move
	return isSameKind && s.Board() == other.Board() && (s.Placed == nil) == (other.Placed == nil)
}

// replace puts a step in the place of the current one, which stays as a side line if it leads anywhere.
func (s *Sandbox) replace(step *Step) {
	old := s.Now()
	if len(old.children) == 0 {
		isOld := func(child *Step) bool { return child == old }
		old.parent.children = slices.DeleteFunc(old.parent.children, isOld)
	}
	s.at--
	s.add(step)
}

// Start returns the step that the moves up to the current one began from: a position that was visited or entered.
func (s *Sandbox) Start() *Step {
	step := s.Now()
	for step.Move != nil {
		step = step.parent
	}
	return step
}

// Entered returns the board that was entered last, or nil.
func (s *Sandbox) Entered() *Step { return s.entered }

// HasMet reports whether a board is the step's, or one that its moves have come through.
func (s *Step) HasMet(board grid.Board) bool {
	for s.Board() != board && s.Move != nil {
		s = s.parent
	}
	return s.Board() == board
}

// Row is a step in the list of all lines.
type Row struct {
	*Step
	// Number counts the moves since its start. Depth is 0 on a main line, and one more in each side line.
	Number, Depth int
	// InPlaceOf is the move of the line above, for the first row of a side line.
	InPlaceOf *grid.Direction
}

// IsEntered tells a start that was edited from one that was visited.
func (r Row) IsEntered() bool { return r.isEdit() }

// Rows has the side lines of a move straight after it, as chess books do. A board that was entered begins afresh
// after the line in which that was done, and edits in a row are one.
func (s *Sandbox) Rows() (rows []Row) {
	for _, root := range s.roots {
		rows = s.appendLine(rows, Row{Step: root})
	}
	return rows
}

func (s *Sandbox) appendLine(rows []Row, first Row) []Row {
	var entries []Row
	for choices := []Row{first}; len(choices) > 0; {
		row := choices[0]
		if !row.isInsideEntry() || row.Step == s.Now() {
			rows = append(rows, row)
		}
		for _, side := range choices[1:] {
			side.Depth, side.InPlaceOf = side.Depth+1, row.Move
			rows = s.appendLine(rows, side)
		}
		choices = nil
		for _, child := range row.children {
			if child.isEdit() {
				entries = append(entries, Row{Step: child, Depth: row.Depth})
			} else {
				choices = append(choices, Row{Step: child, Number: row.Number + 1, Depth: row.Depth})
			}
		}
	}
	for _, entry := range entries {
		rows = s.appendLine(rows, entry)
	}
	return rows
}
