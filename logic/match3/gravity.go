package match3

import "tilewise/logic/grid"

// refill brings the pieces to rest after a wave, with new ones from above.
func (t *turn) refill(calm bool) {
	for {
		t.land(t.fall(), calm)
		if t.rules.edition == firstEdition {
			return
		}
		// Taking turns makes a stream part evenly.
		for side := int8(1); t.land(t.flow(side), calm); {
			side = -side
		}
		if !t.deliver() {
			return
		}
	}
}

// land performs a phase, and reports whether it has any steps. A step with no piece gets a new one.
// They are drawn in the order of the steps, and records depend on that.
func (t *turn) land(phase grid.Phase, calm bool) bool {
	if len(phase) == 0 {
		return false
	}
	landed := phase.Apply(t.board)
	for i, step := range phase {
		if step.Piece != grid.Empty {
			continue
		}
		if t.dropsFruit(&landed, step.At) {
			landed.Set(step.At, fruit)
		} else {
			t.draw(&landed, step.At, calm)
		}
		phase[i].Piece = landed.At(step.At)
	}
	t.perform(phase)
	return true
}

// holds reports whether a piece keeps others from falling past it.
func (t *turn) holds(p grid.Piece) bool { return fixed(p) && t.rules.edition > firstEdition }

// above returns the nearest cell over another that has a piece which falls or holds, or else one off the board.
func (t *turn) above(b *grid.Board, c grid.Cell) grid.Cell {
	for c.Row--; c.Row >= 0 && !Movable(b.At(c)) && !t.holds(b.At(c)); {
		c.Row--
	}
	return c
}

// fall drops pieces straight down, and fills each column from above as far as it is open. It goes by
// columns from the left, each from the bottom up.
func (t *turn) fall() (phase grid.Phase) {
	for col := range t.board.Cols {
		from := grid.Cell{Row: t.board.Rows, Col: col}
		for to := from.Toward(grid.Up); to.Row >= 0; to.Row-- {
			if t.holds(t.board.At(to)) {
				from = to
			}
			if t.board.Floor(to) == grid.Hole || fixed(t.board.At(to)) {
				continue
			}
			next := t.above(&t.board, from)
			piece := pieceAt(&t.board, next)
			if fixed(piece) {
				continue
			}
			if from = next; from != to && (from.Row >= 0 || t.dice != nil) {
				phase = append(phase, grid.Step{Kind: grid.Fall, Piece: piece, From: from, At: to})
			}
		}
	}
	return phase
}

// flow moves each piece that can move by one cell: straight down, or else aslant into the shelter of
// a fixed piece. It goes by rows from the bottom, and a shelter looks first to the given side.
func (t *turn) flow(side int8) (phase grid.Phase) {
	b := t.board
	var filled cellSet
	isOpen := func(c grid.Cell) bool {
		return b.At(c) == grid.Empty && b.Floor(c) != grid.Hole && !filled.has(c)
	}
	move := func(from, to grid.Cell) {
		phase = append(phase, grid.Step{Kind: grid.Flow, Piece: pieceAt(&b, from), From: from, At: to})
		b.Set(from, grid.Empty)
		filled.add(to)
	}
	for row := b.Rows - 1; row >= 0; row-- {
		for to := (grid.Cell{Row: row}); to.Col < b.Cols; to.Col++ {
			if !isOpen(to) {
				continue
			}
			if from := pastHoles(&b, to); Movable(pieceAt(&b, from)) || from.Row < 0 && t.dice != nil {
				move(from, to)
			}
		}
		for to := (grid.Cell{Row: row}); to.Col < b.Cols; to.Col++ {
			if !isOpen(to) || !fixed(pieceAt(&b, t.above(&b, to))) {
				continue
			}
			if from, found := slider(&b, to, side); found {
				move(from, to)
			}
		}
	}
	return phase
}

// pastHoles returns the cell from which a piece drops onto another.
func pastHoles(b *grid.Board, c grid.Cell) grid.Cell {
	for c.Row--; c.Row >= 0 && b.Floor(c) == grid.Hole; {
		c.Row--
	}
	return c
}

// slider finds the piece that slides down onto a cell from one side. None squeezes between two fixed ones.
func slider(b *grid.Board, to grid.Cell, first int8) (from grid.Cell, found bool) {
	for _, side := range [...]int8{first, -first} {
		from = grid.Cell{Row: to.Row - 1, Col: to.Col + side}
		isPinched := fixed(pieceAt(b, to.Toward(grid.Up))) && fixed(pieceAt(b, from.Toward(grid.Down)))
		if Movable(pieceAt(b, from)) && !isPinched {
			return from, true
		}
	}
	return from, false
}
