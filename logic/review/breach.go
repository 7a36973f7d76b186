package review

import (
	"math"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// ExplainBreach says how one move breaks a habit that another keeps. It always has a reason, and needs no
// network.
func ExplainBreach(
	board grid.Board,
	fourChance float64,
	h habit.Habit,
	played, better grid.Direction,
) Explanation {
	before := newShape(board)
	b := breach{keeping: better, eye: newEye(board, fourChance)}
	b.fault = fault{dir: played, before: before, played: before.push(played), better: before.push(better)}
	why := [habit.Count]func() Explanation{
		habit.Room:  b.ofRoom,
		habit.Hold:  b.ofChain,
		habit.Spare: b.ofSpare,
		habit.Three: b.ofThree,
		habit.Chain: b.ofChain,
		habit.Merge: b.ofMerge,
		habit.Edge:  b.ofEdge,
		habit.Trap:  b.ofTrap,
	}[h]()
	why.Before.Board, why.Played.Board, why.Better.Board = board, b.played.Board, b.better.Board
	return why
}

// breach is a fault whose better move is one that keeps a habit. It has no judge.
type breach struct {
	fault
	keeping grid.Direction
	eye     *habit.Eye[wideboard.Board]
}

// aboutAfter is about for tiles that are found on a board after one of the moves.
func (b *breach) aboutAfter(reason Reason, p *push, cells ...grid.Cell) Explanation {
	return b.about(reason, p.tile(cells[0]), p.from(b.before, cells...)...)
}

func (b *breach) ofRoom() Explanation {
	why := Explanation{Reason: Crowds, Moves: 1}
	why.Played.Rings = b.played.cellsWhere(b.played.canMerge)
	why.Better.Rings = b.better.cellsWhere(b.better.canMerge)
	why.Odds = float32(100 * b.eye.Risk(b.eye.After[b.dir]).FourChance())
	why.BetterOdds = float32(100 * b.eye.Risk(b.eye.After[b.keeping]).FourChance())
	if why.Odds > why.BetterOdds {
		why.Reason = RisksDeath
	}
	return why
}

func (b *breach) ofSpare() Explanation {
	if _, isHome := b.played.home(); !isHome {
		return b.ofChain()
	}
	return b.aboutAfter(ForcesMove, b.played, b.played.largest()[0])
}

func (b *breach) ofThree() Explanation {
	return b.about(LiftsEdge, twenty48.TopTile(b.before.Board), b.before.largest()[0])
}

// ofChain is about the corner if that is at stake, and else about the largest link that is missing.
func (b *breach) ofChain() Explanation {
	corner, wasHome := b.before.home()
	_, isHome := b.played.home()
	switch {
	case wasHome && b.played.to[corner] != corner && b.better.to[corner] == corner:
		return b.about(LeavesCorner, b.before.tile(corner), corner)
	case !isHome:
		return b.aboutAfter(StaysOut, b.played, b.played.largest()[0])
	}
	played := b.played.chainFrom(b.played.homes(), habit.LeastLink)
	better := b.better.chainFrom(b.better.homes(), habit.LeastLink)
	for i, link := range better {
		if i < len(played) && b.played.tile(played[i]) >= b.better.tile(link) {
			continue
		}
		why := b.aboutAfter(BreaksChain, b.better, link)
		why.Played.Rings, why.Better.Rings = played, better
		return why
	}
	return b.aboutAfter(StaysOut, b.played, b.played.largest()[0]) // It is in a corner, but not the player's.
}

func (b *breach) ofMerge() Explanation {
	tile, moves := b.eye.NextMerge(b.keeping)
	value := twenty48.Value(grid.Piece(tile))
	if moves == 1 {
		made := slices.IndexFunc(
			b.better.merges,
			func(cell grid.Cell) bool { return b.better.tile(cell) == 2*value },
		)
		return b.about(SkipsMerge, value, b.better.from(b.before, b.better.merges[made])...)
	}
	for len(b.better.holding(value)) < 2 {
		value /= 2 // The pair is still to be made, so this names the one that makes it.
	}
	why := b.aboutAfter(KeepsApart, b.better, closestPair(b.better.holding(value))...)
	why.Moves = moves - 1
	return why
}

// closestPair prefers two cells of one line.
func closestPair(cells []grid.Cell) (pair []grid.Cell) {
	const aside = 10
	least := math.MaxInt
	for i, one := range cells {
		for _, other := range cells[:i] {
			down, across := int(one.Row-other.Row), int(one.Col-other.Col)
			down, across = max(down, -down), max(across, -across)
			if distance := down + across + aside*min(down, across); distance < least {
				pair, least = []grid.Cell{other, one}, distance
			}
		}
	}
	return pair
}

func (b *breach) ofEdge() Explanation {
	largest := b.eye.After[b.dir].TopInMiddle(int(b.played.Rows))
	inMiddle := slices.DeleteFunc(
		b.played.holding(twenty48.Value(grid.Piece(largest))),
		func(cell grid.Cell) bool {
			return len(b.played.neighbours(cell)) < 4
		},
	)
	return b.aboutAfter(FillsMiddle, b.played, inMiddle[0])
}

// ofTrap names a tile that the better move leaves free, if there is one.
func (b *breach) ofTrap() Explanation {
	walledIn := b.played.cellsWhere(b.played.isWalledIn)
	freed := slices.IndexFunc(walledIn, func(cell grid.Cell) bool {
		return !slices.ContainsFunc(b.better.follow(b.played.from(b.before, cell)...), b.better.isWalledIn)
	})
	why := b.aboutAfter(TrapsTile, b.played, walledIn[max(0, freed)])
	if slices.ContainsFunc(why.Before.Rings, b.before.isWalledIn) {
		why.Reason = LeavesTrapped
	}
	return why
}
