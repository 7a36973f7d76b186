package explore

import (
	"fyne.io/fyne/v2"

	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/widgets/board"
)

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	size, isSizeKey := command.Size()
	mayMove := !command.Held || s.needs.Settings.Now().Input.KeyRepeat
	switch {
	case s.mode == editing && s.handleInEditor(command):
	case s.isPlacing() && s.handleInPlacing(command):
	case command.Action == input.Move && mayMove:
		s.move(command.Dir)
	case command.Is(input.Hint):
		s.playBest()
	case command.Action == input.Undo:
		s.seek(s.sandbox.At() - 1)
	case command.Action == input.Redo:
		s.seek(s.sandbox.At() + 1)
	case command.Is(input.Home):
		s.goToStart()
	case command.Is(input.End):
		s.seek(s.sandbox.Len())
	case command.Action == input.Next, command.Is(input.Explore):
		s.setMode((s.mode + 1) % modes)
	case command.Action == input.Previous:
		s.setMode((s.mode + modes - 1) % modes)
	case command.Is(input.NewGame):
		s.beginGame()
	case command.Is(input.Copy):
		s.needs.Copy(s.sandbox.String())
	case command.Is(input.Paste):
		return s.paste()
	case command.Is(input.Coach):
		s.nextAim()
	case command.Is(input.Filter):
		s.toggleMoveList()
	case command.Is(input.Own):
		s.openPositions(true)
	case command.Is(input.Autoplay):
		s.drill()
	case command.Action == input.PageUp && s.panes.ShowsList():
		s.moves.step(-1)
	case command.Action == input.PageDown && s.panes.ShowsList():
		s.moves.step(1)
	case command.Is(input.Confirm):
		s.unveil()
	case isSizeKey:
		s.resize(size)
	default:
		return s.notes.HandlePaging(command)
	}
	return true
}

func (s *Screen) handleInEditor(command input.Command) bool {
	piece := new(s.Position()).At(s.cursor.Cell)
	switch command.Action {
	case input.Move:
		s.moveCursor(command.Dir)
	case input.Digit:
		if typed, isTile := s.cursor.enter(command.Digit); isTile {
			s.sandbox.Set(s.cursor.Cell, typed)
			s.showStill()
		}
	case input.Faster, input.Confirm:
		s.setTile(piece + 1)
	case input.Slower:
		s.setTile(max(1, piece) - 1)
	case input.Delete:
		s.setTile(grid.Empty)
	default:
		return false
	}
	return true
}

func (s *Screen) handleInPlacing(command input.Command) bool {
	switch {
	case command.Action == input.Move && s.sandbox.Now().AwaitsTile:
		s.moveCursor(command.Dir)
	case command.Is(input.Confirm):
		s.placeOn(s.cursor.Cell)
	case command.Is(input.Digit) && command.Digit == 2:
		s.place(s.cursor.Cell, given.Two)
	case command.Is(input.Digit) && command.Digit == 4:
		s.place(s.cursor.Cell, given.Four)
	default:
		return false
	}
	return true
}

// isPlacing reports whether the last move's new tile is the player's to place, or to put right.
func (s *Screen) isPlacing() bool {
	now := s.sandbox.Now()
	mustPlace := s.mode != editing && now.AwaitsTile
	mayCorrect := s.mode == following && now.Placed != nil
	return mustPlace || mayCorrect
}

func (s *Screen) moveCursor(dir grid.Direction) {
	s.cursor.step(dir, s.Position())
	s.update()
}

func (s *Screen) setTile(piece grid.Piece) {
	s.cursor.typed = ""
	s.sandbox.Set(s.cursor.Cell, piece)
	s.showStill()
}

func (s *Screen) resize(size int) {
	s.sandbox.Resize(size)
	s.showStill()
}

// placeOn puts a 2 on a cell, or turns the 2 that was placed there into a 4.
func (s *Screen) placeOn(cell grid.Cell) {
	piece := given.Two
	if new(s.Position()).At(cell) == given.Two {
		piece = given.Four
	}
	s.place(cell, piece)
}

func (s *Screen) place(cell grid.Cell, piece grid.Piece) {
	if !s.sandbox.Place(cell, piece) {
		return
	}
	s.cursor.goTo(cell)
	arrival := grid.Phase{{Kind: grid.Appear, Piece: piece, At: cell}}
	after := s.Position()
	s.show(&grid.Transition{Before: arrival.Lift(after), After: after, Phases: []grid.Phase{arrival}})
}

func (s *Screen) cellAt(at fyne.Position) (grid.Cell, bool) {
	return s.board.CellAt(at.Subtract(s.board.Position()))
}

func (s *Screen) swipe(_ fyne.Position, dir grid.Direction) {
	if s.mode != editing {
		s.move(dir)
	}
}

// tap in the editor chooses a cell, and doubles the tile on one that is chosen already.
func (s *Screen) tap(at fyne.Position) {
	cell, isOnBoard := s.cellAt(at)
	dir, isOnBadge := s.badges.DirectionAt(at)
	switch {
	case s.mode == editing && isOnBoard && cell == s.cursor.Cell:
		s.setTile(new(s.Position()).At(cell) + 1)
	case s.mode == editing && isOnBoard:
		s.cursor.goTo(cell)
		s.update()
	case s.mode == editing:
	case isOnBadge:
		s.move(dir)
	case isOnBoard && s.isPlacing():
		s.placeOn(cell)
	}
}

// drag in the editor carries a tile to another cell, or off the board.
func (s *Screen) drag(from, to fyne.Position, isDropped bool) {
	source, wasOnBoard := s.cellAt(from)
	if s.mode != editing || !wasOnBoard {
		return
	}
	target, isOnBoard := s.cellAt(to)
	s.cursor.goTo(source)
	s.cursor.dropOn = nil
	switch {
	case !isDropped:
		if isOnBoard {
			s.cursor.dropOn = &target
		}
		s.board.Mark(s.marks()...)
	case isOnBoard:
		s.sandbox.Swap(source, target)
		s.cursor.goTo(target)
		s.showStill()
	default:
		s.setTile(grid.Empty)
	}
}

func (s *Screen) marks() (marks []board.Mark) {
	if s.mode == editing || s.isPlacing() {
		marks = []board.Mark{{From: s.cursor.Cell, To: s.cursor.Cell, Strong: true}}
	}
	if cell := s.cursor.dropOn; cell != nil {
		marks = append(marks, board.Rings(*cell)...)
	}
	return marks
}
