package kit

import (
	"math"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
)

// NoSelection is the index of a selection that is on nothing.
const NoSelection = -1

// candidates are what a selection moves among, in reading order.
type candidates interface {
	count() int
	place(index int) fyne.Position
	side(index int) side
	mark(index int, selected bool)
	reveal(index int)
	press(index int)
}

// Selection is the thing on a screen that Enter presses. The arrows go to its neighbour and stop at
// the edges, and Tab goes through all in a ring.
//
// It is not Fyne's focus, which opens a phone's keyboard and cannot rest on a row that is out of sight.
type Selection struct {
	among    candidates
	scroller *Scroller
	index    int
}

// View returns the scroller that the things are in.
func (s *Selection) View() fyne.CanvasObject { return s.scroller.View() }

// Rewind shows the top, with nothing selected.
func (s *Selection) Rewind() {
	s.Select(NoSelection)
	s.scroller.ScrollToTop()
}

// Selected returns the index of what is selected, or NoSelection.
func (s *Selection) Selected() int { return s.index }

// Select marks one thing and brings it into view, or with NoSelection marks none.
func (s *Selection) Select(index int) {
	before := s.index
	s.index = index
	if before != NoSelection && before != index {
		s.among.mark(before, false)
	}
	if index != NoSelection {
		s.among.mark(index, true)
		s.among.reveal(index)
	}
}

// Handle reports whether a command is one that moves or presses the selection.
func (s *Selection) Handle(command input.Command) bool {
	count := s.among.count()
	switch {
	case count == 0:
		return false
	case command.Action == input.Move:
		s.Select(s.neighbour(command.Dir))
	case command.Action == input.Next:
		s.Select((s.index + 1) % count)
	case command.Action == input.Previous:
		s.Select((max(0, s.index) + count - 1) % count)
	case command.Is(input.Confirm) && s.index != NoSelection:
		s.among.press(s.index)
	default:
		return false
	}
	return true
}

// skip moves so many places, and stops at the ends.
func (s *Selection) skip(places int) {
	if count := s.among.count(); count > 0 {
		s.Select(min(count-1, max(0, s.index+places)))
	}
}

func (s *Selection) neighbour(dir grid.Direction) int {
	way := grid.Cell{}.Toward(dir)
	switch {
	case s.index == NoSelection:
		return 0
	case way.Row == 0:
		return s.beside(int(way.Col))
	}
	return s.inNextRow(int(way.Row))
}

// beside is the next in reading order, unless that leaves a row which has another column beside it.
func (s *Selection) beside(step int) int {
	next := min(s.among.count()-1, max(0, s.index+step))
	from := s.among.place(s.index)
	staysInRow := next != s.index && s.among.place(next).Y == from.Y
	if staysInRow || s.among.side(s.index) != side(-step) {
		return next
	}
	nearest := math.Inf(1)
	for i := range s.among.count() {
		at := s.among.place(i)
		distance := math.Hypot(float64(at.X-from.X), float64(at.Y-from.Y))
		if s.among.side(i) == side(step) && distance < nearest {
			next, nearest = i, distance
		}
	}
	return next
}

// inNextRow walks along the next row, up or down, until it has reached the selection's column.
func (s *Selection) inNextRow(step int) int {
	from := s.among.place(s.index)
	found := s.index
	for i := s.index + step; i >= 0 && i < s.among.count(); i += step {
		at := s.among.place(i)
		if at.Y == from.Y {
			continue
		}
		if found != s.index && at.Y != s.among.place(found).Y {
			break
		}
		found = i
		if hasReachedColumn := float32(step)*(at.X-from.X) > -1; hasReachedColumn {
			break
		}
	}
	return found
}
