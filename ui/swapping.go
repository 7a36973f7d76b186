package ui

import (
	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/board"
	"tilewise/ui/internal/input"
)

// hand is what the player is pointing at in match-3.
type hand struct {
	cursor grid.Cell
	// byKeys shows the cursor, and holding means that the piece under it is picked.
	byKeys, holding bool
	hinted          *grid.Move
}

func (g *match3Game) handle(command input.Command) {
	switch command.Action {
	case input.Hint:
		g.showHint()
	case input.Levels:
		g.openLevels()
	case input.Confirm:
		g.byKeys = true
		g.pick(g.cursor)
	case input.Move:
		g.steer(command)
	default:
	}
}

// steer swaps the piece that is picked, or else moves the cursor. The first key only shows where the cursor is.
func (g *match3Game) steer(command input.Command) {
	if g.holding {
		if g.byKeys = true; !command.Held {
			g.swap(grid.Move{From: g.cursor, Dir: command.Dir})
		}
		return
	}
	g.interrupt()
	if cells, next := g.latest().State.Board(), g.cursor.Toward(command.Dir); g.byKeys && cells.Contains(next) {
		g.cursor = next
	}
	g.byKeys = true
	g.mark()
}

func (g *match3Game) swipe(from fyne.Position, dir grid.Direction) {
	if cell, ok := g.board.CellAt(from.Subtract(g.board.Position())); ok {
		g.byKeys = false
		g.swap(grid.Move{From: cell, Dir: dir})
	}
}

func (g *match3Game) tap(at fyne.Position) {
	cell, ok := g.board.CellAt(at.Subtract(g.board.Position()))
	if !ok {
		return
	}
	g.byKeys = false
	if m, neighbours := grid.Between(g.cursor, cell); g.holding && neighbours {
		g.swap(m)
	} else {
		g.pick(cell)
	}
}

// pick takes up a piece, or puts it down again.
func (g *match3Game) pick(cell grid.Cell) {
	seen, cells := g.board.Settled(cell), g.latest().State.Board()
	g.interrupt()
	g.holding = seen && !g.latest().Over && match3.Movable(cells.At(cell)) && (!g.holding || cell != g.cursor)
	g.cursor = cell
	g.mark()
}

// swap plays a move only if the player could already see both of its pieces.
func (g *match3Game) swap(m grid.Move) {
	seen, cells := g.board.Settled(m.From) && g.board.Settled(m.To()), g.latest().State.Board()
	g.interrupt()
	g.holding = false
	switch {
	case !seen || !match3.Swappable(&cells, m) || g.latest().Over:
	case g.play(m):
		g.cursor = m.To()
	default:
		there := match3.SwapPhase(&cells, m)
		swapped := there.Apply(cells)
		g.show(&grid.Transition{Before: cells, After: cells, Phases: []grid.Phase{there, match3.SwapPhase(&swapped, m)}})
	}
	g.mark()
}

// interrupt is what any input does first: it ends a cascade, and puts a level's tip away.
func (g *match3Game) interrupt() {
	g.board.Finish()
	g.remind()
}

func (g *match3Game) showHint() {
	g.interrupt()
	if best, ok := match3.BestMove(g.latest().State); ok && g.hinted == nil {
		g.session.CountHint()
		g.hinted, g.holding = &best, false
		g.mark()
	}
}

// letGo forgets what belonged to the position before.
func (g *match3Game) letGo() {
	cells := g.latest().State.Board()
	for cell := range cells.All {
		if !cells.Contains(g.cursor) || cells.Floor(g.cursor) == grid.Hole {
			g.cursor = cell
		}
	}
	g.holding, g.hinted = false, nil
	g.mark()
}

func (g *match3Game) mark() {
	var marks []board.Mark
	if g.hinted != nil {
		marks = append(marks, board.Mark{From: g.hinted.From, To: g.hinted.To(), Strong: true})
	}
	if g.holding || g.byKeys {
		marks = append(marks, board.Mark{From: g.cursor, To: g.cursor, Strong: g.holding})
	}
	g.board.Mark(marks...)
}
