package review

import (
	"cmp"
	"math"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// shape is a board, with what a player sees in it.
type shape struct {
	grid.Board
	// order decides every tie, so that a position has the same reasons however it is turned.
	order []grid.Cell
}

func newShape(board grid.Board) *shape {
	return &shape{board, new(wideboard.Of(&board)).CanonicalOrder(int(board.Rows))}
}

func (s *shape) compare(a, b grid.Cell) int {
	return slices.Index(s.order, a) - slices.Index(s.order, b)
}

func (s *shape) tile(cell grid.Cell) int64 { return twenty48.Value(s.At(cell)) }

func (s *shape) cellsWhere(holds func(grid.Cell) bool) (cells []grid.Cell) {
	for _, cell := range s.order {
		if holds(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s *shape) isEmpty(cell grid.Cell) bool { return s.At(cell) == grid.Empty }
func (s *shape) empties() []grid.Cell        { return s.cellsWhere(s.isEmpty) }

func (s *shape) neighbours(cell grid.Cell) (cells []grid.Cell) {
	for dir := grid.Up; dir <= grid.Right; dir++ {
		if next := cell.Toward(dir); s.Contains(next) {
			cells = append(cells, next)
		}
	}
	slices.SortFunc(cells, s.compare)
	return cells
}

// largest returns the cells of the largest tile, which may have a twin.
func (s *shape) largest() []grid.Cell { return s.holding(twenty48.TopTile(s.Board)) }

func (s *shape) holding(tile int64) []grid.Cell {
	return s.cellsWhere(func(cell grid.Cell) bool { return s.tile(cell) == tile })
}

// home returns the corner that holds the largest tile.
func (s *shape) home() (corner grid.Cell, found bool) {
	corners := s.homes()
	if len(corners) == 0 {
		return corner, false
	}
	return corners[0], true
}

// homes returns all such corners.
func (s *shape) homes() []grid.Cell {
	return slices.SortedFunc(slices.Values(twenty48.TopCorners(s.Board)), s.compare)
}

// base returns the edge with the large tiles, and the direction that leads away from it.
func (s *shape) base() (edge []grid.Cell, inward grid.Direction) {
	opposites := [...]grid.Direction{
		grid.Up:    grid.Down,
		grid.Down:  grid.Up,
		grid.Left:  grid.Right,
		grid.Right: grid.Left,
	}
	for outward, opposite := range opposites {
		beyond := func(cell grid.Cell) grid.Cell { return cell.Toward(grid.Direction(outward)) }
		side := s.cellsWhere(func(cell grid.Cell) bool { return !s.Contains(beyond(cell)) })
		isEarlier := slices.CompareFunc(side, edge, s.compare) < 0
		if edge == nil || s.sum(side) > s.sum(edge) || s.sum(side) == s.sum(edge) && isEarlier {
			edge, inward = side, opposite
		}
	}
	return edge, inward
}

// isLocked reports whether a line is full and has no pair, so that no push along it can shift it.
func (s *shape) isLocked(line []grid.Cell) bool {
	for i, cell := range line {
		if s.At(cell) == grid.Empty || i > 0 && s.At(cell) == s.At(line[i-1]) {
			return false
		}
	}
	return true
}

func (s *shape) sum(cells []grid.Cell) (sum int64) {
	for _, cell := range cells {
		sum += s.tile(cell)
	}
	return sum
}

// canMerge reports whether a cell has a tile with an equal one beside it.
func (s *shape) canMerge(cell grid.Cell) bool {
	isEqual := func(next grid.Cell) bool { return s.At(next) == s.At(cell) }
	return s.At(cell) != grid.Empty && slices.ContainsFunc(s.neighbours(cell), isEqual)
}

func (s *shape) isWalledIn(cell grid.Cell) bool {
	return new(wideboard.Of(&s.Board)).IsWalledIn(int(s.Rows), int(cell.Row), int(cell.Col))
}

// isTrapped reports whether a tile is walled in, and most of its walls are larger by far.
func (s *shape) isTrapped(cell grid.Cell) bool {
	const farLarger = 4
	if !s.isWalledIn(cell) {
		return false
	}
	walls, neighbours := 0, s.neighbours(cell)
	for _, next := range neighbours {
		if s.tile(next) >= farLarger*s.tile(cell) {
			walls++
		}
	}
	return 2*walls > len(neighbours)
}

// chain returns the weightiest path from the largest tile through neighbours that are ever smaller.
// It may end in a twin. A 2 or a 4 comes and goes too fast to be the reason of a fault.
func (s *shape) chain() []grid.Cell {
	const leastLink = 3
	return s.chainFrom(s.largest(), leastLink)
}

// chainFrom returns the weightiest chain that begins at one of some cells, down to an exponent.
func (s *shape) chainFrom(starts []grid.Cell, least grid.Piece) (path []grid.Cell) {
	wide, above := wideboard.Of(&s.Board), grid.Piece(math.MaxUint8)
	weight := func(cell grid.Cell) int64 {
		if s.At(cell) == above {
			return s.tile(cell)
		}
		return wide.Chain(int(s.Rows), int(cell.Row), int(cell.Col), uint8(least))
	}
	for {
		starts = slices.DeleteFunc(
			starts,
			func(cell grid.Cell) bool { return s.At(cell) < least || s.At(cell) > above },
		)
		if len(starts) == 0 {
			return path
		}
		link := slices.MaxFunc(starts, func(a, b grid.Cell) int { return cmp.Compare(weight(a), weight(b)) })
		if path = append(path, link); s.At(link) == above {
			return path
		}
		starts, above = s.neighbours(link), s.At(link)
	}
}

// push is a board after a move and before its new tile.
type push struct {
	shape
	// to says where each tile went, and merges has the cells in which two became one.
	to     map[grid.Cell]grid.Cell
	merges []grid.Cell
}

// from returns the cells whose tiles went to some cells.
func (p *push) from(before *shape, cells ...grid.Cell) []grid.Cell {
	return before.cellsWhere(func(cell grid.Cell) bool {
		return before.At(cell) != grid.Empty && slices.Contains(cells, p.to[cell])
	})
}

// makes reports whether some merge gave a tile.
func (p *push) makes(tile int64) bool {
	return slices.ContainsFunc(p.merges, func(cell grid.Cell) bool { return p.tile(cell) == tile })
}

// follow returns where some tiles went.
func (p *push) follow(cells ...grid.Cell) (went []grid.Cell) {
	for _, cell := range cells {
		went = append(went, p.to[cell])
	}
	return went
}

func (s *shape) push(dir grid.Direction) *push {
	p := &push{shape: *s, to: map[grid.Cell]grid.Cell{}}
	for cell := range s.All {
		p.to[cell] = cell
	}
	for _, phase := range twenty48.BoardOf(s.Board).Steps(dir) {
		p.Board = phase.Apply(p.Board)
		for _, step := range phase {
			if step.Kind == grid.Merge {
				p.merges = append(p.merges, step.At)
			} else {
				p.to[step.From] = step.At
			}
		}
	}
	return p
}
