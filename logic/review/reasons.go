package review

import (
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
)

// Reason is a stable word for something that a faulty move does, and the best one does not.
type Reason string

// The reasons.
const (
	// RisksDeath leaves no move after some new tiles.
	RisksDeath Reason = "risk"
	// NearsDeath may leave no move a few moves on, however those are played.
	NearsDeath Reason = "danger"
	// LeavesCorner lets the largest tile out of its corner.
	LeavesCorner Reason = "corner"
	// StaysOut keeps the largest tile outside, where the best move soon brings it into a corner.
	StaysOut Reason = "return"
	// ForcesMove leaves, after some new tiles, only moves that shift the large tiles.
	ForcesMove Reason = "forced"
	// UnlocksRow leaves the full row or column of the largest tile free to shift.
	UnlocksRow Reason = "unlock"
	// TrapsTile walls a small tile in.
	TrapsTile Reason = "trap"
	// BreaksChain parts a tile from the run of ever smaller ones that begins at the largest.
	BreaksChain Reason = "chain"
	// LeavesTrapped leaves a tile walled in that the best move frees.
	LeavesTrapped Reason = "free"
	// LeavesJammed leaves the line of the large tiles locked out of order, where the best move loosens it.
	LeavesJammed Reason = "jam"
	// SkipsMerge passes over a merge that would free room on a crowded board.
	SkipsMerge Reason = "merge"
	// KeepsApart puts off a merge that the best move brings within reach.
	KeepsApart Reason = "apart"
)

// These are said only of a move that breaks a habit.
const (
	// Crowds leaves too little room after some new tile.
	Crowds Reason = "crowd"
	// LiftsEdge pushes away from the edge with the large tiles.
	LiftsEdge Reason = "lift"
	// FillsMiddle leaves a large tile on no edge.
	FillsMiddle Reason = "middle"
)

// fault is a move beside the best one.
type fault struct {
	judge          *Judge
	choices        *Choices
	dir            grid.Direction
	before         *shape
	played, better *push
}

// about rings some tiles of the position, and the same tiles on both boards after it.
func (f *fault) about(reason Reason, tile int64, cells ...grid.Cell) Explanation {
	return Explanation{
		Reason: reason,
		Tile:   tile,
		Before: Diagram{Rings: cells},
		Played: Diagram{Rings: f.played.follow(cells...)},
		Better: Diagram{Rings: f.better.follow(cells...)},
	}
}

func (f *fault) risksDeath() (Explanation, bool) {
	why := Explanation{Reason: RisksDeath, Played: Diagram{Rings: f.played.empties()}, Moves: 1}
	why.Odds, why.BetterOdds = f.choices.Risks[f.dir], f.choices.Risks[f.choices.Best]
	return why, why.Odds > why.BetterOdds
}

func (f *fault) leavesCorner() (Explanation, bool) {
	corner, wasHome := f.before.home()
	_, staysHome := f.played.home()
	_, couldStay := f.better.home()
	why := f.about(LeavesCorner, f.played.tile(f.played.to[corner]), corner)
	why.Played.Rings = append(why.Played.Rings, corner)
	return why, wasHome && couldStay && !staysHome
}

// losesCorner reports whether a move lets the largest tile out of its corner, where another would not.
func losesCorner(board grid.Board, dir, other grid.Direction) bool {
	before := newShape(board)
	f := fault{before: before, played: before.push(dir), better: before.push(other)}
	_, isLost := f.leavesCorner()
	return isLost
}

// forcesMove holds if the new tile may leave only moves that shift the largest tile out of its corner,
// and that is clearly less likely after the best move.
func (f *fault) forcesMove() (Explanation, bool) {
	const clearly = 5
	corner, isHome := f.played.home()
	if _, couldBe := f.better.home(); !isHome || !couldBe {
		return Explanation{}, false
	}
	why := f.about(ForcesMove, f.played.tile(corner), f.played.from(f.before, corner)...)
	why.Odds, why.BetterOdds = f.oddsOfForcing(f.played), f.oddsOfForcing(f.better)
	return why, why.Odds >= why.BetterOdds+clearly
}

func (f *fault) oddsOfForcing(p *push) float32 {
	return f.judge.average(wideboard.Of(&p.Board), func(b wideboard.Board) float32 {
		if f.judge.eye.IsForcedOut(b) {
			return 100
		}
		return 0
	})
}

// aboutLine rings the same cells on all three boards, and names the largest tile in them.
func (f *fault) aboutLine(reason Reason, line []grid.Cell) Explanation {
	rings := Diagram{Rings: line}
	why := Explanation{Reason: reason, Before: rings, Played: rings, Better: rings}
	for _, cell := range line {
		why.Tile = max(why.Tile, f.before.tile(cell))
	}
	return why
}

func (f *fault) unlocksRow() (Explanation, bool) {
	corner, wasHome := f.before.home()
	edge, _ := f.before.base()
	wasSound := wasHome && slices.Contains(edge, corner) && f.before.isLocked(edge)
	return f.aboutLine(UnlocksRow, edge), wasSound && f.better.isLocked(edge) && !f.played.isLocked(edge)
}

// leavesJammed is about a locked line that has its largest tile in the middle, or a tile behind a larger one.
func (f *fault) leavesJammed() (Explanation, bool) {
	edge, inward := f.before.base()
	why := f.aboutLine(LeavesJammed, edge)
	isOffCorner := why.Tile > max(f.before.tile(edge[0]), f.before.tile(edge[len(edge)-1]))
	isCovered := slices.ContainsFunc(edge, func(cell grid.Cell) bool {
		return f.before.tile(cell) < f.before.tile(cell.Toward(inward))
	})
	isJammed := (isOffCorner || isCovered) && f.before.isLocked(edge)
	return why, isJammed && f.played.isLocked(edge) && !f.better.isLocked(edge)
}

// breaksChain names the largest link that the move cuts off and the best one keeps.
func (f *fault) breaksChain() (Explanation, bool) {
	const leastLink = 16
	chain, played, better := f.before.chain(), f.played.chain(), f.better.chain()
	if f.played.sum(played) >= f.better.sum(better) {
		return Explanation{}, false
	}
	for i, cell := range chain {
		isCut := !slices.Contains(played, f.played.to[cell]) && slices.Contains(better, f.better.to[cell])
		if i == 0 || !isCut || f.before.tile(cell) < leastLink {
			continue
		}
		if _, touches := grid.Between(f.played.to[chain[i-1]], f.played.to[cell]); !touches {
			return f.about(BreaksChain, f.before.tile(cell), chain[i-1], cell), true
		}
	}
	return Explanation{}, false
}

// trapsTile names the tile with the highest walls, among those that only this move walls in.
func (f *fault) trapsTile() (why Explanation, holds bool) {
	var highest int64
	for _, cell := range f.played.cellsWhere(f.played.isTrapped) {
		sources := f.played.from(f.before, cell)
		walls := f.played.sum(f.played.neighbours(cell))
		if slices.ContainsFunc(sources, f.before.isTrapped) || walls <= highest {
			continue
		}
		if !slices.ContainsFunc(f.better.follow(sources...), f.better.isTrapped) {
			why, highest = f.about(TrapsTile, f.played.tile(cell), sources...), walls
		}
	}
	return why, highest > 0
}

func (f *fault) leavesTrapped() (Explanation, bool) {
	for _, cell := range f.before.cellsWhere(f.before.isTrapped) {
		if f.played.isTrapped(f.played.to[cell]) && !f.better.isTrapped(f.better.to[cell]) {
			return f.about(LeavesTrapped, f.before.tile(cell), cell), true
		}
	}
	return Explanation{}, false
}

// skipsMerge names the largest tile that only the best move merges.
func (f *fault) skipsMerge() (why Explanation, holds bool) {
	isCrowded := len(f.played.empties()) <= int(f.before.Rows)
	if !isCrowded || len(f.better.merges) <= len(f.played.merges) {
		return why, false
	}
	for _, merged := range f.better.merges {
		pair := f.better.from(f.before, merged)
		tile := f.before.tile(pair[0])
		if tile > why.Tile && !f.played.makes(2*tile) {
			why = f.about(SkipsMerge, tile, pair...)
		}
	}
	return why, why.Tile > 0
}
