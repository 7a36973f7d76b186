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
	// Struck has the stones, cages and moss that took a hit.
	Struck []grid.Cell
}

// Made is a new special.
type Made struct {
	At    grid.Cell
	Piece grid.Piece
}

// wave finds all that a wave hits. It does not change the board.
type wave struct {
	board *grid.Board
	// first has the cells that were hit by no blast.
	hit, first cellSet
	made       []Made
	effects    grid.Phase
}

// begin strikes a cell that the wave starts from.
func (w *wave) begin(c grid.Cell) {
	w.first.add(c)
	w.strike(c)
}

// strike hits a cell, and sets off a special on it.
func (w *wave) strike(c grid.Cell) {
	piece := pieceAt(w.board, c)
	if piece == grid.Empty || kinds[KindOf(piece)].proof || !w.hit.add(c) {
		return
	}
	switch alone := (grid.Step{Piece: piece, Origin: c}); KindOf(piece) {
	case RowStripe:
		w.blast(alone, 0, grid.MaxSide)
	case ColumnStripe:
		w.blast(alone, grid.MaxSide, 0)
	case Bomb:
		w.blast(alone, 1, 1)
	case Rainbow:
		w.zap(c, w.commonest())
	default:
	}
}

// blast strikes all within so many rows and columns of a step's origin.
func (w *wave) blast(step grid.Step, rows, cols int8) {
	centre := step.Origin
	from := grid.Cell{Row: max(0, centre.Row-rows), Col: max(0, centre.Col-cols)}
	to := grid.Cell{Row: min(w.board.Rows-1, centre.Row+rows), Col: min(w.board.Cols-1, centre.Col+cols)}
	step.Kind, step.From, step.At = grid.Blast, from, to
	w.effects = append(w.effects, step)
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

// clear hits a match, and the stones and moss beside it.
func (w *wave) clear(m match, swap *grid.Move) {
	if made, ok := m.reward(w.board, swap); ok {
		w.made = append(w.made, made)
	}
	for _, cell := range m.cells {
		w.begin(cell)
		for dir := grid.Up; dir <= grid.Right; dir++ {
			if beside := cell.Toward(dir); kinds[KindOf(pieceAt(w.board, beside))].brittle {
				w.begin(beside)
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
	lesser, greater := w.board.At(weak), w.board.At(strong)
	w.hit.add(strong)
	w.first.add(strong)
	if KindOf(greater) == Rainbow && KindOf(lesser) != Rainbow {
		w.zap(strong, ColourOf(lesser))
		return
	}
	w.hit.add(weak)
	w.first.add(weak)
	pair := grid.Step{Piece: lesser, With: greater, Origin: swap.To()}
	switch {
	case KindOf(lesser) == Rainbow:
		w.blast(pair, grid.MaxSide, grid.MaxSide)
	case KindOf(lesser) == Bomb:
		w.blast(pair, 2, 2)
	case KindOf(greater) == Bomb:
		w.blast(pair, 1, grid.MaxSide)
		w.blast(pair, grid.MaxSide, 1)
	default:
		w.blast(pair, 0, grid.MaxSide)
		w.blast(pair, grid.MaxSide, 0)
	}
}

// spread returns the steps by which a rainbow, swapped with a striped piece or a bomb, turns that colour into its like.
func spread(b *grid.Board, swap grid.Move) (phase grid.Phase) {
	rainbow, model := swap.From, b.At(swap.To())
	if KindOf(model) == Rainbow {
		rainbow, model = swap.To(), b.At(swap.From)
	}
	if KindOf(b.At(rainbow)) != Rainbow || !special(model) || KindOf(model) == Rainbow {
		return nil
	}
	for cell, piece := range b.All {
		if piece != Piece(ColourOf(model), Plain) {
			continue
		}
		kind := Bomb
		if KindOf(model) != Bomb {
			kind = stripeAt(cell)
		}
		turned, wait := Piece(ColourOf(model), kind), uint8(len(phase)/2)
		phase = append(phase,
			grid.Step{Kind: grid.Merge, Piece: turned, At: cell, Wait: wait + rayTime},
			grid.Step{Kind: grid.Ray, Piece: turned, From: rainbow, At: cell, Wait: wait})
	}
	return phase
}

// stripeAt gives the two kinds of stripe to the cells as on a chessboard.
func stripeAt(c grid.Cell) Kind { return [...]Kind{RowStripe, ColumnStripe}[(c.Row+c.Col)%2] }
