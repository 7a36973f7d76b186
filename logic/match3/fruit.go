package match3

import "tilewise/logic/grid"

// fruitOdds makes one in so many new pieces a fruit while one is due, so that it does not always follow the last.
const fruitOdds = 3

var fruit = Piece(NoColour, Fruit)

func (r *ruleBook) fruitWanted() int {
	if r.Level.Moves == 0 {
		return 0 // The endless level asks for nothing.
	}
	return max(r.Level.Fruit, r.fruit)
}

// hasWayOut reports whether a board has an exit with a cell over it.
func hasWayOut(b *grid.Board) bool {
	for cell, piece := range b.All {
		above := cell.Toward(grid.Up)
		if KindOf(piece) == Exit && b.Contains(above) && b.Floor(above) != grid.Hole {
			return true
		}
	}
	return false
}

// deliver lets out each fruit that stands on an exit, and reports whether there was one.
func (t *turn) deliver() bool {
	var phase grid.Phase
	for cell, piece := range t.board.All {
		exit := cell.Toward(grid.Down)
		if piece != fruit || KindOf(pieceAt(&t.board, exit)) != Exit {
			continue
		}
		phase = append(phase, grid.Step{Kind: grid.Leave, Piece: fruit, From: cell, At: exit})
		t.done.fruit++
		t.score += fruitPoints
		if t.told != nil {
			t.told.Delivered = append(t.told.Delivered, exit)
		}
	}
	t.perform(phase)
	return len(phase) > 0
}

// dropsFruit reports whether the new piece on a cell is a fruit. More come only over an exit, until the
// level has had enough, and there are never more at once than it began with, or one.
func (t *turn) dropsFruit(b *grid.Board, at grid.Cell) bool {
	toCome := t.rules.fruitWanted() - t.done.fruit
	if toCome <= 0 || b.Count(fruit) >= min(toCome, max(1, t.rules.fruit)) {
		return false
	}
	for below := at; b.Contains(below); below.Row++ {
		if KindOf(b.At(below)) == Exit {
			return t.dice.Pick(fruitOdds) == 0
		}
	}
	return false
}
