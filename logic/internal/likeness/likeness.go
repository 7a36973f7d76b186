// Package likeness estimates what a whole table of ten free cells says, for any move of any position. A digest
// knows only the ways that good play goes, and people leave those at once. So a small network learns each shape's
// tables, and a short search evens out its errors. It holds for the standard odds.
package likeness

import (
	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

const sure = int64(endgame.Sure)

// Reader is for one goroutine. It keeps its search for as long as it is asked about one formation.
type Reader struct {
	formation endgame.Formation
	model     *model
	search    *search.Search[bitboard.Board]
}

// Chances estimates the chance of the merge after each direction that keeps a position's shape.
func (r *Reader) Chances(p *endgame.Position, shape endgame.Shape) (c endgame.Chances) {
	const cacheBits = 12
	if r.model == nil || r.formation != p.Formation {
		r.formation = p.Formation
		r.model = &model{Rows: bitboard.Table(), Eye: NewEye(p.Formation), network: shipped[shape]()}
		r.search = search.New(r.model, twenty48.StandardOdds, search.Margins{Inner: sure / 50}, cacheBits)
	}
	b := p.Board()
	values := r.search.Root(b, depthFor(b), search.AllDirections)
	for dir := grid.Up; dir <= grid.Right; dir++ {
		if value := values[p.Turned(dir)]; value != search.Blocked {
			c.Of[dir], c.Known[dir] = endgame.Chance(value), true
		}
	}
	return c
}

// depthFor spends the search on crowded boards, where the network errs most and a search costs least.
func depthFor(b bitboard.Board) int {
	const crowded, depth = 2, 4
	if b.Empties().Count() <= crowded {
		return depth + 1
	}
	return depth
}

// model plays as a table does: no held tile may move before the merge is made.
type model struct {
	*bitboard.Rows
	*Eye
	network chance.Network
	pass    chance.Pass
}

func (m *model) hasMerged(b bitboard.Board) bool { return b.Holds(bitboard.Board(m.target + 1)) }

func (m *model) Push(b bitboard.Board, into *[4]bitboard.Board) {
	m.Rows.Push(b, into)
	for dir, after := range into {
		if (after^b)&m.held != 0 && !m.hasMerged(after) {
			into[dir] = b
		}
	}
}

func (m *model) Value(after bitboard.Board) int64 {
	if m.hasMerged(after) {
		return sure
	}
	pause.Offer()
	m.Describe(&m.pass, after)
	return int64(float32(sure) * m.network.Forward(&m.pass))
}

func (*model) Lost() int64 { return 0 }
