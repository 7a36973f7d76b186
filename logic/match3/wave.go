package match3

import (
	"slices"

	"tilewise/logic/grid"
)

// Wave is what clears at one time.
type Wave struct {
	// Cleared has the candies that went, in reading order, along with those that turned special.
	Cleared []grid.Cell
	Made    []Made
	// Struck has the blockers that took a hit.
	Struck []grid.Cell
}

// Made is a new special.
type Made struct {
	At    grid.Cell
	Piece grid.Piece
}

// wave finds all that a wave hits. It does not change the board.
type wave struct {
	board   *grid.Board
	hit     cellSet
	made    []Made
	effects grid.Phase
}

// strike hits a cell, and sets off a special on it.
func (w *wave) strike(c grid.Cell) {
	piece := pieceAt(w.board, c)
	if piece == grid.Empty || !w.hit.add(c) {
		return
	}
	switch KindOf(piece) {
	case RowStripe:
		w.blast(piece, c, 0, grid.MaxSide)
	case ColumnStripe:
		w.blast(piece, c, grid.MaxSide, 0)
	case Bomb:
		w.blast(piece, c, 1, 1)
	case Rainbow:
		w.zap(c, w.commonest())
	default:
	}
}

// blast strikes all within so many rows and columns of its centre.
func (w *wave) blast(piece grid.Piece, centre grid.Cell, rows, cols int8) {
	from := grid.Cell{Row: max(0, centre.Row-rows), Col: max(0, centre.Col-cols)}
	to := grid.Cell{Row: min(w.board.Rows-1, centre.Row+rows), Col: min(w.board.Cols-1, centre.Col+cols)}
	w.effects = append(w.effects, grid.Step{Kind: grid.Blast, Piece: piece, From: from, At: to})
	for row := from.Row; row <= to.Row; row++ {
		for col := from.Col; col <= to.Col; col++ {
			w.strike(grid.Cell{Row: row, Col: col})
		}
	}
}

// zap strikes every candy of a colour.
func (w *wave) zap(rainbow grid.Cell, colour Colour) {
	for cell, piece := range w.board.All {
		if ColourOf(piece) == colour && !w.hit.has(cell) {
			w.effects = append(w.effects, grid.Step{Kind: grid.Ray, Piece: piece, From: rainbow, At: cell})
			w.strike(cell)
		}
	}
}

// commonest returns the colour that has the most candies not yet hit.
func (w *wave) commonest() Colour {
	var counts [MaxColours]int
	for cell, piece := range w.board.All {
		if colour := ColourOf(piece); colour != NoColour && !w.hit.has(cell) {
			counts[colour-Red]++
		}
	}
	return Red + Colour(slices.Index(counts[:], slices.Max(counts[:])))
}

// clear hits a match, and the blockers beside it.
func (w *wave) clear(m match, swap *grid.Move) {
	if made, ok := m.reward(w.board, swap); ok {
		w.made = append(w.made, made)
	}
	for _, cell := range m.cells {
		w.strike(cell)
		for dir := grid.Up; dir <= grid.Right; dir++ {
			if beside := cell.Toward(dir); blocks(pieceAt(w.board, beside)) {
				w.strike(beside)
			}
		}
	}
}

// combine sets off two pieces that have been swapped together, around the cell that the player moved to.
func (w *wave) combine(swap grid.Move) {
	weak, strong := swap.From, swap.To()
	if KindOf(w.board.At(weak)) > KindOf(w.board.At(strong)) {
		weak, strong = strong, weak
	}
	lesser, greater, centre := w.board.At(weak), w.board.At(strong), swap.To()
	w.hit.add(strong)
	if KindOf(greater) == Rainbow && KindOf(lesser) != Rainbow {
		w.zap(strong, ColourOf(lesser))
		return
	}
	w.hit.add(weak)
	switch {
	case KindOf(lesser) == Rainbow:
		w.blast(greater, centre, grid.MaxSide, grid.MaxSide)
	case KindOf(lesser) == Bomb:
		w.blast(greater, centre, 2, 2)
	case KindOf(greater) == Bomb:
		w.blast(lesser, centre, 1, grid.MaxSide)
		w.blast(lesser, centre, grid.MaxSide, 1)
	default:
		w.blast(lesser, centre, 0, grid.MaxSide)
		w.blast(greater, centre, grid.MaxSide, 0)
	}
}

// spread returns the steps by which a rainbow, swapped with a striped piece or a bomb, turns that colour into its like.
func spread(b *grid.Board, swap grid.Move) (phase grid.Phase) {
	rainbow, model := swap.From, b.At(swap.To())
	if KindOf(model) == Rainbow {
		rainbow, model = swap.To(), b.At(swap.From)
	}
	if KindOf(b.At(rainbow)) != Rainbow || KindOf(model) == Plain || KindOf(model) == Rainbow {
		return nil
	}
	for cell, piece := range b.All {
		if piece != Piece(ColourOf(model), Plain) {
			continue
		}
		kind := Bomb
		if KindOf(model) != Bomb {
			kind = RowStripe + Kind(cell.Row+cell.Col)%2
		}
		turned := Piece(ColourOf(model), kind)
		phase = append(phase, grid.Step{Kind: grid.Merge, Piece: turned, At: cell}, grid.Step{Kind: grid.Ray, Piece: turned, From: rainbow, At: cell})
	}
	return phase
}
