package gamematch3

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/board"
)

// swapper turns keys, taps and swipes into swaps, and marks what the player is pointing at.
type swapper struct {
	screen *gameview.Screen
	// interrupt is what any input does first.
	interrupt func()
	cursor    grid.Cell
	// byKeys shows the cursor, and holding means that the piece under it is picked.
	byKeys, holding bool
	hinted          *grid.Move
	// enterPlays is true from a hint until the player steers the cursor.
	enterPlays bool
	// isPointedAt is true while the teacher's hand shows the way, and would half hide the hint's arrows.
	isPointedAt func() bool
	// nudged is the swap that is pointed out after a pause, which is timed only while the game isOnShow.
	nudged   *grid.Move
	pause    tasks.Latest
	isOnShow bool
}

func newSwapper(screen *gameview.Screen, interrupt func(), isPointedAt func() bool) *swapper {
	s := &swapper{screen: screen, interrupt: interrupt, isPointedAt: isPointedAt}
	screen.Follow(s.letGo)
	return s
}

func (s *swapper) cells() grid.Board { return s.screen.Latest().State.Board() }

func (s *swapper) cellAt(at fyne.Position) (grid.Cell, bool) {
	return s.screen.Board.CellAt(at.Subtract(s.screen.Board.Position()))
}

// steer swaps the piece that is picked, or else moves the cursor. The first key only shows where that is.
func (s *swapper) steer(command input.Command) {
	cursorShown := s.byKeys
	s.byKeys, s.enterPlays = true, false
	if s.holding {
		if !command.Held {
			s.swap(grid.Move{From: s.cursor, Dir: command.Dir})
		}
		return
	}
	s.interrupt()
	cells, next := s.cells(), s.cursor.Toward(command.Dir)
	if cursorShown && cells.Contains(next) {
		s.cursor = next
	}
	s.mark()
}

// confirm picks the piece under the cursor, but Enter plays the hint if there is one.
func (s *swapper) confirm(command input.Command) {
	if command.Enter && s.hinted != nil && s.enterPlays {
		s.interrupt()
		s.swap(*s.hinted)
		return
	}
	s.byKeys = true
	s.pick(s.cursor)
}

func (s *swapper) swipe(from fyne.Position, dir grid.Direction) {
	if cell, onBoard := s.cellAt(from); onBoard {
		s.byKeys = false
		s.swap(grid.Move{From: cell, Dir: dir})
	}
}

func (s *swapper) tap(at fyne.Position) {
	cell, onBoard := s.cellAt(at)
	if !onBoard {
		return
	}
	s.byKeys = false
	if m, neighbours := grid.Between(s.cursor, cell); s.holding && neighbours {
		s.swap(m)
	} else {
		s.pick(cell)
	}
}

// pick takes up a piece, or puts it down again.
func (s *swapper) pick(cell grid.Cell) {
	seen, cells := s.screen.Board.Settled(cell), s.cells()
	s.interrupt()
	putsDown := s.holding && cell == s.cursor
	canHold := seen && !s.screen.Latest().Over && match3.Movable(cells.At(cell))
	s.holding = canHold && !putsDown
	s.cursor = cell
	s.mark()
}

// swap plays a move only if the player could already see both of its pieces.
func (s *swapper) swap(m grid.Move) {
	seen := s.screen.Board.Settled(m.From) && s.screen.Board.Settled(m.To())
	cells := s.cells()
	s.interrupt()
	s.holding = false
	switch {
	case !seen || s.screen.Latest().Over:
	case !match3.Swappable(&cells, m):
		s.screen.Kit.Sound.Play(sound.Cue{Effect: sound.Refused})
	case s.screen.Play(m):
		s.cursor = m.To()
	default:
		s.screen.Board.Play(thereAndBack(cells, m))
		s.screen.Kit.Sound.Play(sound.Cue{Effect: sound.Refused, After: s.screen.Board.Remaining() / 2})
	}
	s.mark()
}

func thereAndBack(cells grid.Board, m grid.Move) *grid.Transition {
	there := match3.SwapPhase(&cells, m)
	swapped := there.Apply(cells)
	back := match3.SwapPhase(&swapped, m)
	return &grid.Transition{Before: cells, After: cells, Phases: []grid.Phase{there, back}}
}

func (s *swapper) showHint() {
	s.interrupt()
	if s.hinted != nil {
		s.suggest(s.hinted)
		return
	}
	state := s.screen.Latest().State
	s.screen.Tasks.Await(func() func() {
		best, found := match3.BestMove(state)
		return func() {
			if found {
				s.screen.CountHint()
				s.suggest(&best)
			}
		}
	})
}

func (s *swapper) suggest(m *grid.Move) {
	s.hinted, s.holding, s.enterPlays = m, false, true
	s.mark()
}

// letGo forgets what belonged to the position before.
func (s *swapper) letGo(*session.Snapshot) {
	s.holding, s.hinted, s.nudged = false, nil, nil
	s.awaitPause()
	s.placeCursor(s.cursor)
}

// reset hides the cursor, as on a screen that no key has reached yet.
func (s *swapper) reset() {
	s.byKeys = false
	s.placeCursor(grid.Cell{})
}

// placeCursor goes to a cell or, if that is a hole or off the board, to the first that is neither.
func (s *swapper) placeCursor(wanted grid.Cell) {
	cells := s.cells()
	s.cursor = wanted
	for cell := range cells.All {
		if !cells.Contains(s.cursor) || cells.Floor(s.cursor) == grid.Hole {
			s.cursor = cell
		}
	}
	s.mark()
}

func (s *swapper) mark() {
	var marks []board.Mark
	if s.hinted != nil {
		swap := board.SwapMark(*s.hinted)
		swap.NoArrows = s.isPointedAt()
		marks = append(marks, swap)
	} else if s.nudged != nil {
		marks = append(marks, board.SwapMark(*s.nudged))
	}
	if s.holding || s.byKeys {
		marks = append(marks, board.Mark{From: s.cursor, To: s.cursor, Strong: s.holding})
	}
	s.screen.Board.Mark(marks...)
}
