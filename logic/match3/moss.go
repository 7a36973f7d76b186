package match3

import "tilewise/logic/grid"

// growMoss lets moss take one plain candy beside it. It picks among all pairs of moss and such a candy,
// in the reading order of the moss and then by direction.
func (t *turn) growMoss() {
	if !t.rules.hadMoss || t.dice == nil {
		return
	}
	var shoots grid.Phase
	for cell, piece := range t.board.All {
		for dir := grid.Up; dir <= grid.Right && KindOf(piece) == Moss; dir++ {
			if next := cell.Toward(dir); plain(pieceAt(&t.board, next)) {
				shoots = append(shoots, grid.Step{Kind: grid.Ray, Piece: piece, From: cell, At: next})
			}
		}
	}
	if len(shoots) == 0 {
		return
	}
	shoot := shoots[t.dice.Pick(len(shoots))]
	t.perform(grid.Phase{shoot, {Kind: grid.Merge, Piece: shoot.Piece, At: shoot.At, Wait: rayTime}})
	if t.told != nil {
		t.told.Grown = []grid.Cell{shoot.At}
	}
}
